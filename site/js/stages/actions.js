/** From a rule to an action: what each action needs, and the sums for a bundle. */
import * as Plot from "@observablehq/plot";
import { html } from "lit-html";
import { config } from "../config.js";
import { currentTask } from "../lesson/answers.js";
import { change } from "../link.js";
import { chart } from "../pictures/plot.js";
import { CHOSEN, live } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { fieldOf, knob, numberBox } from "../widgets.js";

/** @typedef {import("../types").Json} Json */

const PRICES = ["if_price", "then_price", "then_cost"];

/** @param {Json} advice */
function rulePicker({ choices, rule }) {
  /** @param {Event} event */
  const picked = (event) => {
    const { a, c } = choices[Number(fieldOf(event).value)];
    change({ a, c, ...Object.fromEntries(PRICES.map((name) => [name, null])) });
  };
  return html`<select class="rule-picker" aria-label="Rule" @change=${picked}>
    ${choices.map(
      (/** @type {Json} */ { label }, /** @type {number} */ place) =>
        html`<option value=${place} .selected=${label === rule.text.rule}>${label}</option>`,
    )}
  </select>`;
}

/** @param {Json} action */
const actionCard = ({ name, fits, tests }) => html`
  <li class="action ${fits ? "fits" : ""}">
    <h2>${name} <span class="tag">${fits ? "test it" : "no"}</span></h2>
    <ul>${tests.map(
      (/** @type {Json} */ { passed, text }) => html`<li>
        <span class=${passed ? "tick" : "cross"} role="img" aria-label=${passed ? "passes" : "fails"}>${passed ? "✓" : "✕"}</span>
        ${text}</li>`,
    )}</ul>
  </li>`;

/** @param {Json} advice */
function profitChart({ bundle, currency }) {
  const { profit, needed, audience, text } = bundle;
  const even = needed !== null && needed <= audience ? [[needed, 0]] : [];
  const halo = { stroke: "var(--card)", strokeWidth: 4, fontWeight: 600 };
  return chart([bundle], text.verdict, ({ em }) => ({
    marginLeft: 4.6 * em,
    x: { label: "Shoppers won over", ticks: Math.min(6, audience), tickFormat: "d" },
    y: { label: `Change in profit, ${currency}`, ticks: 4, grid: true, insetBottom: 1.4 * em },
    marks: [
      Plot.differenceY(profit, {
        ...{ x: "0", y: "1", y1: 0, fillOpacity: 0.16, strokeWidth: 2.5 },
        ...{ positiveFill: "var(--good)", negativeFill: "var(--bad)" },
      }),
      Plot.ruleY([0]),
      Plot.dot([profit[0], ...even], { r: 0.35 * em, fill: "var(--ink)" }),
      Plot.text([profit[0]], {
        ...{ ...halo, text: () => `${text.giveaway} given away`, fill: "var(--bad)" },
        ...{ textAnchor: "start", dx: em, dy: 0.7 * em },
      }),
      Plot.text(even, {
        ...halo,
        text: () => `break-even: ${needed}`,
        fill: "var(--ink)",
        textAnchor: "end",
        dx: -0.4 * em,
        dy: -1 * em,
      }),
    ],
  }));
}

/** @param {import("../types").Step} step */
export function view(step) {
  const args = { opening: currentTask(step)?.rule ?? step.rule ?? "top" };
  const reply = live("actions.advise", { args, uses: [...CHOSEN, ...PRICES, "discount"] });
  const advice = reply.value;
  if (!advice || reply.error) return waiting(reply);
  const { text } = advice.bundle;
  return html`
    <div class="card actions">
      <div class="evidence-head">
        ${rulePicker(advice)} <strong class="spoiler" role="status">${advice.summary}</strong>
      </div>
      <ul class="action-cards spoiler">${advice.actions.map(actionCard)}</ul>
      <p class="sentence">${advice.audience}</p>
      <div class="bundle">
        <div class="stack">
          ${knob("discount")}
          <div class="prices">${PRICES.map(
            (name) => html`<label>${config.settings[name].label}, ${advice.currency}
              ${numberBox(name, advice.prices[name])}</label>`,
          )}</div>
          <p class="spoiler">${text.saving} off hands <b>${text.giveaway}</b> to the ${advice.rule.text.count}
            who bought both anyway. Each shopper won over brings <b>${text.gain}</b>.</p>
          <p class="spoiler" aria-live="polite"><b>${text.verdict}</b></p>
        </div>
        <div class="picture spoiler">${profitChart(advice)}</div>
      </div>
    </div>`;
}
