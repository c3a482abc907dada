/** Run lab/host/build/trim.py inside Pyodide: only the browser's Python can compile for it. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, reply, request } from "./script.mjs";

/** A fresh interpreter, and a way to call trim.py's functions in it. @param {string} [stdLibURL] */
async function interpreter(stdLibURL) {
  // Column numbers serve only the carets in a traceback, and are a fifth of the bytecode's size.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await load("pyodide").loadPyodide({ stdLibURL, env });
  for (const [inside, outside] of Object.entries(request.mounts)) {
    pyodide.mountNodeFS(inside, outside);
  }
  pyodide.runPython(readFileSync(request.source, "utf8"));
  return (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
    const result = pyodide.globals.get(name)(...values.map((value) => pyodide.toPy(value)));
    return result?.toJs({ dict_converter: Object.fromEntries });
  };
}

const scratch = mkdtempSync(join(tmpdir(), "mango-lane-"));
try {
  const stock = await interpreter();
  const standIns = stock("stand_ins");
  writeFileSync(join(scratch, "slim.zip"), stock("slim_library", standIns));
  const slim = await interpreter(join(scratch, "slim.zip"));
  slim("write_packs", request.groups, request.whole, standIns);
  reply(null);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's own source with it.
  console.error(String(error));
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
