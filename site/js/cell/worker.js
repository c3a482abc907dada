/** The worker that runs a student's code, on the whole standard library and the whole of numpy. */
import { allowStopping, boot } from "../python/boot.js";
import { DownloadError, Downloads } from "../python/downloads.js";

/** @type {{run: (code: string, inputs: string) => string}} */
let cell;

/** @param {{runtime: import("../types").Runtime, base: string, cache: RequestCache}} start */
async function open({ runtime, base, cache }) {
  const downloads = new Downloads(runtime, base, cache, (loaded, total) =>
    postMessage({ downloaded: loaded / total }),
  );
  const pyodide = await boot(downloads, [], ["numpy", "source", "shop"], true);
  allowStopping(pyodide);
  cell = pyodide
    .pyimport("lab.page.cell_runner")
    .Cell((/** @type {string} */ printed) => postMessage({ printed }));
}

self.onmessage = async ({ data }) => {
  try {
    if (data.start) {
      await open(data.start);
      postMessage({ ready: true });
    } else {
      postMessage({ result: JSON.parse(cell.run(data.code, data.inputs)) });
    }
  } catch (thrown) {
    const cause = String(/** @type {Error} */ (thrown).message)
      .trim()
      .split("\n")
      .at(-1);
    postMessage({ failed: thrown instanceof DownloadError ? cause : `Python stopped: ${cause}` });
  }
};
