/** Bundle the page's scripts and styles, and report what each entry point became. */
import { basename, join, relative, resolve } from "node:path";
import { load, reply, request } from "./script.mjs";

/** @type {typeof import("esbuild")} */
const esbuild = load("esbuild");

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { metafile } = await esbuild.build({
    absWorkingDir: request.site,
    nodePaths: [request.modules],
    outdir: join(request.out, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome110", "firefox115", "safari16.4"],
    loader: { ".woff2": "file" },
    external: ["node:*", "ws"],
    legalComments: "none",
    ...options,
    metafile: true,
  });
  return /** @type {import("esbuild").Metafile} */ (metafile);
}

const bundles = await Promise.all([
  bundle({ entryPoints: ["js/main.js"], splitting: true }),
  bundle({ entryPoints: request.standalone }),
]);

/** @param {string} path */
const address = (path) => relative(request.out, resolve(request.site, path)).replaceAll("\\", "/");
const outputs = bundles.flatMap((meta) => Object.entries(meta.outputs));
const inputs = bundles.flatMap((meta) => Object.keys(meta.inputs));
const main = outputs.find(([, output]) => output.entryPoint === "js/main.js");

reply({
  entries: Object.fromEntries(
    outputs.map(([path, output]) => [output.entryPoint ?? basename(path), address(path)]),
  ),
  preload: main?.[1].imports
    .filter((chunk) => chunk.kind === "import-statement")
    .map((chunk) => address(chunk.path)),
  packages: [
    ...new Set(inputs.flatMap((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [])),
  ],
});
