/** The worker that holds the page's Python. It passes each request to lab.page.door. */
import { boot, installLater } from "./boot.js";
import { report, serve } from "./serve.js";

serve(async (downloads) => {
  const pyodide = await boot(downloads, ["core"], ["arrays", "lab", "shop"], false);
  performance.mark("python-started");
  const homes = pyodide.toPy(downloads.runtime.onDemand);
  const packs = pyodide.toPy(Object.keys(downloads.runtime.files));
  const door = pyodide
    .pyimport("lab.page.packs")
    .asking_for_packs(pyodide.pyimport("lab.page.door").Door(report, undefined, packs), homes);
  // sitecustomize, in lab/host/build/trim.py, paused the collector for the imports.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  performance.mark("lab-imported");
  const installed = new Set();
  // For the benchmark and the leak test. WebAssembly memory only grows, so this is also the peak.
  Object.assign(self, { pythonMemory: () => /** @type {any} */ (pyodide)._module.HEAP8.length });

  /** @param {string} request @returns {Promise<string>} */
  async function answer(request) {
    const reply = door(request);
    if (reply.startsWith("{")) return reply;
    if (installed.has(reply)) throw new Error(`The pack "${reply}" lacks a module.`);
    downloads.expect([reply]);
    installLater(pyodide, await downloads.pack(reply));
    installed.add(reply);
    return answer(request);
  }

  /** @param {{ask: string, args: {source?: Door.Source}, file?: Blob}} message */
  return async ({ file, ...request }) => {
    const path = request.args.source?.path;
    if (!file || !path) return answer(JSON.stringify(request));
    pyodide.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
    try {
      return await answer(JSON.stringify(request));
    } finally {
      pyodide.FS.unlink(path);
    }
  };
});
