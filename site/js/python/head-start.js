// Inlined in index.html, so that Python starts before the page's own scripts have arrived.
// engine.js takes over the first worker, and every later one is made the same way.
{
  /** @type {Config} */
  const { entries, runtime } = JSON.parse(document.getElementById("config")?.textContent ?? "");

  // Chromium keeps machine code for the next visit only if the page, and not a worker, compiled a
  // response from the browser's own HTTP cache. So a return visit goes past the service worker.
  /** @param {Worker} worker is told how much has come, and deals with any failure */
  const compile = async (worker) => {
    const { url } = runtime.files.wasm;
    if (navigator.serviceWorker?.controller) {
      const saved = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
      return WebAssembly.compileStreaming(await fetch(url, saved));
    }
    const response = await fetch(url);
    if (response.headers.get("Content-Type") !== "application/wasm") return response.body?.cancel();
    const counter = new WritableStream({
      write: ({ length }) => worker.postMessage({ arrived: length }),
    });
    const counting = response.clone().body?.pipeTo(counter);
    return (await Promise.all([WebAssembly.compileStreaming(response), counting]))[0];
  };

  window.spawnPython = (cache, script = entries["js/python/worker.js"]) => {
    const worker = new Worker(script, { type: "module" });
    worker.postMessage({ start: { runtime, base: location.href, cache } });
    const compiling = cache === "default" ? compile(worker).catch(() => null) : null;
    Promise.resolve(compiling).then((module) => worker.postMessage({ compiled: { module } }));
    /** @type {Event[]} */
    const missed = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
    return { worker, missed };
  };
  if (location.protocol !== "file:" && window.WebAssembly) {
    window.firstPython = window.spawnPython("default");
  }
}
