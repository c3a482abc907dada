/** The worker's side of supervisor.js: start Python, then answer each request in order. */
import { DownloadError, Downloads } from "./downloads.js";

const REPORT_GAP_MS = 60;
let lastReport = 0;

/** @param {string} text @param {number | null | undefined} fraction */
export function report(text, fraction) {
  if (fraction !== 1 && performance.now() - lastReport < REPORT_GAP_MS) return;
  lastReport = performance.now();
  postMessage({ progress: { text, fraction: fraction ?? null } });
}

/** @template Request
 * @param {(downloads: Downloads) => Promise<(request: Request) => Promise<string> | string>} open
 *   starts Python, and gives what answers a request with a Reply as JSON */
export function serve(open) {
  /** @type {ReturnType<typeof open>} */
  let opened;
  /** @type {(module: WebAssembly.Module | null) => void} */
  let takeCompiled;
  /** @type {Downloads} */
  let downloads;

  /** @param {{runtime: Runtime, base: string, cache: RequestCache}} start */
  async function begin({ runtime, base, cache }) {
    downloads = new Downloads(runtime, base, cache, (loaded, total) =>
      report(loaded < total ? "Downloading Python" : "Starting Python", loaded / total),
    );
    downloads.compiled = new Promise((resolve) => {
      takeCompiled = resolve;
    });
    opened = open(downloads);
    await opened;
    // The browser frees this lock when the worker ends, however it ends. The page waits on it.
    const lock = `python ${Math.random()}`;
    // There are no locks without HTTPS, or with storage blocked.
    navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
    postMessage({ ready: true });
  }

  self.onmessage = async ({ data }) => {
    try {
      if (data.start) await begin(data.start);
      else if (data.arrived) downloads.count("wasm", data.arrived);
      else if (data.compiled) takeCompiled(data.compiled.module);
      else {
        // A failed start has been reported already.
        const answer = await opened.catch(() => null);
        if (answer) postMessage({ reply: await answer(data.request) });
      }
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      const cause = String(error.message).trim().split("\n").at(-1);
      if (!(error instanceof DownloadError)) console.error(error);
      // Python survives its own exceptions and a failed pack. After anything else it can't be trusted.
      if (data.request && (error.name === "PythonError" || error instanceof DownloadError)) {
        const message = `That did not work. ${cause}`;
        postMessage({ reply: JSON.stringify({ error: { code: "failed", field: "", message } }) });
      } else {
        postMessage({
          failed: error instanceof DownloadError ? cause : `Python stopped: ${cause}`,
        });
      }
    }
  };
}
