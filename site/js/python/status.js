/** What the student sees while Python starts, works for a long time, or fails. */
import { html, nothing } from "lit-html";
import { given, href } from "../link.js";
import { refresh } from "./ask.js";
import { cancel, engine, start } from "./engine.js";

function bar() {
  const { text, fraction } = engine.progress;
  return html`<progress aria-label=${text} value=${fraction ?? nothing}></progress>`;
}

/** Stands in for a view until Python's first reply, or after its refusal.
 * @param {import("../types").Reply} [reply] */
export function waiting(reply = {}) {
  if (reply.error) {
    return html`<div class="waiting" role="alert">
      <p>${reply.error}</p>
      <div class="buttons">
        <button @click=${refresh}>Try again</button>
        ${given("data") === "own" ? html`<a class="button" href=${href({ step: "your-data" })}>Open a file</a>` : nothing}
      </div>
    </div>`;
  }
  if (engine.ready || engine.failure) return html`<div class="waiting"></div>`;
  const { text, fraction } = engine.progress;
  return html`<div class="waiting" aria-busy="true">
    <p class="display">${text}… ${fraction && fraction < 1 ? `${Math.floor(100 * fraction)}%` : ""}</p>
    ${bar()}
    <p class="soft">The counting happens on this device. Have a read while it warms up.</p>
  </div>`;
}

export function engineBanner() {
  if (engine.failure) {
    // The retry goes past the browser's cache, which may hold the bad copy.
    return html`<p class="notice failure" role="alert">
      <span><strong>Python could not start.</strong> ${engine.failure} Your answers are kept.</span>
      <button class="primary" @click=${() => start("reload")}>Try again</button>
    </p>`;
  }
  if (!engine.slow) return nothing;
  return html`<div class="working" role="status">
    <span>${engine.progress.text}…</span> ${bar()} <button @click=${cancel}>Cancel</button>
  </div>`;
}
