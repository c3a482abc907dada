/** The homework's four counts. Each student draws their own, and keeps them until they redraw. */
import { html } from "lit-html";
import { change, given } from "../link.js";
import { live } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { afterDraw } from "../redraw.js";
import { keep, recall } from "../store.js";
import { marks } from "../table/marks.js";
import { ruleName } from "../widgets.js";

/** @param {string} draw */
function use(draw = String(Math.floor(Math.random() * 1e6))) {
  keep("draw", draw);
  change({ draw });
}

export function view() {
  if (given("draw") === null) afterDraw(() => use(recall("draw")));
  const reply = live("evidence.of_homework", { uses: ["draw"] });
  const rule = reply.value;
  if (!rule) return waiting(reply);
  const counts = [
    [rule.total, "baskets in all"],
    [rule.if_count, html`with <span class="if">${rule.text.antecedent}</span>`],
    [rule.then_count, html`with <span class="then">${rule.text.consequent}</span>`],
    [rule.count, "with both"],
  ];
  return html`
    <div class="card toy">
      <div class="evidence-head">
        <h2>${ruleName(rule.text.antecedent, rule.text.consequent)}</h2>
        <button @click=${() => use()}>Draw fresh numbers</button>
      </div>
      <div class="tally" aria-live="polite">
        ${counts.map(([count, label]) => html`<p><b>${count}</b> <span>${label}</span></p>`)}
      </div>
      ${marks(rule)}
    </div>`;
}
