/** What the build's Node scripts share: JSON in on standard input, and the cached packages. */
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

/** @type {Record<string, any>} */
export const request = /** @type {any} */ (await json(process.stdin));

/** Load an npm package from the build's cache. @type {(name: string) => any} */
export const load = createRequire(join(request.modules, "any.js"));

/** @param {unknown} result */
export const reply = (result) => process.stdout.write(JSON.stringify(result));
