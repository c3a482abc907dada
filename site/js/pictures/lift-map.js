/** The lift of every pair of products, on a scale that is centred on 1. */
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { choose, isChosen } from "../link.js";

const PHONE = matchMedia("(max-width: 40em)").matches;
const [WIDE, TALL] = [PHONE ? 17 : 34, 15];
const FULL_COLOUR_LIFT = 3;
const LONGEST_NAME = PHONE ? 14 : 22;

/** Products in one range start alike, so a long name keeps its end too. @param {string} name */
const short = (name) =>
  name.length > LONGEST_NAME
    ? `${name.slice(0, LONGEST_NAME / 2 - 2)}…${name.slice(-LONGEST_NAME / 2 - 1)}`
    : name;

/** @param {Row} cell */
const chosen = (cell) => isChosen(cell) || isChosen({ a: cell.c, c: cell.a });

/** @param {number} lift */
const strength = (lift) => Math.min(1, Math.abs(Math.log(lift) / Math.log(FULL_COLOUR_LIFT)));

/** @param {[Row, boolean]} pair @param {string[]} names */
function square([cell, solid], names) {
  const [x, y] = [names.indexOf(cell.c[0]) * WIDE, names.indexOf(cell.a[0]) * TALL];
  const depth = strength(cell.lift);
  // A pair of uncommon products swings by luck alone, so it is drawn small.
  const [inX, inY] = solid ? [0.6, 0.6] : [WIDE / 3, 3.5];
  const figured = solid && depth > 0.3;
  return svg`<g class="cell ${chosen(cell) ? "chosen" : ""}" data-rule=${cell.text.rule}
    transform="translate(${x} ${y})" @click=${() => choose(cell)}>
    <title>${cell.a[0]} and ${cell.c[0]}: lift ${cell.text.lift}, ${cell.text.baskets}</title>
    <rect class="ground" x="0.6" y="0.6" width=${WIDE - 1.2} height=${TALL - 1.2} rx="2" />
    <rect x=${inX} y=${inY} width=${WIDE - 2 * inX} height=${TALL - 2 * inY} rx="2"
      fill="var(--${cell.lift < 1 ? "avoid" : "attract"})" fill-opacity=${depth} />
    <text class=${depth > 0.6 ? "on-colour" : ""} x=${WIDE / 2} y="11">${figured ? cell.text.lift : ""}</text>
  </g>`;
}

/** @param {Door.LiftMap} data */
export function liftMap(data) {
  const { names, cells } = data;
  const capitals = names.every((name) => name === name.toUpperCase());
  const room = (capitals ? 7.5 : 6) * Math.max(0, ...names.map((name) => short(name).length));
  return guard(
    [data, cells.find(([cell]) => chosen(cell))],
    () => html`
      <div class="chart lift-map">
        <svg role="img" aria-label=${data.summary} preserveAspectRatio="xMinYMid"
          viewBox="0 0 ${(names.length - 1) * WIDE + room} ${names.length * TALL}">
          ${cells.map((cell) => square(cell, names))}
          ${names.map((name, place) => svg`<text class="name" x=${place * WIDE + 3} y=${place * TALL + 11}>${short(name)}</text>`)}
        </svg>
        <div class="map-key" aria-hidden="true">
          <i></i>
          <p><span>⅓ avoid</span><span>1</span><span>attract 3</span></p>
          <p>A name heads its row and its column. Small squares have few baskets.</p>
        </div>
      </div>`,
  );
}
