/** Download the runtime's files, with real progress and a clear word when one goes wrong. */

/** @typedef {[name: string, content: Uint8Array][]} Files */

export class DownloadError extends Error {}

export class Downloads {
  /** How much of each file has come. @type {Record<string, number>} */
  loaded = {};
  total = 0;
  /** The WebAssembly, if the page could download and compile it. @type {Promise<WebAssembly.Module | null>} */
  compiled = Promise.resolve(null);

  /**
   * @param {Runtime} runtime
   * @param {string} base the page's address
   * @param {RequestCache} cache
   * @param {(loaded: number, total: number) => void} report
   */
  constructor(runtime, base, cache, report) {
    this.runtime = runtime;
    this.base = base;
    this.cache = cache;
    this.report = report;
  }

  /** @param {string} name */
  address = (name) => new URL(this.runtime.files[name].url, this.base).href;

  /** Start the count of progress afresh, toward these files. @param {string[]} names */
  expect(names) {
    this.loaded = {};
    this.total = names.reduce((sum, name) => sum + this.runtime.files[name].bytes, 0);
  }

  /** @param {string} name @param {number} bytes that have just come */
  count(name, bytes) {
    this.loaded[name] = (this.loaded[name] ?? 0) + bytes;
    const loaded = Object.values(this.loaded).reduce((sum, one) => sum + one);
    this.report(loaded, this.total);
  }

  /** @param {string} name */
  async open(name) {
    const response = await fetch(this.address(name), { cache: this.cache }).catch(async () => {
      // A browser hides why a fetch failed, so ask again without following a redirect.
      const options = /** @type {const} */ ({ method: "HEAD", redirect: "manual" });
      const reply = await fetch(this.address(name), options).catch(() => null);
      throw new DownloadError(
        reply?.type === "opaqueredirect"
          ? "This host redirects the lab's files to another address. Publish it on a plain web host."
          : "A download failed. You may be offline.",
      );
    });
    if (!response.ok) throw new DownloadError(`A download failed with error ${response.status}.`);
    return response;
  }

  /** Pyodide's WebAssembly, compiled as it streams in. */
  async wasm() {
    const compiled = await this.compiled;
    this.loaded.wasm = compiled ? this.runtime.files.wasm.bytes : 0;
    if (compiled) return compiled;
    const response = await this.open("wasm");
    const arrived = this.read("wasm", response.clone());
    const headers = { "Content-Type": "application/wasm" };
    // The browser keeps machine code only for the original response, so pass that on if it will do.
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    const compiling = WebAssembly.compileStreaming(
      typed ? response : new Response(response.body, { headers }),
    );
    // A download that was cut short explains more than the compiler's complaint about it.
    await Promise.allSettled([arrived, compiling]);
    await arrived;
    return compiling;
  }

  /** Read a response to its end. @param {string} name @param {Response} response */
  async read(name, response) {
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    const chunks = [];
    let bytes = 0;
    for (;;) {
      const { done, value } = await reader.read().catch(() => ({ done: true, value: null }));
      if (done) break;
      chunks.push(value);
      bytes += value.length;
      this.count(name, value.length);
    }
    if (bytes !== this.runtime.files[name].bytes) {
      throw new DownloadError("A download was cut short or arrived damaged.");
    }
    return chunks;
  }

  /** The files of a pack; lab/host/build/runtime.py gives the format.
   * @param {string} name @returns {Promise<Files>} */
  async pack(name) {
    const chunks = await this.read(name, await this.open(name));
    const packed = new ReadableStream({
      start(stream) {
        for (const chunk of chunks) stream.enqueue(chunk);
        stream.close();
      },
    });
    const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    const bytes = new Uint8Array(await unpacked.arrayBuffer());
    let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {[string, number][]} */
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return index.map(([path, size]) => {
      end += size;
      return [path, bytes.subarray(end - size, end)];
    });
  }
}
