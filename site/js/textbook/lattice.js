/** The lattice of itemsets: a column for each size, and the border between frequent and not. */
import { html, nothing, svg } from "lit-html";
import { change } from "../link.js";
import { figure, released } from "../widgets.js";

/** @type {Record<Door.LatticeSet["standing"], string>} */
const STANDINGS = {
  frequent: "frequent",
  closed: "closed",
  maximal: "maximal",
  rare: "counted, but rare",
  never: "never counted",
};

/** Where a set stands, from 0 to 100 down its column. @param {Door.LatticeSet[]} column @param {number} place */
const down = (column, place) => (100 * (place + 0.5)) / column.length;

/** @param {Door.LatticeSet} set @param {string} label */
const node = (set, label) => html`
  <label class="set ${set.standing}" title=${set.name} @pointerup=${released}>
    <input type="radio" name="set" class="visually-hidden" .checked=${set.chosen}
      aria-label="${set.name}, ${STANDINGS[set.standing]}${set.count ? `, count ${set.count}` : ""}"
      @change=${() => change({ set: set.items })}>
    ${label} ${set.count ? html`<b>${set.count}</b>` : nothing}
  </label>`;

/** @param {Door.LatticeSet[][]} columns */
function lines(columns) {
  const links = columns.flatMap((column, x) =>
    column.flatMap((set, place) =>
      set.subsets.map((subset) => ({
        path: `M${x - 0.25} ${down(columns[x - 1], subset)}L${x + 0.25} ${down(column, place)}`,
        chosen: set.chosen || columns[x - 1][subset].chosen,
      })),
    ),
  );
  /** @param {typeof links} some */
  const joined = (some) => some.map(({ path }) => path).join("");
  const border = columns
    .map((column, x) => {
      const frequent = column.filter(({ standing }) => !/rare|never/.test(standing)).length;
      const y = down(column, frequent - 0.5);
      return `${x ? `L${x + 0.08}` : "M0"} ${y}L${x + 0.92} ${y}`;
    })
    .join("");
  return svg`
    <path class="land" d="${border}H${columns.length}V0H0Z"></path>
    <path class="links" d=${joined(links)}></path>
    <path class="links chosen" d=${joined(links.filter(({ chosen }) => chosen))}></path>
    <path class="border" d=${border}></path>`;
}

/** @param {Door.Lattice} lattice */
export function latticePicture({ drawn, columns, key, totals }) {
  const rows = Math.max(...columns.map(({ length }) => length));
  const picture = html`<div class="lattice ${rows > 10 ? "dense" : ""}" style="--rows: ${rows}; --columns: ${columns.length}">
    <svg viewBox="0 0 ${columns.length} 100" preserveAspectRatio="none" aria-hidden="true">${lines(columns)}</svg>
    ${columns.map((column) => html`<div>${column.map((set) => node(set, set.short))}</div>`)}
  </div>`;
  const list = () =>
    columns.map(
      (column) => html`<div class="set-list">${column.map((set) => node(set, set.name))}</div>`,
    );
  return html`
    <div class="scrolls spoiler" role="radiogroup" aria-label="Itemsets">${drawn ? picture : list()}</div>
    <ul class="lattice-key spoiler">
      ${Object.entries(totals).map(
        ([standing, total]) => html`<li><i class="set ${standing}"></i>
          ${figure(total)} ${STANDINGS[/** @type {keyof typeof totals} */ (standing)]}</li>`,
      )}
    </ul>
    ${drawn ? html`<p class="letters">${key.map(([letter, name]) => html`<span><b>${letter}</b> ${name}</span> `)}</p>` : nothing}`;
}
