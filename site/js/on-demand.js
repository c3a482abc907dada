/** Parts of the page that are downloaded when first drawn. */
import { html } from "lit-html";
import { redraw } from "./redraw.js";

const STALLED_MS = 15000;

/** @type {Map<string, {value?: any, failed?: boolean}>} */
const parts = new Map();

/** @template Value @param {string} name @param {() => Promise<Value>} load
 * @returns {{value?: Value, failed?: boolean}} */
export function onDemand(name, load) {
  if (!parts.has(name)) {
    /** @param {{value?: Value, failed?: boolean}} state */
    const settle = (state) => {
      clearTimeout(stalled);
      parts.set(name, state);
      redraw();
    };
    const stalled = setTimeout(() => settle({ failed: true }), STALLED_MS);
    parts.set(name, {});
    load().then(
      (value) => settle({ value }),
      () => settle({ failed: true }),
    );
  }
  return parts.get(name) ?? {};
}

/** What stands in for a part until it arrives. A browser remembers a failed import, so the
 * retry is a reload. @param {{failed?: boolean}} part */
export const notYet = ({ failed }) =>
  failed
    ? html`<div class="waiting" role="alert">
        <p>This part did not download. Check your connection. Your answers are kept.</p>
        <button class="primary" @click=${() => location.reload()}>Try again</button>
      </div>`
    : html`<div class="waiting" aria-busy="true"></div>`;
