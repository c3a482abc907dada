/** The rules from one itemset. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { change } from "../link.js";
import { fieldOf, knob, released, ruleName } from "../widgets.js";

/** @param {Door.SplitRow} rule @param {number} place */
const row = (rule, place) => html`
  <label class="rule-split ${rule.verdict} ${rule.look}" @pointerup=${released}>
    <input type="radio" name="split" class="visually-hidden" .checked=${rule.look === "now"}
      @change=${() => change({ frame: place + 1 })}>
    <span>${ruleName(rule.antecedent, rule.consequent)}</span>
    <span class="sum conclusion">${rule.fraction} = <b>${rule.confidence}</b></span>
    <span class="fate conclusion">${rule.words}</span>
  </label>`;

/** @param {Door.Splits} splits */
export function splitsPicture({ choices, chosen, rows }) {
  if (!choices.length) return nothing;
  /** @param {Event} event */
  const picked = (event) => change({ set: choices[Number(fieldOf(event).value)][1] });
  return html`
    <div class="knobs">
      <label class="picker">Frequent itemset
        <select id="set" @change=${picked}>
          ${choices.map(([name], at) => html`<option value=${at} .selected=${live(name === chosen)}>${name}</option>`)}
        </select>
      </label>
      ${knob("strong")}
    </div>
    <div class="scrolls splits" role="radiogroup" aria-label="Rules from ${chosen}">${rows.map(row)}</div>`;
}
