/** The page's side of the cell's worker. Code runs only through run(), when the student asks. */
import { config } from "../config.js";
import { announce } from "../notices.js";
import { ask } from "../python/ask.js";
import { redraw, viewState } from "../redraw.js";

const STALLED_MS = 15000;

/** @typedef {{message: string, hint: string, lines: {number: number, text: string}[]}} Fault */
/** @typedef {{value?: string, note?: string, error?: Fault}} Result */
/** @typedef {{label: string, code: string, inputs?: string, sent?: boolean, printed: string,
 *   result?: Result}} Run */

export const [runner, update] = viewState({
  ready: false,
  /** The share of Python that has arrived. */
  downloaded: 0,
  /** Why Python can't start, or "". */
  failure: "",
  latest: /** @type {Run | undefined} */ (undefined),
});

/** @type {Worker | undefined} */
let worker;
let stall = 0;
let drawingDue = false;

export const isBusy = () => Boolean(runner.latest && !runner.latest.result);

// A worker made from an address escapes the page's Content-Security-Policy. One made from a blob
// inherits it, so the student's code can't reach another site.
const script = new URL(config.entries["js/cell/worker.js"], location.href).href;
const launcher = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }),
);

/** Messages can come by the thousand, so they share a drawing. */
function redrawSoon() {
  if (drawingDue) return;
  drawingDue = true;
  requestAnimationFrame(() => {
    drawingDue = false;
    redraw();
  });
}

function watchForStall() {
  clearTimeout(stall);
  if (runner.downloaded === 1) return;
  stall = window.setTimeout(() => update({ failure: "The download has stalled." }), STALLED_MS);
}

function discardWorker() {
  clearTimeout(stall);
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  update({ ready: false, downloaded: 0 });
}

/** @param {Result} result */
function finish(result) {
  if (!runner.latest || !isBusy()) return;
  runner.latest.result = result;
  const { error, note, value = "" } = result;
  announce(error?.message ?? note ?? `Finished. ${(runner.latest.printed + value).slice(0, 400)}`);
  redraw();
}

/** @param {string} message @param {string} [hint] */
const fail = (message, hint = "") => finish({ error: { message, hint, lines: [] } });

/** @param {string} cause */
function lost(cause) {
  const started = runner.ready;
  discardWorker();
  if (started) fail(cause, "Your code is kept. The next run gets a fresh Python.");
  else update({ failure: cause });
}

function sendIfReady() {
  const run = runner.latest;
  if (!runner.ready || !run?.inputs || run.result) return;
  worker?.postMessage({ code: run.code, inputs: run.inputs });
  Object.assign(run, { sent: true, inputs: undefined });
  redraw();
}

/** @param {MessageEvent} event */
function heard({ data }) {
  if (data.failed) lost(data.failed);
  else if (data.result) finish(data.result);
  else if (data.ready) {
    update({ ready: true });
    sendIfReady();
  } else if (data.downloaded) {
    Object.assign(runner, { downloaded: data.downloaded, failure: "" });
    watchForStall();
  } else if (data.printed && runner.latest) runner.latest.printed += data.printed;
  redrawSoon();
}

/** Start the cell's Python, or replace it. @param {RequestCache} cache */
export function start(cache = "default") {
  discardWorker();
  worker = new Worker(launcher, { type: "module" });
  worker.onmessage = heard;
  worker.onerror = ({ message }) =>
    lost(message ? `Python stopped: ${message}` : "A download failed.");
  worker.postMessage({ start: { runtime: config.runtime, base: location.href, cache } });
  update({ failure: "" });
  watchForStall();
}

/** @param {string} code @param {string} label tells this run's output from another's */
export async function run(code, label) {
  if (runner.latest?.sent && isBusy()) return;
  /** @type {Run} */
  const latest = { label, code, printed: "" };
  update({ latest });
  if (!worker) start(runner.failure ? "reload" : "default");
  const { value, error } = await ask("cell.inputs");
  if (runner.latest !== latest) return;
  if (error) return fail(error);
  latest.inputs = value;
  sendIfReady();
}

/** Python can't be interrupted, so it is replaced. */
export function stop() {
  if (!isBusy()) return;
  if (runner.latest?.sent) start();
  finish({ note: "Stopped. Your code is kept." });
}
