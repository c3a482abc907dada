/** One level of Apriori: bars for single products, a grid for pairs, and lists for the rest. */
import { html, nothing, svg } from "lit-html";
import { figure, width } from "../widgets.js";

const EXAMPLES_BESIDE_GRID = 3;
/** @type {[keyof Door.TracedLevel["sets"], string][]} */
const FATES = [
  ["kept", "Kept"],
  ["rare", "Counted, but rare"],
  ["never", "Never counted"],
];

/** @param {Door.TracedLevel} level */
const countedSets = (level) =>
  FATES.slice(0, 2).flatMap(([fate]) => level.sets[fate].map((set) => ({ ...set, fate })));

/** @param {Door.Trace} run @param {boolean} counted */
function singles(run, counted) {
  const sets = countedSets(run.levels[0]);
  const most = Math.max(sets[0].count, run.least);
  return html`<ul class="singles" style="--floor: ${width(run.least / most)}; --rows: ${Math.ceil(sets.length / 2)}">
    ${sets.map(
      ({ names, count, fate }) => html`<li class=${counted ? fate : ""}>
        <span>${names[0]}</span>
        <span class="track"><i class=${fate} style="width: ${counted ? width(count / most) : 0}"></i></span>
        <span>${counted ? `${count}${fate === "rare" ? " rare" : ""}` : "?"}</span>
      </li>`,
    )}
  </ul>`;
}

/** Every pair, as a square where its two products' lines meet. @param {Door.Trace} run @param {boolean} counted */
function pairGrid(run, counted) {
  const products = countedSets(run.levels[0]);
  const pairs = new Map(
    countedSets(run.levels[1]).map((set) => [[...set.names].sort().join(), set]),
  );
  const lines = products.map((product, y) => {
    const squares = products.slice(0, y).map((other, x) => {
      const names = [other.names[0], product.names[0]];
      const pair = pairs.get([...names].sort().join());
      const why = pair ? (counted ? pair.why : "to count") : `never counted: ${names[1]} is rare`;
      return svg`<rect class=${pair ? (counted ? pair.fate : "waiting") : "never"}
        x=${x * 10} y=${y * 10} width="8.6" height="8.6" rx="1.5"><title>${names.join(" + ")}: ${why}</title></rect>`;
    });
    return svg`${squares}<text class=${product.fate} x=${y * 10 + 2} y=${y * 10 + 7.5}>${product.names[0]}</text>`;
  });
  const size = products.length * 10;
  return html`<svg class="pair-grid" role="img" aria-label="A square for each pair; the lists give the totals"
    viewBox="-1 -2 ${size + 70} ${size + 4}" preserveAspectRatio="xMinYMin">${lines}</svg>`;
}

/** @param {Door.TracedLevel} level @param {boolean} counted @param {number} [most] */
function fates(level, counted, most) {
  /** @param {Door.TracedSet} set */
  const example = (set) => html`<li>${set.names.join(" + ")}
    <span class="soft">${set.why}</span></li>`;
  const shown = (counted ? FATES : FATES.slice(2)).filter(
    ([fate]) => level.size > 1 || fate !== "never",
  );
  return html`<div class="fates">
    ${
      counted
        ? nothing
        : html`<div><h2><i class="waiting"></i> To count: ${figure(level.totals.kept + level.totals.rare)}</h2>
      <ul>${countedSets(level)
        .slice(0, most)
        .map((set) => example({ ...set, why: "" }))}</ul></div>`
    }
    ${shown.map(
      ([fate, title]) => html`<div>
        <h2><i class=${fate}></i> ${title}: ${figure(level.totals[fate])}</h2>
        <ul>${level.sets[fate].slice(0, most).map(example)}</ul>
      </div>`,
    )}
  </div>`;
}

/** @param {Door.Trace} run @param {Door.Frame} frame */
export function levelPicture(run, frame) {
  const level = run.levels[frame.level];
  const counted = frame.moment === "counted";
  if (level.size === 1 && run.whole) return singles(run, counted);
  if (level.size > 2 || !run.whole) return fates(level, counted, 5);
  return html`<div class="pairs">${pairGrid(run, counted)} ${fates(level, counted, EXAMPLES_BESIDE_GRID)}</div>`;
}
