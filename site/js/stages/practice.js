/** A practice table of the student's own, with the blanks that the question asks for. */
import { html, nothing } from "lit-html";
import { live as shown } from "lit-html/directives/live.js";
import { answerOnShow, currentTask, submit } from "../lesson/answers.js";
import { cellsNote } from "../lesson/inputs.js";
import { findStep, hrefOf, hrefOfTask } from "../lesson/outline.js";
import { go, presenting } from "../link.js";
import { dealNumber } from "../progress/class.js";
import { keep, recall } from "../progress/store.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { redraw } from "../redraw.js";
import { setTable } from "../textbook/set-tables.js";
import { transactionList } from "../textbook/transactions.js";
import { treePicture } from "../textbook/tree.js";
import { fieldOf } from "../widgets.js";

/** The control for each cell. @param {Step} step @param {Task} task @param {Door.Practice} practice */
function controls(step, task, practice) {
  const { cells } = practice;
  const answer = answerOnShow(step, task);
  const [done, note] = [Boolean(answer?.done), cellsNote(step, task)];
  const [tried, draft] = [`${answer?.answer}`.split(","), (recall(note) ?? "").split(",")];
  const values = cells.map(
    (_, place) => (done ? tried[place] : presenting() ? "" : draft[place]) ?? "",
  );
  return cells.map(({ row, column, kind }, place) => {
    const slipped = answer?.facts["slip.cell"] === `${place}` && tried[place] === values[place];
    /** @param {Event} event */
    const fill = (event) => {
      const { checked, value } = fieldOf(event);
      values[place] = kind === "tick" ? (checked ? "y" : "") : value.replace(/\D/g, "");
      keep(note, values.join());
      keep("exercise", String(practice.number)); // a table that came by link is now theirs
      redraw();
    };
    const ticks = kind === "tick";
    return html`<input class="blank-cell" type=${ticks ? "checkbox" : "text"} inputmode="numeric" maxlength="2"
      autocomplete="off" aria-label="${row}: ${column}" aria-invalid=${slipped} ?disabled=${done || presenting()}
      .value=${shown(values[place])} .checked=${shown(values[place] === "y")} @input=${fill}>`;
  });
}

/** @param {Door.BlankCell[]} cells @param {unknown[]} fields */
function grid(cells, fields) {
  const columns = [...new Set(cells.map(({ column }) => column))];
  const rows = [...new Set(cells.map(({ row }) => row))];
  return html`<table class="plain-table blanks">
    <thead><tr><th scope="col">Itemset</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (name, row) => html`<tr><th scope="row">${name}</th>
        ${columns.map((_, column) => html`<td><label>${fields[row * columns.length + column]}</label></td>`)}</tr>`,
    )}</tbody>
  </table>`;
}

/** @param {Step} step @param {Task} task @param {Door.Practice} practice */
function blanks(step, task, practice) {
  const [{ cells, tree }, fields] = [practice, controls(step, task, practice)];
  /** @param {KeyboardEvent} event */
  const onEnter = ({ key }) =>
    key === "Enter" && submit(step, task, recall(cellsNote(step, task)) ?? "");
  return html`<div class="scrolls" tabindex="0" role="group" aria-label="Your working" @keydown=${onEnter}>
    ${tree ? treePicture(tree, (_, place) => fields[place]) : grid(cells, fields)}
  </div>`;
}

/** @param {Step} step */
function freshTable(step) {
  if (step.task.length) go(hrefOfTask(step.task[0].id));
  dealNumber("exercise");
}

/** @param {Step} step */
export function view(step) {
  const current = currentTask(step);
  const task = current?.input === "blanks" ? current : undefined;
  const reply = live("textbook.show_exercise", { task: task ?? null });
  const practice = reply.value;
  if (!practice) return waiting(reply);
  const stepThrough = hrefOf("small-table", undefined, undefined, {
    rows: practice.text,
    min_count: practice.min_count,
  });
  const finished = step.task.every((one) => answerOnShow(step, one)?.done);
  return html`
    <div class="card practice">
      <div class="card-head">
        <h2>Table ${practice.number} <span class="soft">min count ${practice.min_count}</span></h2>
        <div class="buttons">
          ${finished && findStep("small-table") ? html`<a class="button" href=${stepThrough}>Watch it worked</a>` : nothing}
          <button @click=${() => freshTable(step)}>A fresh table</button>
        </div>
      </div>
      <div class="given-tables">
        <div><h3 class="eyebrow">Transactions</h3>${transactionList(practice.transactions)}</div>
        ${practice.given ? setTable(practice.given) : nothing}
      </div>
      ${task && task.check === practice.part ? blanks(step, task, practice) : nothing}
    </div>`;
}
