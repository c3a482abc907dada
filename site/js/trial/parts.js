/** Pieces that the stages of "Rules on trial" share. */
import { html, nothing } from "lit-html";
import { afterDraw } from "../redraw.js";
import { fieldOf, ruleName, width } from "../widgets.js";

/** @typedef {import("../types").Json} Json @typedef {import("../types").Row} Row */

/** Lift bars are drawn on a log scale, from 1/this to this. */
const FULL_BAR_LIFT = 5;
/** @type {Record<string, string>} */
const STATUS_SIGNS = { vanishes: "↘", appears: "↗", holds: "=", unclear: "?", unlinked: "–" };

/** @param {Row} rule */
export const nameOf = ({ text }) => ruleName(text.antecedent, text.consequent);

/** @param {Json[]} choices @param {(choice: Json) => boolean} isShown
 * @param {(sides: import("../types").Sides) => void} pick @param {string} [prompt] */
export function rulePicker(choices, isShown, pick, prompt) {
  /** @param {Event} event */
  const picked = (event) => {
    const { a, c } = choices[Number(fieldOf(event).value)];
    pick({ a, c });
  };
  return html`<select id="trial-rule" aria-label="Rule" @change=${picked}>
    ${prompt ? html`<option disabled .selected=${!choices.some(isShown)}>${prompt}</option>` : nothing}
    ${choices.map(
      (choice, place) =>
        html`<option value=${place} .selected=${isShown(choice)}>${choice.label}</option>`,
    )}
  </select>`;
}

/** A rule's lift as a figure and a bar, over its count and its evidence. @param {Row} rule */
export function liftReading(rule) {
  const reach = Math.min(1, Math.abs(Math.log(rule.lift) / Math.log(FULL_BAR_LIFT)));
  const real = rule.evidence?.label === "real";
  return html`<div class="lift-reading ${real ? "real" : ""}">
    <span class="figure ${real ? rule.pull : "neutral"}">
      <b><span class="visually-hidden">lift </span>${rule.text.lift}</b>
      <i class="lift-bar ${rule.lift < 1 ? "below" : ""}" style="--value: ${width(reach / 2)}"></i>
    </span>
    <small><span>${rule.text.count} ${rule.count === 1 ? "basket" : "baskets"}</span> <span>${rule.evidence?.words}</span></small>
  </div>`;
}

/** What became of a rule between two periods. @param {Json} change */
export const status = ({ status, words }) => html`<span class="status ${status}">
  <i aria-hidden="true">${STATUS_SIGNS[status]}</i> ${words}</span>`;

/** @type {WeakSet<object>} */
const marked = new WeakSet();

/** Put a result's first drawing on the performance timeline.
 * @param {string} name @param {object} result */
export function markShown(name, result) {
  if (marked.has(result)) return;
  marked.add(result);
  afterDraw(() => performance.mark(name));
}
