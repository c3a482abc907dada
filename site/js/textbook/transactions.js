/** A small table's transactions: lit up as they are counted, or open for editing. */
import { html, nothing } from "lit-html";
import { findStep, hrefOf } from "../lesson/outline.js";
import { change, given } from "../link.js";
import { onDevice, setOnDevice } from "../progress/store.js";
import { redraw } from "../redraw.js";
import { viewState } from "../scope.js";
import { fieldOf, showing } from "../widgets.js";

/** @typedef {Door.Levels | Door.Lattice | Door.Splits | Door.Trees} Scene */

/** Enough for Python to see that a text is too long, and still short enough for an address. */
const MOST_IN_LINK = 4100;
/** A whole file, pasted by mistake, must not crowd the answers out of storage. */
const MOST_KEPT = 100_000;
const [state, update] = viewState({ editing: false }, ["step"]);

/** @param {Door.Transaction[]} transactions */
export const transactionList = (transactions) => html`
  <ol class="transactions" aria-label="Transactions" tabindex="0">
    ${transactions.map(
      ({ label, look, items }) => html`<li class=${look}>
        <b>${label}</b>
        <span>${items.map(([name, part]) => html`<span class=${part}>${name}</span> `)}</span>
      </li>`,
    )}
  </ol>`;

/** @param {string} text */
function use(text) {
  // An empty setting would mean the opening table.
  change({ rows: text.slice(0, MOST_IN_LINK) || " " });
}

/** @param {Event} event */
function typed(event) {
  const { value } = fieldOf(event);
  setOnDevice("rows", value.slice(0, MOST_KEPT));
  use(value);
}

/** All that was typed, where the link holds only its start. @param {string} [opening] */
function textToEdit(opening) {
  const [linked, mine] = [given("rows"), onDevice("rows")];
  if (linked === null) return opening;
  return mine?.slice(0, MOST_IN_LINK) === linked ? mine : linked.trim();
}

function toggleEditing() {
  update({ editing: !state.editing });
  redraw(() => /** @type {HTMLElement | null} */ (document.querySelector("#rows"))?.focus());
}

/** A lesson's questions are about its own table, so that one can't be edited.
 * @param {Scene | undefined} scene */
export const fixedTable = (scene) => html`<div class="small-table">
  <div class="small-head"><h2 class="eyebrow">Transactions</h2></div>
  ${transactionList(scene?.transactions ?? [])}
  ${findStep("small-table") ? html`<a class="link" href=${hrefOf("small-table")}>Try your own</a>` : nothing}
</div>`;

/** @param {Scene | undefined} scene @param {boolean} refused whether Python can't read the text */
export function editableTable(scene, refused) {
  state.editing ||= refused;
  const mine = onDevice("rows")?.trim();
  const editor = html`
    <textarea id="rows" aria-label="Transactions, one on each line" aria-invalid=${refused}
      aria-describedby="rows-help" spellcheck="false" autocapitalize="off" wrap="off"
      ${showing(textToEdit(scene?.text))} @input=${typed}></textarea>
    <p id="rows-help" class="soft">One transaction on each line, with commas between items. You can paste from a book or a spreadsheet.</p>`;
  const other = () => {
    if (given("rows") !== null)
      return html`<button class="link" @click=${() => change({ rows: null })}>Use the opening table</button>`;
    return mine
      ? html`<button class="link" @click=${() => use(mine)}>Use my last table</button>`
      : nothing;
  };
  return html`<div class="small-table">
    <div class="small-head">
      <h2 class="eyebrow">Transactions</h2>
      <button aria-disabled=${refused} @click=${() => refused || toggleEditing()}>${state.editing ? "Done" : "Edit"}</button>
    </div>
    ${state.editing ? editor : transactionList(scene?.transactions ?? [])} ${other()}
  </div>`;
}
