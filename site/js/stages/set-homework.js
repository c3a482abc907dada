/** Setting homework: tick steps, choose the baskets, and take the link. */
import { html, nothing } from "lit-html";
import { live as always } from "lit-html/directives/live.js";
import { config } from "../config.js";
import { notify } from "../notices.js";
import { assignmentId, handInStep, LONGEST_TITLE } from "../progress/assignment.js";
import { classSeed } from "../progress/class.js";
import { parsed } from "../progress/file.js";
import { onDevice, setOnDevice } from "../progress/store.js";
import { counted, fieldOf, showing } from "../widgets.js";

/** @typedef {{title: string, steps: string[], each: boolean, seed: string}} Plan */

const chapters = config.chapters
  .filter(({ tools }) => !tools)
  .map(({ title, steps }) => ({ title, steps: steps.filter((step) => step !== handInStep) }));

/** It stays on the device, so that the link can be made again. @returns {Plan} */
const plan = () => ({
  ...{ title: "", steps: [], each: true, seed: `${classSeed()}` },
  ...parsed(onDevice("plan") ?? ""),
});

/** @param {Partial<Plan>} changes */
const revise = (changes) => setOnDevice("plan", JSON.stringify({ ...plan(), ...changes }));

/** @param {StepOutline} step @param {string[]} ticked */
function tick({ id, title, tasks }, ticked) {
  const others = ticked.filter((other) => other !== id);
  return html`<li><label class="toggle">
    <input type="checkbox" value=${id} .checked=${always(ticked.includes(id))}
      @change=${(/** @type {Event} */ event) => revise({ steps: fieldOf(event).checked ? [...others, id] : others })}>
    <span>${title}</span>
    <small>${tasks.length ? counted(tasks.length, "question") : "to read"}</small>
  </label></li>`;
}

/** @param {Event} event */
function tickRoute(event) {
  const field = fieldOf(event);
  revise({ steps: config.routes.find(({ id }) => id === field.value)?.steps ?? [] });
  field.value = "";
}

/** @param {Plan} plan */
const basketChoice = ({ each, seed }) => html`<fieldset class="baskets-choice">
  <legend>Baskets</legend>
  <label class="toggle">
    <input type="radio" name="baskets" .checked=${each} @change=${() => revise({ each: true })}>
    <span>A sample for each student <small>Everyone works on other figures.</small></span>
  </label>
  <label class="toggle">
    <input type="radio" name="baskets" .checked=${!each} @change=${() => revise({ each: false })}>
    <span>One seed for all <small>The same table to talk over in class.</small></span>
  </label>
  <label class="filter" ?hidden=${each}>Seed
    <input type="number" required min="0" max=${config.settings.seed.high} ${showing(seed)}
      @input=${(/** @type {Event} */ event) => revise({ seed: fieldOf(event).value })}>
  </label>
</fieldset>`;

/** What the link still needs, or "". @param {Plan} plan @param {number} questions */
function lacking({ title, each, seed }, questions) {
  if (!handInStep) return "This lesson has no hand-in step, so students could hand nothing in.";
  if (!questions) return "Tick a step that has a question.";
  if (!title.trim()) return "Give it a title. It names the gradebook's column.";
  const { high } = config.settings.seed;
  const fits = each || (/^\d+$/.test(seed) && Number(seed) <= high);
  return fits ? "" : `A seed is a whole number from 0 to ${high}.`;
}

/** @param {string} address */
async function copy(address) {
  /** @type {HTMLTextAreaElement} */ (document.getElementById("homework-link")).select();
  try {
    await navigator.clipboard.writeText(address);
    notify("The link is copied.");
  } catch {
    notify("This browser would not copy the link. It is selected, for you to copy.");
  }
}

/** @param {Plan} plan @param {StepOutline[]} steps */
function link({ title, each, seed }, steps) {
  const ids = steps.map(({ id }) => id);
  const route = assignmentId(title.trim().replace(/\s+/g, " "), ids, each ? null : Number(seed));
  const address = new URL(`#${new URLSearchParams({ route })}`, location.href).href;
  const local = ["localhost", "127.0.0.1"].includes(location.hostname);
  return html`
    <label class="field">The link for your students
      <textarea id="homework-link" rows="3" readonly .value=${address}></textarea>
    </label>
    <div class="buttons">
      <button class="primary" @click=${() => copy(address)}>Copy the link</button>
      <a class="button" href=${address} target="_blank">See it as a student</a>
    </div>
    <p class="small soft">${local ? "This address works only on this computer: publish the site first." : nothing}
      The link is the assignment, so any change here makes another one.</p>`;
}

export function view() {
  const now = plan();
  const steps = chapters.flatMap(({ steps }) => steps).filter(({ id }) => now.steps.includes(id));
  const questions = steps.reduce((sum, { tasks }) => sum + tasks.length, 0);
  const missing = lacking(now, questions);
  return html`<div class="setting">
    <div class="stack">
      <h2>Set homework</h2>
      <p>Tick the steps. Students see only those, and each hands in one file for you to mark here.</p>
      <div class="buttons">
        <select aria-label="Tick a whole route" @change=${tickRoute}>
          <option value="">Tick a whole route…</option>
          ${config.routes.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </select>
        <button class="quiet" @click=${() => revise({ steps: [] })}>Clear the ticks</button>
      </div>
      <div class="step-ticks">${chapters.map(
        ({ title, steps }) => html`<fieldset>
          <legend class="eyebrow">${title}</legend>
          <ul>${steps.map((step) => tick(step, now.steps))}</ul>
        </fieldset>`,
      )}</div>
    </div>
    <section class="card" aria-label="The assignment">
      <p class="display" role="status">${counted(steps.length, "step")} · ${counted(questions, "question")}</p>
      <label class="field">Title
        <input maxlength=${LONGEST_TITLE} placeholder="Week 3" autocomplete="off" ${showing(now.title)}
          @input=${(/** @type {Event} */ event) => revise({ title: fieldOf(event).value })}>
      </label>
      ${basketChoice(now)}
      ${missing ? html`<p class="way-back">${missing}</p>` : link(now, steps)}
    </section>
  </div>`;
}
