/** In the service worker: the files that are saved only once they are used, or asked for. */

/** @typedef {{url: string, revision: string | null, integrity: string, part: string, bytes: number}} SiteFile */

/** @type {any} */
const worker = self;
/** @type {SiteFile[]} */
export const extras = worker.FILES.filter((/** @type {SiteFile} */ { part }) => part !== "class");

export const extrasCache = () => caches.open(`extras-${worker.registration.scope}`);

/** @param {SiteFile} file */
export const addressOf = ({ url }) => new URL(url, worker.registration.scope).href;

/** Keep a file that the page is downloading anyway, if it arrives whole.
 * @param {SiteFile} file @param {Response} response */
async function keepIfWhole(file, response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  if (file.integrity !== `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`) return;
  await (await extrasCache()).put(addressOf(file), response);
}

/** The saved copy, or else the network's, which streams to the page as it comes.
 * @param {SiteFile} file @param {any} event */
export async function serveExtra(file, event) {
  const saved = await (await extrasCache()).match(addressOf(file));
  if (saved) return saved;
  const response = await fetch(event.request);
  event.waitUntil(keepIfWhole(file, response.clone()).catch(() => {}));
  return response;
}

/** On taking over: drop other releases' files, and keep those that the page has already used. */
export async function takeStock() {
  const cache = await extrasCache();
  const ours = extras.map(addressOf);
  for (const { url } of await cache.keys()) if (!ours.includes(url)) await cache.delete(url);
  const fromBrowser = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
  await Promise.allSettled(
    extras.map(async (file) => keepIfWhole(file, await fetch(addressOf(file), fromBrowser))),
  );
}
