/** The instructor's run sheet: timings, talking points, and an answer key for any seed. */

import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { objectives } from "../lesson/contents.js";
import { currentRoute, hrefOf, wholeLesson } from "../lesson/outline.js";
import { prose } from "../lesson/prose.js";
import { change, setting } from "../link.js";
import { notYet, onDemand } from "../on-demand.js";
import { seenNote } from "../progress/names.js";
import { attemptAt } from "../progress/standing.js";
import { record } from "../progress/store.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { fieldOf, numberBox } from "../widgets.js";

/** @param {Task} task @param {Door.Revealed} answer */
function keyLine(task, { facts, answer, words }) {
  const option = task.option.find(({ id }) => id === answer);
  const open = task.check.endsWith("_rule") || Object.values(task.want ?? {}).some(Array.isArray);
  return html`<li>
    ${prose(task.ask, facts)}
    <p class="given">${option ? prose(option.text, facts) : `${open ? "For example: " : ""}${words || "Press each button"}`}</p>
  </li>`;
}

/** @param {Step} step @param {number} start @param {Door.StepKey} key */
const stepRow = (step, start, key) => html`
  <tr>
    <td class="clock">${step.minutes ? html`<b>${start}–${start + step.minutes}</b> min` : "Self-study"}</td>
    <td><a href=${hrefOf(step.id)}><strong>${step.title}</strong></a> ${prose(step.notes, key.facts)}</td>
    <td>${step.task.length ? html`<ol>${step.task.map((task, place) => keyLine(task, key.answers[place]))}</ol>` : nothing}</td>
  </tr>`;

/** A student who reads the key has seen these answers. @param {Step[]} steps @param {Door.AnswerKey} key */
function noteSeen(steps, key) {
  const blank = { id: "", at: 0, picked: "", seen: true, unrecorded: 0 };
  const answers = steps.flatMap((step, place) =>
    step.task.map((task, at) => attemptAt(step, task, key.steps[place].answers[at], blank)),
  );
  record().put(...answers.map((answer) => record().noting(seenNote(answer), "yes")));
}

function exercises() {
  const module = onDemand("exercises", () => import("../textbook/exercise-sheet.js"));
  return module.value?.view() ?? notYet(module);
}

export function view() {
  const lesson = wholeLesson();
  if (!lesson.value) return notYet(lesson);
  const steps = lesson.value.steps;
  const route = currentRoute();
  const practises = steps.some(({ stage }) => stage === "practice");
  const starts = [0];
  for (const step of steps) starts.push((starts.at(-1) ?? 0) + (step.minutes ?? 0));
  const sheet = (/** @type {Door.AnswerKey} */ key) => html`
    <article class="sheet run-sheet">
      <h2>${config.shop} Lab: run sheet for “${route.title}”</h2>
      ${objectives(route)}
      <p>${route.minutes ? `${route.minutes} minutes.` : nothing} Press <kbd>P</kbd> to present, <kbd>→</kbd> to reveal and go on,
        <kbd>←</kbd> to go back, and <kbd>Q</kbd> for the QR code.</p>
      <p class="soft">${key.caption}
        In this browser, answers given from now on count as given after seeing the key.</p>
      <table>
        <thead><tr><th scope="col">When</th><th scope="col">Talking points</th><th scope="col">Answer key</th></tr></thead>
        <tbody>${steps.map((step, place) => stepRow(step, starts[place], key.steps[place]))}</tbody>
      </table>
    </article>`;
  const withKey = () => {
    const reply = live("lesson.answer_key", { steps }, (key) => noteSeen(steps, key));
    return reply.value && !reply.stale ? sheet(reply.value) : waiting(reply);
  };
  return html`
    <div class="buttons sheet-tools">
      <label class="picker">Route
        <select @change=${(/** @type {Event} */ event) => change({ route: fieldOf(event).value })}>
          ${[...new Set([route, ...config.routes])].map(({ id, title }) => html`<option value=${id} .selected=${id === route.id}>${title}</option>`)}
        </select>
      </label>
      <label class="filter">Seed ${numberBox("seed", setting("seed"))}</label>
      <label class="filter">Mystery shop ${numberBox("mystery", setting("mystery"))}</label>
      ${
        practises
          ? html`<label class="filter">Exercises instead ${numberBox("exercises", setting("exercises"))}</label>
        <label class="filter">From table ${numberBox("exercise", setting("exercise") || 1)}</label>`
          : nothing
      }
      <button class="primary" @click=${() => print()}>Print</button>
    </div>
    ${practises && setting("exercises") ? exercises() : withKey()}`;
}
