/** The offer to keep a file on this device, and to open or forget one that is kept. */
import { html, nothing } from "lit-html";
import { announce } from "../notices.js";
import { fieldOf } from "../widgets.js";
import { focusHeading, openKept } from "./file.js";
import { forget, keep, kept } from "./kept.js";

/** @param {import("./file.js").Draft} draft */
export function keepSwitch(draft) {
  const on = kept.number === draft.source.number;
  return html`<label class="toggle small keep-file">
    <input type="checkbox" .checked=${on}
      @change=${(/** @type {Event} */ event) => (fieldOf(event).checked ? keep(draft) : forget())}>
    <span>Keep this file on this device${kept.name && !on ? `, in place of ${kept.name}` : ""}.
      <span class="soft">Leave this off on a shared computer.</span></span>
  </label>`;
}

async function erase() {
  focusHeading();
  await forget();
  if (!kept.name) announce("The file is no longer kept on this device.");
}

export const keptOffer = () =>
  kept.name
    ? html`<section class="kept-file" aria-label="Kept file">
        <p><strong class="display">${kept.name}</strong> <span class="soft">is kept on this device.</span></p>
        <div class="buttons">
          <button class="primary" @click=${openKept}>Open it again</button>
          <button @click=${erase}>Forget it</button>
        </div>
      </section>`
    : nothing;
