/** The itemsets behind the rules, beside a bar for each item. */
import { html, nothing } from "lit-html";
import { change, setting } from "../link.js";
import { ask, save } from "../python/ask.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { pager, sortHeading, tabs, width } from "../widgets.js";

const COLUMNS = Object.entries({ items: "Itemset", size: "Items", count: "Support" }).map(
  ([name, label]) => ({ name, label, short: label, meaning: "" }),
);

/** @param {Door.ItemsetTable} sets */
const table = ({ rows, ...shown }) => html`
  <table id="itemsets" aria-label="Itemsets">
    <thead><tr>
      ${COLUMNS.map((column) => sortHeading(column, ["sets_by", "sets_order"], shown))}
      <th scope="col" class="kind">Kind</th>
    </tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr>
        <td class="items">${row.items}</td><td>${row.size}</td>
        <td>${row.support} <small>${row.count}</small></td>
        <td class="kind ${row.kind}">${row.kind}</td>
      </tr>`,
    )}</tbody>
  </table>
  ${rows.length ? nothing : html`<p class="waiting">No itemset fits. Lower min support, or clear the filters.</p>`}`;

/** @param {Door.ItemsetTable} sets */
function bars({ bars, bars_title, floor }) {
  const most = Math.max(floor, bars[0]?.support ?? 0);
  return html`<figure class="item-bars" tabindex="0" style="--floor: ${width(floor / most)}">
    <figcaption><b>${bars_title}.</b> <span class="soft">The line is min support.</span></figcaption>
    <ul>${bars.map(
      ({ item, support, text, frequent }) => html`<li class=${frequent ? "" : "soft"}>
        <span title=${item}>${item}</span>
        <span class="track"><i style="width: ${width(support / most)}"></i></span> <span>${text}</span>
      </li>`,
    )}</ul>
  </figure>`;
}

export function view() {
  const reply = live("itemsets.show", {});
  const sets = reply.value;
  if (!sets) return html`<div class="rules-area">${waiting(reply)}</div>`;
  return html`
    <div class="itemsets">
      <div class="rules-area" tabindex="0" role="group" aria-label="Itemsets">${table(sets)}</div>
      ${bars(sets)}
    </div>
    <div class="table-foot">
      ${tabs("kind")}
      <span id="rule-count" aria-live="polite">${sets.count}</span>
      ${setting("length") === "any" ? nothing : html`<button class="link" @click=${() => change({ length: "any" })}>Any length</button>`}
      <button class="link" @click=${() => save(ask("itemsets.as_csv", {}))}>Export as CSV</button>
      ${pager("sets_page", sets, "Pages of itemsets")}
    </div>`;
}
