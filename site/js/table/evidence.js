/** The card that opens under the table when a rule is chosen. */
import { html, nothing } from "lit-html";
import { answerOnShow, currentTask, submit } from "../lesson/answers.js";
import { change, choose, setting } from "../link.js";
import { announce } from "../notices.js";
import { CHOSEN, live } from "../python/ask.js";
import { afterDraw } from "../redraw.js";
import { ruleName } from "../widgets.js";
import { comparison, fractions, marks } from "./marks.js";
import { openReceipts } from "./receipts.js";

/** @type {import("../types").Evidence | undefined} */
let lastShown;

function close() {
  /** @type {HTMLElement | null} */ (document.querySelector("tr.chosen button"))?.focus();
  change({ a: null, c: null });
}

/** On a phone the card covers the question, so it carries the question's button.
 * @param {import("../types").Step} step */
function answerButton(step) {
  const task = currentTask(step);
  if (task?.input !== "rule" || answerOnShow(step, task)?.done) return nothing;
  return html`<button class="primary answer-here" @click=${() => submit(step, task)}>Check this rule</button>`;
}

/** @param {import("../types").Step} step */
export function evidenceCard(step) {
  if (!setting("a").length && !setting("c").length) return nothing;
  /** @type {import("../types").Reply<import("../types").Evidence>} */
  const { value: rule, error } = live("evidence.of_chosen", { uses: CHOSEN });
  if (!rule || error) return nothing;
  if (rule !== lastShown) {
    lastShown = rule;
    announce(rule.sentence);
    afterDraw(() => document.querySelector("tr.chosen")?.scrollIntoView({ block: "nearest" }));
  }
  // A picture needs the room, so under one the card keeps to its sentence.
  const brief = setting("view") !== "table";
  return html`
    <section class="evidence" aria-label="Evidence for the chosen rule">
      <div class="evidence-head">
        <h2>${ruleName(rule.text.antecedent, rule.text.consequent)}</h2>
        <div class="buttons">
          <button @click=${() => choose({ a: rule.c, c: rule.a })}>Flip</button>
          <button @click=${() => openReceipts(rule)}>Its receipts</button>
          <button class="quiet" @click=${close}>Close</button>
        </div>
      </div>
      <p class="sentence">${rule.sentence}</p>
      ${brief ? nothing : html`<div class="evidence-body">${marks(rule)} <div>${fractions(rule)} ${comparison(rule)}</div></div>`}
      ${answerButton(step)}
    </section>`;
}
