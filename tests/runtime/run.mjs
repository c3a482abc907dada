// Usage: node run.mjs MODULES LIBRARY WORK PYTEST_ARGUMENTS...
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, library, work, ...pytestArguments] = process.argv.slice(2);
const { loadPyodide } = createRequire(join(modules, "any.js"))("pyodide");

const pyodide = await loadPyodide({
  env: { PYTHONPATH: "/shipped:/project", HOME: "/project" },
  fsInit(FS) {
    for (const [inside, root] of Object.entries({ "/shipped": library, "/project": work })) {
      FS.mkdirTree(inside);
      FS.mount(FS.filesystems.NODEFS, { root }, inside);
    }
  },
});
try {
  process.exitCode = pyodide.pyimport("tests.runtime.audit").run(pytestArguments);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
