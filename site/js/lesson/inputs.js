/** The control that each kind of task is answered with. */

import { html, nothing } from "lit-html";
import { setting } from "../link.js";
import { draftName } from "../progress/names.js";
import { rivalTexts } from "../progress/rivals.js";
import { keep, recall, textOf, write } from "../progress/store.js";
import { fieldOf, ruleName, showing } from "../widgets.js";
import { keyOf, submit } from "./answers.js";
import { hasDone } from "./deeds.js";
import { prose } from "./prose.js";

/** @typedef {{step: Step, task: Task,
 *   facts: Facts, answer?: import("./answers.js").Judged}} Asked */

/** @param {Pick<Asked, "step" | "task">} asked @param {string} field */
const draftOf = ({ step, task }, field) => draftName(keyOf(step, task), field);

/** What is typed so far. It is kept at each keystroke. A figure is only a note, and words are work.
 * @param {Asked} asked @param {string} field */
export const draft = (asked, field) =>
  (field === "number" ? recall : textOf)(draftOf(asked, field)) ?? "";

/** @param {Asked} asked @param {string} field */
const keepDraft = (asked, field) => (/** @type {Event} */ event) =>
  (field === "number" ? keep : write)(draftOf(asked, field), fieldOf(event).value);

/** @param {Asked} asked */
export const rivalDrafts = (asked) =>
  ["subject", "body"].map((field) => rivalTexts(draftOf(asked, field)));

/** What is filled in so far on this practice table. @param {Step} step @param {Task} task */
export const cellsNote = (step, task) => draftOf({ step, task }, `table${setting("exercise")}`);

/** @param {Asked} asked @param {string} field @param {string} label */
const textArea = (asked, field, label) => html`
  <label class="field">${label}
    <textarea rows="3" ${showing(draft(asked, field))} @input=${keepDraft(asked, field)}></textarea>
  </label>`;

/** @param {Asked} asked @param {boolean} [locked] */
export function options({ step, task, facts, answer }, locked = answer?.done) {
  /** @param {string} id */
  const look = (id) => {
    if (answer?.answer === id) return answer.verdict === "wrong" ? "wrong" : "right";
    return answer?.done && answer.right_option === id ? "right" : "";
  };
  return html`<div class="options" role="group" aria-labelledby="ask">
    ${task.option.map(
      ({ id, text }, place) => html`
        <button type="button" class="option ${look(id)}" data-option=${id} ?disabled=${locked}
          @click=${() => submit(step, task, id)}>
          <b aria-hidden="true">${{ right: "✓", wrong: "✕", "": "ABCDEFGH"[place] }[look(id)]}</b>
          <span>${prose(text, facts)}</span>
        </button>`,
    )}
  </div>`;
}

/** For each kind: its control, the answer that it holds, and the button that sends it.
 * @type {Record<Task["input"],
 *   {view: (asked: Asked) => unknown, value?: (asked: Asked) => Door.Checked["answer"], button?: string}>} */
export const INPUTS = {
  choice: { view: (asked) => options(asked) },
  number: {
    button: "Check",
    value: (asked) => draft(asked, "number"),
    view: (asked) => html`
      <label class="figure-field">
        <input aria-label="Your answer" inputmode="decimal" autocomplete="off"
          ${showing(draft(asked, "number"))} @input=${keepDraft(asked, "number")}>
        ${asked.task.unit}
      </label>`,
  },
  rule: {
    button: "Check this rule",
    view: ({ answer }) =>
      html`<p class="picked">${
        setting("a").length
          ? ruleName(setting("a").join(" + "), setting("c").join(" + "))
          : html`<span class="soft">${answer ? `You tried ${answer.words}` : "No rule chosen yet"}</span>`
      }</p>`,
  },
  screen: { button: "Check", view: () => nothing },
  blanks: {
    button: "Check",
    value: ({ step, task }) => recall(cellsNote(step, task)) ?? "",
    view: () => nothing,
  },
  deeds: {
    button: "Done",
    value: ({ task }) => task.option.map(({ id }) => id).filter(hasDone),
    view: ({ task, facts }) =>
      html`<ul class="deeds">${task.option.map(
        ({ id, text }) => html`<li class=${hasDone(id) ? "done" : ""}>
        <span role="img" aria-label=${hasDone(id) ? "done" : "to do"}>${hasDone(id) ? "✓" : ""}</span>
        <span>${prose(text, facts)}</span>
      </li>`,
      )}</ul>`,
  },
  text: {
    button: "Save and compare",
    value: (asked) => draft(asked, "body"),
    view: (asked) => textArea(asked, "body", "Your answer"),
  },
  email: {
    button: "Check",
    value: (asked) => ({ subject: draft(asked, "subject"), body: draft(asked, "body") }),
    view: (asked) => html`
      <label class="field">Subject
        <input autocomplete="off" ${showing(draft(asked, "subject"))}
          @input=${keepDraft(asked, "subject")}>
      </label>
      ${textArea(asked, "body", "Message")}`,
  },
};
