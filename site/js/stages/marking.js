/** Marking: take in a class's files, then show the scores, what to teach again, and the writing. */
import { html, nothing } from "lit-html";
import { taughtSteps } from "../lesson/outline.js";
import { presenting } from "../link.js";
import { desk, updateDesk, wanted } from "../marking/desk.js";
import { closePile, picked, pile, readAgain } from "../marking/pile.js";
import { scores } from "../marking/scores.js";
import { teachAgain } from "../marking/teach-again.js";
import { written } from "../marking/written.js";
import { notYet } from "../on-demand.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { counted, fieldOf } from "../widgets.js";

/** @type {Record<Door.Aside["kind"], string>} */
const ASIDES = {
  unusable: "Could not be read",
  elsewhere: "Not for this assignment",
  joined: "More than one file from a student",
  duplicate: "Duplicates, counted once",
};

/** @param {string} label @param {{folder?: boolean, look?: string}} [how] */
const chooser = (label, { folder, look } = {}) => html`<label class="button ${look}">${label}
  <input type="file" multiple ?webkitdirectory=${folder} class="visually-hidden" @change=${picked}>
</label>`;

const welcome = () => html`<div class="own-welcome">
  <div class="stack">
    <h2>Mark the <em>whole class</em> at once</h2>
    <p>Get a score for each student, the questions to teach again, and a file for your gradebook.</p>
    <p class="private"><strong>Nothing leaves this browser.</strong> The files are forgotten on a
      reload. Your marks are kept, and come back when you drop the files again.</p>
    <p class="small soft">Answers are checked again from their seeds, but the answer key is in every
      student's browser. This is for practice, not for exams.</p>
  </div>
  <div class="drop-zone">
    <p class="display">Drop the hand-ins here</p>
    <div class="buttons">
      ${chooser("Choose files or a zip", { look: "primary" })} ${chooser("Choose a folder", { folder: true })}
    </div>
    <p class="soft small">Files, a folder, or the zip from your course site. Progress files count too.
      <span class="limits">${live("marking.limits", {}).value}</span></p>
  </div>
</div>`;

/** @param {Door.Overview} overview */
const asides = (overview) =>
  Object.entries(ASIDES).map(([kind, heading]) => {
    const files = overview.asides.filter((aside) => aside.kind === kind);
    return files.length
      ? html`<h3>${heading}</h3>
          <ul class="asides">${files.map(({ file, why }) => html`<li><b>${file}</b> <span>${why}</span></li>`)}</ul>`
      : nothing;
  });

/** @param {Door.Overview} overview */
function results(overview) {
  const { id, title, students, flagged } = overview;
  const tabs = [
    { name: "scores", label: "Scores", draw: scores, has: students },
    { name: "teach", label: "Teach again", draw: teachAgain, has: students },
    {
      name: "written",
      label: "Written answers",
      draw: written,
      has: students && overview.written.length,
    },
    {
      name: "asides",
      label: `Files to look at: ${overview.asides.length}`,
      draw: asides,
      has: overview.asides.length,
    },
  ].filter(({ has }) => has);
  const open = tabs.find(({ name }) => name === desk.tab) ?? tabs[0];
  return html`
    <div class="marking-head">
      <div>
        <h2>${students ? title : "Nothing to mark"}</h2>
        <p role="status">${counted(students, "student")} · ${counted(overview.questions.length, "question")}
          ${flagged ? html`· <b class="flag">${flagged} flagged</b>` : nothing}</p>
      </div>
      <div class="buttons">
        <select aria-label="Assignment"
          @change=${(/** @type {Event} */ event) => updateDesk({ assignment: fieldOf(event).value, unsaved: "" })}>
          ${overview.assignments.map(([one, label]) => html`<option value=${one} .selected=${one === id}>${label}</option>`)}
        </select>
        ${chooser("Add files")}
        <button class="quiet" @click=${startAgain}>Close these files</button>
      </div>
    </div>
    <div class="tabs parts" role="group" aria-label="Part">${tabs.map(
      ({ name, label }) => html`<button data-part=${name} aria-pressed=${name === open.name}
        @click=${() => updateDesk({ tab: name })}>${label}</button>`,
    )}</div>
    ${open ? html`<div class="card">${open.draw(overview)}</div>` : nothing}`;
}

function startAgain() {
  closePile();
  updateDesk({ assignment: "", tab: "scores", unsaved: "" });
}

function body() {
  if (pile.opening) return html`<div aria-busy="true">${waiting()}</div>`;
  if (!pile.number) return welcome();
  const reply = live("marking.overview", { choices: wanted() });
  if (reply.stale) return waiting();
  if (reply.error?.code === "no-file") readAgain();
  if (!reply.value)
    return html`${waiting(reply)} <p><button @click=${startAgain}>Close these files</button></p>`;
  // The room sees the chart and nothing else, since all the rest has names on it.
  return presenting()
    ? html`<div class="card">${teachAgain(reply.value)}</div>`
    : results(reply.value);
}

export function view() {
  const lesson = taughtSteps();
  if (!lesson.value) return notYet(lesson);
  return html`<div class="marking ${pile.dragging ? "dragging" : ""}">
    ${pile.refused ? html`<p class="feedback wrong" role="alert"><strong>Those files were not opened.</strong> ${pile.refused}</p>` : nothing}
    ${body()}
  </div>`;
}
