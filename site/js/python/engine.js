/** The page's side of the worker: one request at a time, and a fresh worker when one is lost. */
import { redraw } from "../redraw.js";

const STALLED_MS = 15000;
const SLOW_MS = 400;

/** @typedef {{request: object, settle: (reply: import("../types").Reply) => void, crashes: number,
 *   restores?: boolean}} Job */

export const engine = {
  ready: false,
  /** Why Python can't start, or "". */
  failure: "",
  /** Whether the request in flight has been going long enough to mention. */
  slow: false,
  /** @type {{text: string, fraction: number | null}} */
  progress: { text: "Downloading Python", fraction: 0 },
};

/** @type {Job[]} the first is in flight */
const jobs = [];
/** @type {(() => object | null)[]} */
const restorers = [];
/** @type {Worker | undefined} */
let worker;
let timer = 0;

export const isIdle = () => engine.ready && !jobs.length;

/** Say on the root element whether Python is at work, for anything that waits on the page. */
function showActivity() {
  document.documentElement.dataset.python = isIdle() ? "idle" : "busy";
}

/** @param {Partial<typeof engine>} changes */
function update(changes) {
  Object.assign(engine, changes);
  redraw();
}

/** @param {number} delay @param {Partial<typeof engine>} changes */
function updateLater(delay, changes) {
  clearTimeout(timer);
  timer = window.setTimeout(() => update(changes), delay);
}

// The worker is left running, so a download that picks up again clears this by itself.
const watchForStall = () => updateLater(STALLED_MS, { failure: "The download has stalled." });

function watchForSlowness() {
  clearTimeout(timer);
  engine.slow = false;
  engine.progress = { text: "Working", fraction: null };
  if (jobs.length) updateLater(SLOW_MS, { slow: true });
}

/** A worker that is still starting holds the request until it can answer. */
function sendNext() {
  if (engine.ready) watchForSlowness();
  if (jobs.length) worker?.postMessage({ request: jobs[0].request });
}

/** @param {string} failure */
function lost(failure) {
  if (!engine.ready) {
    clearTimeout(timer);
    worker?.terminate();
    worker = undefined;
    return update({ failure });
  }
  // A request gets one more chance. If it kills a second worker, it is the cause.
  const cause = jobs.length && ++jobs[0].crashes > 1 ? jobs.shift() : undefined;
  cause?.settle({ error: failure });
  start("default", !cause?.restores);
}

/** A worker that the browser kills says nothing, but its lock comes free. @param {string} lock */
function watchForDeath(lock) {
  const watched = worker;
  navigator.locks.request(lock, () => worker === watched && lost("Python stopped."));
}

/** @param {MessageEvent} event */
function heard({ data, target }) {
  // A worker that has been given up on may still have messages on the way.
  if (target !== worker) return;
  if (data.failed) return lost(data.failed);
  if (data.lock) return watchForDeath(data.lock);
  if (data.progress) {
    if (!engine.ready) watchForStall();
    engine.progress = data.progress;
    if (!engine.ready || engine.slow) update({ failure: "" });
    return;
  }
  if (data.ready) {
    update({ ready: true, failure: "" });
    watchForSlowness();
  } else {
    jobs.shift()?.settle(JSON.parse(data.reply));
    if (engine.slow) redraw();
    sendNext();
  }
  // After the reply has been drawn, which may well ask for something more.
  setTimeout(showActivity);
}

/** @param {Event} event */
function crashed(event) {
  event.preventDefault();
  const { message } = /** @type {ErrorEvent} */ (event);
  lost(message ? `Python stopped: ${message}` : "A download failed.");
}

/** Start Python, or replace it. @param {RequestCache} cache
 * @param {boolean} restoring whether to give it back what the old one held */
export function start(cache = "default", restoring = true) {
  worker?.terminate();
  if (typeof WebAssembly === "undefined") {
    return update({
      failure:
        "This browser has WebAssembly switched off, and Python needs it. " +
        "Try another browser, or leave Lockdown or enhanced security mode for this site.",
    });
  }
  const spawned = window.firstPython ?? window.spawnPython(cache);
  window.firstPython = undefined;
  worker = spawned.worker;
  worker.onmessage = heard;
  worker.onerror = crashed;
  // A restore that is already queued keeps its count of crashes, so it can't loop for ever.
  for (const restore of restoring && !jobs[0]?.restores ? restorers : []) {
    const request = restore();
    if (request) jobs.unshift({ request, settle: () => {}, crashes: 0, restores: true });
  }
  watchForStall();
  const progress = { text: "Downloading Python", fraction: 0 };
  update({ ready: false, failure: "", slow: false, progress });
  showActivity();
  sendNext();
  for (const event of spawned.missed) event instanceof MessageEvent ? heard(event) : crashed(event);
}

/** Stop the request in flight. Python can't be interrupted, so it is replaced. */
export function cancel() {
  jobs.shift()?.settle({ error: "Cancelled." });
  start();
}

/** @param {object} request @returns {Promise<import("../types").Reply>} */
export const send = (request) =>
  new Promise((settle) => {
    jobs.push({ request, settle, crashes: 0 });
    showActivity();
    if (jobs.length === 1) sendNext();
  });

/** Name a request that gives a fresh worker back something that the old one held.
 * @param {() => object | null} restore */
export const onRestart = (restore) => restorers.push(restore);
