/** Run lab/host/trim.py inside Pyodide, because only the browser's Python can compile for it. */
import { readFileSync } from "node:fs";
import { load, reply, request } from "./script.mjs";

/** Call one function of trim.py in a fresh interpreter.
 * @param {string} name @param {unknown[]} values */
async function call(name, ...values) {
  const pyodide = await load("pyodide").loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const [inside, outside] of Object.entries(request.mounts)) {
    pyodide.mountNodeFS(inside, outside);
  }
  pyodide.runPython("import sys; sys.dont_write_bytecode = True");
  pyodide.runPython(readFileSync(request.source, "utf8"));
  const result = pyodide.globals.get(name)(...values.map((value) => pyodide.toPy(value)));
  return result?.toJs({ dict_converter: Object.fromEntries });
}

try {
  await call("write_packs", request.groups, request.whole, await call("stand_in_sources"));
  reply(null);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's own source with it.
  console.error(String(error));
  process.exitCode = 1;
}
