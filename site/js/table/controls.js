/** The controls around the table: which baskets, the knobs, the filters and the pages. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { currentTask } from "../lesson/answers.js";
import { noteDeed } from "../lesson/deeds.js";
import { hrefOf } from "../lesson/outline.js";
import { change, given, go, href, setting } from "../link.js";
import { notify } from "../notices.js";
import { ask, refresh } from "../python/ask.js";
import { viewState } from "../redraw.js";
import {
  closeDialog,
  download,
  fieldOf,
  figure,
  knob,
  openDialog,
  picker,
  showing,
  toggle,
} from "../widgets.js";
import { openReceipts } from "./receipts.js";
import { countOfRules, KNOBS, ORDER } from "./table.js";

/** @typedef {import("../types").Json} Json */

const FIRST_PAGE = { page: null };
const OPENING = Object.fromEntries([...KNOBS, ...ORDER].map((name) => [name, null]));
const TIMING_SHOWN_MS = 6000;

const [state, update] = viewState({ timing: "", knobsToggledAt: /** @type {unknown} */ (null) });
let timingTimer = 0;

async function mineAgain() {
  const { value, error } = await ask("table.mine_again");
  noteDeed("mine");
  refresh();
  update({ timing: value ?? error });
  clearTimeout(timingTimer);
  timingTimer = window.setTimeout(() => update({ timing: "" }), TIMING_SHOWN_MS);
}

function drawNewBaskets() {
  noteDeed("draw");
  update({ timing: "" });
  go(href({ seed: Math.floor(Math.random() * 1e6), ...FIRST_PAGE }));
}

function returnToClass() {
  noteDeed("return");
  go(href({ seed: null }));
}

/** @param {boolean} own whether the baskets are the user's own */
const toolLinks = (own) => html`
  <a class="button" href=${hrefOf("luck-test")}>Luck test</a>
  <a class="button" href=${hrefOf("python")}>Python</a>
  <a class="button" href=${hrefOf("your-data")}>${own ? "Your file" : "Your own receipts"}</a>
  ${own ? html`<a class="button" href=${href({}, ["step", "seed", "present"])}>Back to ${config.shop}</a>` : nothing}`;

/** @param {Json | undefined} table */
export function sampleBar(table) {
  const own = setting("data") === "own";
  const classSample = setting("seed") === config.settings.seed.default;
  const about = [table?.period, own ? table?.name : `seed ${setting("seed")}`].filter(Boolean);
  const drawing = html`
    <button @click=${drawNewBaskets}>New baskets</button>
    ${classSample ? nothing : html`<button @click=${returnToClass}>Class baskets</button>`}`;
  return html`
    <div class="sample-bar">
      <p class="sample" ?hidden=${state.timing}>
        ${table ? html`<strong>${figure(table.baskets)} baskets</strong> <span class="soft">${about.join(" · ")}</span>` : nothing}
      </p>
      <p class="timing" role="status">${state.timing}</p>
      <div class="buttons">
        <button @click=${() => openReceipts()}>Receipts</button>
        <button @click=${mineAgain}>Mine again</button>
        ${own ? nothing : drawing}
        ${given("step") === "table" && !given("embed") ? toolLinks(own) : nothing}
      </div>
    </div>`;
}

/** A floor's knob. Its default belongs to the baskets. @param {string} name @param {Json} [table] */
export const floorKnob = (name, table) =>
  knob(name, { value: given(name) === null ? table?.floors[name] : undefined, also: FIRST_PAGE });

/** @param {"if" | "then"} side @param {Json | undefined} table */
const filter = (side, table) => html`
  <label class="filter"><b class=${side}>${config.settings[side].label}</b>
    <input type="search" id=${side} list="${side}-items" placeholder="any" autocomplete="off"
      autocapitalize="off" aria-label="${config.settings[side].label} filter" ${showing(setting(side))}
      @input=${(/** @type {Event} */ event) => change({ [side]: fieldOf(event).value, ...FIRST_PAGE })}>
    <datalist id="${side}-items">
      ${table?.suggestions[side].map((/** @type {string} */ name) => html`<option value=${name}></option>`)}
    </datalist>
  </label>`;

/** On a phone the knobs fold away, except for a task that is about them.
 * @param {import("../types").Step} step */
function folding(step) {
  const task = currentTask(step);
  const toggled = state.knobsToggledAt === (task ?? step);
  const open = toggled !== Boolean(task?.check === "thin_rule" || task?.want?.rules);
  return html`<button class="knobs-toggle" aria-expanded=${open}
    @click=${() => update({ knobsToggledAt: toggled ? null : (task ?? step) })}>Knobs and filters</button>`;
}

/** @param {Json | undefined} table @param {import("../types").Step} step */
export const knobs = (table, step) => html`
  <div class="controls">
    ${folding(step)}
    <div class="knobs">
      ${["support", "confidence", "lift"].map((name) => floorKnob(name, table))}
      ${picker("length", FIRST_PAGE)}
    </div>
    <div class="filters">
      ${filter("if", table)} ${filter("then", table)}
      <button class="quiet" @click=${() => change(OPENING)}>Reset</button>
    </div>
    <div class="tabs" role="group" aria-label="View">
      ${config.settings.view.choices.map(
        ([view, label]) => html`<button aria-pressed=${setting("view") === view}
          @click=${() => change({ view })}>${label}</button>`,
      )}
    </div>
  </div>`;

/** @param {"rules" | "baskets"} what */
async function exportCsv(what) {
  // Closed first, so that progress and Cancel can be reached.
  closeDialog();
  const { value, error } = await ask(`export.${what}`);
  if (error) notify(error);
  else download(value.name, value.text, "text/csv");
}

const moreOptions = () => html`
  <div class="stack">
    ${picker("right", FIRST_PAGE)} ${toggle("concise", FIRST_PAGE)} ${toggle("measures")}
    ${toggle("evidence")}
    <h3 class="eyebrow">Export as CSV</h3>
    <div class="buttons">
      <button @click=${() => exportCsv("rules")}>All these rules</button>
      <button @click=${() => exportCsv("baskets")}>The baskets</button>
    </div>
  </div>`;

/** @param {Json} table @param {number} by @param {string} label */
function pageButton(table, by, label) {
  const page = table.page + by;
  const exists = page >= 1 && page <= table.pages;
  return html`<button class="quiet" aria-disabled=${!exists}
    @click=${() => exists && change({ page })}>${label}</button>`;
}

/** @param {Json} table */
export const footer = (table) => html`
  <div class="table-foot">
    <span id="rule-count" title="Of all the rules that this support and length allow">${countOfRules(table)}</span>
    <button class="link" title="A confidence floor hides them"
      @click=${() => change({ ...OPENING, confidence: 0, support: table.floors.support / 3, sort: "lift", order: "up" })}>
      Pairs that avoid each other
    </button>
    <button class="link" @click=${() => openDialog("More options", moreOptions)}>More options</button>
    ${
      table.pages > 1 && setting("view") === "table"
        ? html`<nav class="pager" aria-label="Pages of rules">
            ${pageButton(table, -1, "Previous")} ${figure(table.page)} of ${figure(table.pages)}
            ${pageButton(table, 1, "Next")}
          </nav>`
        : nothing
    }
  </div>`;
