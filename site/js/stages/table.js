/** The live table, with its knobs, its pictures and the evidence for a chosen rule. */
import { html, nothing } from "lit-html";
import { change, setting } from "../link.js";
import { notYet, onDemand } from "../on-demand.js";
import { waiting } from "../python/status.js";
import { footer, knobs, sampleBar } from "../table/controls.js";
import { evidenceCard } from "../table/evidence.js";
import { liveTable, rulesTable } from "../table/table.js";

/** @param {import("../types").Json} empty */
const emptyNote = ({ text, fix, label }) => html`
  <div class="waiting empty">
    <p class="display">No rules to show</p>
    <p>${text}</p>
    ${fix ? html`<button class="primary" @click=${() => change(fix)}>${label}</button>` : nothing}
  </div>`;

/** @param {import("../types").Json} table */
function rules(table) {
  const view = setting("view");
  if (view === "table")
    return html`${rulesTable(table)} ${table.empty ? emptyNote(table.empty) : nothing}`;
  if (table.empty && view !== "map") return emptyNote(table.empty);
  const pictures = onDemand("pictures", () => import("../pictures/pictures.js"));
  return pictures.value?.picture(view) ?? notYet(pictures);
}

/** @param {import("../types").Step} step */
export function view(step) {
  const reply = liveTable();
  const table = reply.error ? undefined : reply.value;
  return html`
    ${sampleBar(reply.value)} ${knobs(reply.value, step)}
    <div class="rules-card">
      <div class="rules-area">${table ? rules(table) : waiting(reply)}</div>
      ${table ? footer(table) : nothing}
    </div>
    ${evidenceCard(step)}`;
}
