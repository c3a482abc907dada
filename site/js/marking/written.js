/** All the written answers to one question, each with a box for its mark. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { prose } from "../lesson/prose.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { fieldOf, showing } from "../widgets.js";
import { desk, giveMark, marksFor, questionAt, updateDesk, wanted } from "./desk.js";
import { readAgain } from "./pile.js";

/** @param {Door.WrittenAnswer} answer @param {Map<string, number>} marks
 * @param {(mark: number | undefined) => void} give */
function entry({ student, mark_name, name, id, texts, saved }, marks, give) {
  const mark = marks.get(mark_name);
  const earlier = [...marks].findLast(([given]) => given.replace(/ \d+$/, "") === student);
  /** @param {Event} event */
  const typed = (event) => {
    const box = fieldOf(event);
    if (box.checkValidity()) give(box.value ? box.valueAsNumber : undefined);
    updateDesk({ refused: box.checkValidity() ? "" : mark_name });
  };
  return html`<li>
    <div>
      <b>${name}</b> <span class="small soft">${id}</span> ${saved ? nothing : html`<span class="tag">Draft</span>`}
      ${earlier && mark === undefined ? html`<span class="tag">Rewritten since you gave it ${earlier[1]}</span>` : nothing}
      ${desk.refused === mark_name ? html`<span class="cross small" role="alert">That mark was not kept. Give one from 0 to 1, such as 0.5.</span>` : nothing}
      ${texts.map((text) => html`<p class="given">${text}</p>`)}
    </div>
    <label class="filter">
      <input type="number" min="0" max="1" step="0.01" inputmode="decimal" aria-label="Mark for ${name}"
        placeholder=${Number(saved)} ${showing(mark)} @input=${typed}> / 1
    </label>
  </li>`;
}

/** @param {Door.Overview} overview */
export function written({ id, written: keys }) {
  const question = keys.includes(desk.question) ? desk.question : keys[0];
  const reply = live("marking.written", { choices: { ...wanted(), question } });
  if (reply.error?.code === "no-file" && !reply.stale) readAgain();
  if (!reply.value || reply.stale) return waiting(reply);
  const { answers, facts } = reply.value;
  const marks = new Map(Object.entries(marksFor(id)[question] ?? {}));
  const given = answers.filter(({ mark_name }) => marks.has(mark_name)).length;
  return html`
    <div class="marking-tools">
      <div class="tabs" role="group" aria-label="Question">${keys.map(
        (key) => html`<button aria-pressed=${key === question}
          @click=${() => updateDesk({ question: key })}>${questionAt(key).label}</button>`,
      )}</div>
      <p class="small" role="status"><b>${given} of ${answers.length}</b> marked</p>
    </div>
    <div class="asked">${prose(questionAt(question).task.ask, facts)}</div>
    <p class="small soft">Until you mark it, a saved answer has its point and a draft has none. Marks are kept in this browser.</p>
    ${keyed(
      question,
      html`<ul class="written">${answers.map((answer) =>
        entry(answer, marks, (mark) => giveMark(id, question, answer.mark_name, mark)),
      )}</ul>`,
    )}`;
}
