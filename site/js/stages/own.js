/** Your own receipts: the ways in, and then a preview of how the file was understood. */
import { html, nothing } from "lit-html";
import { own, tableLink, turnTo, update } from "../own/file.js";
import { lookForKept } from "../own/kept.js";
import { previewOf } from "../own/preview.js";
import { drag, waysIn } from "../own/ways-in.js";

lookForKept();
// Another tab may have kept or forgotten a file meanwhile.
addEventListener("focus", lookForKept);

/** @param {{name: string, why: string}} refused */
const refusal = ({ name, why }) => html`
  <div class="feedback wrong own-fault">
    <strong>Not opened: ${name}</strong>
    <p role="alert">${why}</p>
    <div class="buttons"><button @click=${() => update({ refused: null })}>Dismiss</button></div>
  </div>`;

/** The ways back to what was open before, while something else is on screen. */
function stillOpen() {
  const { draft, mined, lastGood } = own;
  const earlier = draft ? null : lastGood;
  const other =
    mined?.source === draft?.source && own.preview?.kind === "understood" ? null : mined;
  if (!earlier && !other) return nothing;
  return html`<p class="still-open small">
    ${other ? html`<a href=${tableLink()}>Back to the rules of ${other.source.name}</a>` : nothing}
    ${earlier ? html`<button class="link" @click=${() => turnTo(earlier)}>Back to the preview of ${earlier.source.name}</button>` : nothing}
  </p>`;
}

export const view = () => html`
  <div class="own ${drag.over ? "dragging" : ""}" aria-busy=${own.busy}>
    ${stillOpen()} ${own.refused ? refusal(own.refused) : nothing}
    ${own.draft ? previewOf(own.draft) : waysIn()}
  </div>`;
