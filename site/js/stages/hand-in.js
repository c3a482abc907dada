/** The one sheet that a student hands in. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { attemptsAt, keyOf, onOtherFigures, standingAt, whyOutdated } from "../lesson/answers.js";
import {
  currentRoute,
  findRoute,
  hrefOf,
  hrefOfRoute,
  leftForHome,
  wholeLesson,
} from "../lesson/outline.js";
import { savePrompt } from "../lesson/saving.js";
import { presenting } from "../link.js";
import { notify } from "../notices.js";
import { notYet } from "../on-demand.js";
import { countsFor, described } from "../progress/assignment.js";
import { embedded, fileOf } from "../progress/file.js";
import { draftName, hintsNote, questionOf, stepOf } from "../progress/names.js";
import { olderWork } from "../progress/older.js";
import { rivalTexts } from "../progress/rivals.js";
import { answerOf, bestOfEach, judged, RESULTS, resultInWords } from "../progress/standing.js";
import { recall, record, textOf, write } from "../progress/store.js";
import { fileButtons, noteSaved, unsavedWork } from "../progress/transfer.js";
import { live } from "../python/live.js";
import { counted, download, fieldOf, showing } from "../widgets.js";

/** @typedef {import("../progress/standing.js").Judged} Judged */

const FIELDS = ["subject", "body"];

const work = () => [...record().all("attempt"), ...record().all("text")];

/** @param {unknown} question @param {unknown} answer @param {string} result @param {string} [remark] */
const line = (question, answer, result, remark) => html`<tr>
  <td>${question} ${remark ? html`<small>${remark}</small>` : nothing}</td>
  <td>${answer}</td>
  <td class="soft">${result}</td>
</tr>`;

/** @param {string} text */
const words = (text) => html`<p class="given">${text}</p>`;

/** A question's lines: one for each wording and set of figures that it was answered on.
 * @param {string} key @param {(attempt: Judged) => string} outdated @param {string} fallback its title */
function lines(key, outdated, fallback) {
  const attempts = bestOfEach(judged(record().all("attempt", key)));
  const names = FIELDS.map((field) => draftName(key, field));
  const [subject, body = ""] = names.map(textOf);
  const typed = subject === undefined ? body : `Subject: ${subject}\n${body}`;
  const written =
    `${subject ?? ""}${body}`.trim() || names.some((name) => record().texts(name).length > 1);
  // What the student last wrote goes on the sheet, whether or not it was ever checked.
  const latest = written
    ? (attempts.findLast(({ result }) => result === "written") ?? attempts.at(-1))
    : undefined;
  const writing = () => {
    const rivals = names.map(rivalTexts);
    return rivals[1] === nothing
      ? html`${words(typed)} ${rivals[0]}`
      : html`${subject ? words(`Subject: ${subject}`) : nothing} ${rivals}`;
  };
  if (written && !latest) return line(fallback, writing(), "draft");
  const hints = Number(recall(hintsNote(key)) ?? 0);
  const helped = hints && `${counted(hints, "hint")} opened`;
  return attempts.map((attempt) => {
    const remark = [attempt.about, outdated(attempt), helped].filter(Boolean).join(" · ");
    if (attempt !== latest)
      return line(attempt.asked, words(answerOf(attempt)), resultInWords(attempt), remark);
    const revised = attempt.words.trim() !== typed.trim();
    /** @type {Record<string, string>} */
    const results = {
      written: `${RESULTS.written}${revised ? ", and revised since" : ""}`,
      shown: "draft; model answer seen",
    };
    return line(attempt.asked, writing(), results[attempt.result] ?? "draft", remark);
  });
}

/** @param {Step} step */
function stepLines(step) {
  const open = step.task.filter((task) => !standingAt(step, task)?.done).length;
  if (!step.task.length) return nothing;
  /** A line names its own baskets, so only a changed question or pick needs a mark.
   * @param {Task} task @returns {(attempt: Judged) => string} */
  const mark = (task) => (attempt) => {
    if (!countsFor(currentRoute(), attempt)) return "not this homework's baskets, so not counted";
    const { seed } = attempt.on;
    const why = whyOutdated(step, task, { ...attempt, on: seed === undefined ? {} : { seed } });
    const superseded = attemptsAt(step, task).some(
      (other) => other.at > attempt.at && other.about !== attempt.about,
    );
    return why || (superseded ? onOtherFigures(attempt) : "");
  };
  return html`<tbody>
    <tr><th colspan="2" scope="rowgroup">${step.title}</th>
      <td>${open ? html`<a href=${hrefOf(step.id)}>${open} of ${step.task.length} to do</a>` : "done"}</td></tr>
    ${step.task.map((task) => lines(keyOf(step, task), mark(task), step.title))}
  </tbody>`;
}

/** Work on questions that the lesson no longer has. @param {Step[]} steps */
function formerLines(steps) {
  const present = steps.flatMap((step) => step.task.map((task) => keyOf(step, task)));
  const gone = [...new Set(work().map(questionOf))].filter((key) => key && !present.includes(key));
  if (!gone.length) return nothing;
  return html`<tbody>
    <tr><th colspan="3" scope="rowgroup">Questions that are no longer in the lesson</th></tr>
    ${gone.map((key) => lines(key, ({ title }) => `from “${title}”`, `Question “${key}”`))}
  </tbody>`;
}

