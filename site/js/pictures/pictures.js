/** The pictures that can stand in the table's place. Choosing a rule in one chooses it in all. */
import { html } from "lit-html";
import { choose, isChosen } from "../link.js";
import { CHOSEN, live, SAMPLE } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { KNOBS } from "../table/table.js";
import { fieldOf } from "../widgets.js";
import { liftMap } from "./lift-map.js";
import { scatter } from "./scatter.js";

/** @typedef {import("../types").Row} Row */

/** The same choice as pointing at the picture, for a keyboard or a screen reader.
 * @param {Row[]} rules */
const asList = (rules) => html`
  <select aria-label="Choose a rule from this picture"
    @change=${(/** @type {Event} */ event) => choose(rules[Number(fieldOf(event).value)])}>
    <option disabled .selected=${!rules.some(isChosen)}>Choose from a list</option>
    ${rules.map(
      (rule, place) => html`<option value=${place} .selected=${isChosen(rule)}
        >${rule.text.rule}, lift ${rule.text.lift}</option>`,
    )}
  </select>`;

/** @param {string} view */
export function picture(view) {
  const reply =
    view === "map"
      ? live("pictures.lift_map", { uses: SAMPLE })
      : live("pictures.scatter", { args: { across: view }, uses: [...CHOSEN, ...KNOBS] });
  const data = reply.value;
  if (!data || reply.error) return waiting(reply);
  return html`
    <figure class="picture">
      ${view === "map" ? liftMap(data) : scatter(data)}
      <figcaption><span>${data.summary}</span> ${asList(data.rules)}</figcaption>
    </figure>`;
}
