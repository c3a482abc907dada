/** Keeps one release of the site for use offline: the class at once, and the rest as it is used.
 *
 * Every file but the page is named for its contents, so a page can only ever load its own release.
 * A new release waits to take over until no tab still needs the old one's files.
 */
import { cacheNames } from "workbox-core";
import { addRoute, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { addressOf, extras, extrasCache, serveExtra, takeStock } from "./extras.js";

const SLOW_NETWORK_MS = 2000;

/** The build puts FILES in front of this script.
 * @type {any} */
const worker = self;
/** @type {import("./extras.js").SiteFile[]} */
const files = worker.FILES;

/** The newest page if the network gives it promptly, or else ours. @param {Request} request */
async function page(request) {
  const newest = fetch(request).catch(() => undefined);
  const prompt = await Promise.race([newest, new Promise((go) => setTimeout(go, SLOW_NETWORK_MS))]);
  if (prompt?.ok) return prompt;
  return (await matchPrecache("index.html")) ?? (await newest) ?? Response.error();
}

// These are meant for the browser's own cache; python/head-start.js says why.
addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.cache === "only-if-cached") event.stopImmediatePropagation();
});
precache(files.filter((file) => !extras.includes(file)));
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" &&
    `${url.origin}${url.pathname}`.replace(/index\.html$/, "") === worker.registration.scope,
  ({ request }) => page(request),
);
addRoute();
for (const file of extras) registerRoute(addressOf(file), ({ event }) => serveExtra(file, event));

addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim().then(takeStock)),
);

/** The files that are not saved, each with the place where it belongs. */
async function unsaved() {
  const both = [await caches.open(cacheNames.precache), await extrasCache()];
  const keys = await Promise.all(both.map((cache) => cache.keys()));
  const held = new Set(keys.flat().map(({ url }) => url));
  return files
    .map((file) => ({
      ...file,
      cache: both[Number(extras.includes(file))],
      key: getCacheKeyForURL(file.url) ?? addressOf(file),
    }))
    .filter(({ key }) => !held.has(key));
}

/** One mending at a time, however many tabs ask. @type {Promise<unknown>} */
let mending = Promise.resolve();

/** Say how many bytes each part still lacks. Fetch what is wanted, and say so after each file.
 * @param {MessagePort} port @param {boolean} everything */
async function look(port, everything) {
  const tell = async (failed = false) => {
    /** @type {Record<string, number>} */
    const lacking = {};
    for (const { part, bytes } of await unsaved()) lacking[part] = (lacking[part] ?? 0) + bytes;
    port.postMessage({ lacking, failed });
  };
  async function mend() {
    for (const { url, integrity, part, cache, key } of await unsaved()) {
      if (part !== "class" && !everything) continue;
      await cache.put(key, await fetch(url, { integrity }));
      await tell();
    }
  }
  await tell();
  mending = mending.then(mend).catch(() => tell(true));
  await mending;
}

// A tab names its script. If that tab is the only one and runs this release, nobody needs the old.
addEventListener("message", async (/** @type {any} */ event) => {
  if (event.ports.length) return event.waitUntil(look(event.ports[0], event.data.everything));
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((/** @type {any} */ tab) =>
    tab.url.startsWith(worker.registration.scope),
  );
  if (ours.length === 1 && files.some(({ url }) => url === event.data)) worker.skipWaiting();
});
