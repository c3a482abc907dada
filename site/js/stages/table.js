/** The live table, with its knobs, its pictures and the evidence for a chosen rule. */

import { html, nothing } from "lit-html";
import { heldBack } from "../lesson/held-back.js";
import { change, setting } from "../link.js";
import { notYet, onDemand } from "../on-demand.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { footer, knobs, sampleBar } from "../table/controls.js";
import { offered } from "../table/offered.js";
import { ruleCard } from "../table/rule-card.js";
import { rulesTable } from "../table/table.js";

/** @param {Door.Advice} empty */
const emptyNote = ({ text, fix, label }) => html`
  <div class="waiting empty">
    <p class="display">No rules to show</p>
    <p>${text}</p>
    ${label ? html`<button class="primary" @click=${() => change(fix)}>${label}</button>` : nothing}
  </div>`;

/** @param {Door.Table} table @param {Step} step */
function rules(table, step) {
  const view = setting("view");
  if (view === "table")
    return html`${rulesTable(table, heldBack(step).figures)} ${table.empty ? emptyNote(table.empty) : nothing}`;
  if (table.empty && view !== "map") return emptyNote(table.empty);
  const pictures = onDemand("pictures", () => import("../pictures/pictures.js"));
  return pictures.value?.picture(view) ?? notYet(pictures);
}

function itemsets() {
  const module = onDemand("itemsets", () => import("../table/itemsets.js"));
  return module.value?.view() ?? notYet(module);
}

/** @param {Step} step */
export function view(step) {
  const reply = live("table.show", {});
  const table = reply.value;
  const [all, sets] = [offered(step), setting("view") === "itemsets"];
  /** @param {string} name An itemset has no confidence and no lift. */
  const has = (name) => all.has(name) && !(sets && ["confidence", "lift"].includes(name));
  const offer = { ...all, has };
  return html`
    ${sampleBar(reply.last?.named, offer)} ${knobs(reply.last, step, offer)}
    <div class="rules-card">
      ${sets ? itemsets() : html`<div class="rules-area">${table ? rules(table, step) : waiting(reply)}</div>`}
      ${table && !sets ? footer(table, offer) : nothing}
    </div>
    ${sets ? nothing : ruleCard(step, table)}`;
}
