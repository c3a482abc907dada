// Inlined in index.html, so that Python starts before the page's own scripts have arrived.
// engine.js takes over the first worker, and uses the same function for any later one.
{
  /** @type {import("../types").Config} */
  const { entries, runtime } = JSON.parse(document.getElementById("config")?.textContent ?? "");
  const isRevisit = () => {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // No HTTPS, or a sandboxed frame.
    }
  };
  window.spawnPython = (cache) => {
    const worker = new Worker(entries["js/python/worker.js"], { type: "module" });
    worker.postMessage({ start: { runtime, base: location.href, cache, revisit: isRevisit() } });
    /** @type {Event[]} */
    const missed = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
    return { worker, missed };
  };
  if (location.protocol !== "file:" && window.WebAssembly) {
    window.firstPython = window.spawnPython("default");
  }
}
