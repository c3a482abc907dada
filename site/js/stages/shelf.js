/** Does it cause anything? A display for half of the shoppers, and the usual shelves for the rest. */
import { html } from "lit-html";
import { currentTask } from "../lesson/answers.js";
import { change, setting } from "../link.js";
import { CHOSEN, live } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { markShown, rulePicker } from "../trial/parts.js";
import { intervals, rates } from "../trial/shelf-result.js";
import { picker } from "../widgets.js";

/** @typedef {import("../types").Json} Json */

const TESTS_SHOWN = 4;
const NOT_RUN = { run: null };
const EMPTY_ARMS = ["Usual shelves", "With the display"].map((name) => ({
  name,
  rate: 0,
  percent: "?",
}));

/** The tests of this visit, latest first, so that they can be compared. @type {Json[]} */
let notebook = [];

/** @param {Json} test */
const nameOf = ({ rule, size, run }) => `${rule} ${size} ${run}`;

/** @param {Json} test */
function note(test) {
  const earlier = notebook.filter((other) => nameOf(other) !== nameOf(test));
  notebook = [test, ...earlier].slice(0, TESTS_SHOWN);
  markShown("shelf-shown", test);
}

/** @param {Json} test */
const label = ({ rule, size, run }) =>
  html`${rule} <small>${size} a group${run > 1 ? `, run ${run}` : ""}</small>`;

/** @param {import("../types").Step} step */
export function view(step) {
  const args = { opening: currentTask(step)?.rule ?? step.rule ?? "causal" };
  const reply = live("shelf.experiment", { args, uses: [...CHOSEN, "arm", "run"] });
  if (!reply.value || reply.error) return waiting(reply);
  const { rule, choices, result, period, assumption } = reply.value;
  const { antecedent, consequent } = rule.text;
  if (result) note(result);
  return html`
    <div class="card shelf">
      <div class="shelf-plan">
        <label class="picker">Rule: lift ${rule.text.lift} in ${period}
          ${rulePicker(
            choices,
            (choice) => choice.label === rule.text.rule,
            (sides) => change({ ...sides, ...NOT_RUN }),
          )}
        </label>
        ${picker("arm", NOT_RUN)}
        <button id="run" class="primary spoiler" @click=${() => change({ run: setting("run") + 1 })}>
          ${setting("run") ? "Run it again" : "Run the test"}
        </button>
      </div>
      <p class="sentence">
        A coin toss splits the shoppers. One group sees <span class="then">${consequent}</span> on
        display beside <span class="if">${antecedent}</span>.
      </p>
      <section class="spoiler" aria-live="polite">
        <h2 class="eyebrow">Attach rate: baskets with ${antecedent} that also held ${consequent}</h2>
        ${rates(result?.arms ?? EMPTY_ARMS)}
      </section>
      <section class="notebook spoiler" aria-live="polite">
        <h2 class="eyebrow">What the display changed, with its 95% interval</h2>
        ${notebook.length ? intervals(notebook, label) : html`<p class="soft">Your tests will line up here.</p>`}
      </section>
      <p class="footnote"><span><b>The assumption.</b> ${assumption}</span></p>
    </div>`;
}