/** A hand-in carries what its sheet is made from, and nothing else of the student's. @param {Entry} entry */
function isHandedIn(entry) {
  const { set, steps, id } = currentRoute();
  if (questionOf(entry)) return !set || steps.includes(stepOf(entry));
  const kinds = ["name", "student-id", "hints/", "seen/", `sample/${id}/`];
  return kinds.some((start) => entry.name.startsWith(start));
}

/** The sheet as a page of its own, which opens anywhere and carries its record for marking.
 * @param {Event} event */
function downloadSheet(event) {
  event.preventDefault();
  const page = document.implementation.createHTMLDocument(`${config.shop} Lab hand-in sheet`);
  page.documentElement.lang = "en";
  page.head.insertAdjacentHTML(
    "afterbegin",
    `<meta charset="utf-8"><style>body{font:15px/1.4 sans-serif;max-width:56em;margin:2em auto}
    table{border-collapse:collapse;width:100%}th,td{text-align:left;vertical-align:top;padding:.3em;
    border-top:1px solid #ccc}td p{margin:0}small{display:block;color:#555}button{display:none}
    .given{white-space:pre-wrap;font-weight:600}</style>`,
  );
  page.body.append(/** @type {Element} */ (document.querySelector(".sheet")).cloneNode(true));
  for (const link of page.querySelectorAll("a")) link.removeAttribute("href");
  const entries = [...record().entries.values()].filter(isHandedIn);
  const route = described(currentRoute());
  page.body.insertAdjacentHTML("beforeend", embedded({ ...fileOf(entries), route }));
  const words = [textOf("name"), textOf("student-id"), route.title].join(" ");
  const name = `${
    words
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "hand-in"
  }.html`;
  download({ name, text: `<!doctype html>${page.documentElement.outerHTML}` });
  if (unsavedWork().every(isHandedIn)) noteSaved();
  notify(`Saved as ${name}. Hand that file in: nothing is sent from this page.`);
}

/** @param {string} name @param {string} label @param {boolean} required */
const whoField = (name, label, required) => html`
  <label class="filter">${label}
    <input autocomplete=${name === "name" ? "name" : "off"} maxlength="100" pattern=".*\\S.*"
      ?required=${required} ${showing(textOf(name))}
      @input=${(/** @type {Event} */ event) => write(name, fieldOf(event).value)}>
  </label>`;

function whatNext() {
  const next = findRoute(currentRoute().next);
  if (!next) return nothing;
  return html`<p class="what-next">Next: <a href=${hrefOfRoute(next)}><b>${next.title}</b></a>.
    ${next.about} It is under Contents too.</p>`;
}

/** The room needs the instruction, and must not see the presenter's own answers. */
const forTheRoom = () => html`
  <div class="card waiting">
    <h2 class="farewell">Lift first, then support, then confidence.</h2>
    ${
      leftForHome().length
        ? html`<p>To do alone: <b>${leftForHome()
            .map(({ title }) => title)
            .join(" · ")}</b></p>`
        : nothing
    }
    <p>Open <b>Contents</b>, then <b>Your hand-in sheet</b>. Add your name, and download or print it.</p>
    ${whatNext()}
  </div>`;

/** @param {(Judged | undefined)[]} standings */
const tally = (standings) =>
  Object.entries(RESULTS).flatMap(([result, label]) => {
    const count = standings.filter((standing) => standing?.result === result).length;
    return count ? html`<li>${label}: <b>${count}</b></li>` : [];
  });

export function view() {
  if (presenting()) return forTheRoom();
  const lesson = wholeLesson();
  if (!lesson.value) return notYet(lesson);
  if (!olderWork().value) return notYet(olderWork());
  const { steps, others } = lesson.value;
  const route = currentRoute();
  const begun = route.set
    ? []
    : others.filter(({ id }) => work().some((entry) => stepOf(entry) === id));
  const standings = steps.flatMap((step) => step.task.map((task) => standingAt(step, task)));
  const sources = steps.flatMap(({ task, settings }) =>
    task.length ? (settings?.data ?? "shop") : [],
  );
  const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  return html`
    <form class="buttons sheet-tools" @submit=${downloadSheet}>
      ${whoField("name", "Your name", true)} ${whoField("student-id", "Student id", Boolean(route.set))}
      <button class="primary">Download</button>
      <button type="button" @click=${() => print()}>Print</button>
      ${fileButtons()}
    </form>
    ${savePrompt()} ${whatNext()}
    <article class="sheet hand-in">
      <h2>${config.shop} Lab: hand-in sheet</h2>
      <p><strong>${textOf("name") || "No name yet"}</strong>${textOf("student-id") ? ` · ${textOf("student-id")}` : ""} · ${date} · ${route.title}:
        ${standings.filter((standing) => standing?.done).length} of ${standings.length} questions done</p>
      ${rivalTexts("name")} ${rivalTexts("student-id")}
      <ul class="results">${tally(standings)}</ul>
      ${route.set && standings.some((one) => one?.result === "shown") ? html`<p>An answer that was only shown earns no point. Try it again to earn one.</p>` : nothing}
      <p class="soft">${live("table.caption", { names: sources }).value}</p>
      <table>
        <thead><tr><th scope="col">Question</th><th scope="col">Answer</th><th scope="col">Result</th></tr></thead>
        ${steps.map(stepLines)}
        ${begun.length ? html`<tbody class="route-over"><tr><td colspan="3">Work on other routes</td></tr></tbody>` : nothing}
        ${begun.map(stepLines)} ${route.set ? nothing : formerLines([...steps, ...others])}
      </table>
    </article>`;
}
