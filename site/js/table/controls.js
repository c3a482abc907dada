/** The controls around the table: which baskets, the knobs, the filters and the pages. */

import { html, nothing } from "lit-html";
import { config, defaults, inGroup } from "../config.js";
import { currentTask } from "../lesson/answers.js";
import { sourceButton } from "../lesson/data-sets.js";
import { noteDeed } from "../lesson/deeds.js";
import { findStep, hrefOf } from "../lesson/outline.js";
import { change, given, go, href, setting } from "../link.js";
import { classSeed } from "../progress/class.js";
import { ask, save } from "../python/ask.js";
import { viewState } from "../scope.js";
import {
  closeDialog,
  fieldOf,
  knob,
  openDialog,
  pager,
  picker,
  showing,
  tabs,
  toggle,
} from "../widgets.js";
import { openReceipts } from "./receipts.js";
import { toChosenRow } from "./rule-card.js";

/** @typedef {import("./offered.js").Offer} Offer */

const FLOORS = ["support", "confidence", "lift"];
const OPENING = defaults([...inGroup("knob", "order"), "page"]);
const TIMING_SHOWN_MS = 6000;

const [state, update] = viewState({ timing: "", knobsToggled: false }, ["question", "baskets"]);
let timingTimer = 0;

async function mineAgain() {
  const { value, error } = await ask("table.mine_again", {});
  noteDeed("mine");
  update({ timing: value ?? error?.message });
  clearTimeout(timingTimer);
  timingTimer = window.setTimeout(() => update({ timing: "" }), TIMING_SHOWN_MS);
}

function drawNewBaskets() {
  noteDeed("draw");
  go(href({ seed: Math.floor(Math.random() * 1e6) }));
}

function returnToClass() {
  noteDeed("return");
  go(href({ seed: null }));
}

/** A lesson may leave a tool out. @param {string} id @param {string} label */
const toolLink = (id, label) =>
  findStep(id) ? html`<a class="button" href=${hrefOf(id)}>${label}</a>` : nothing;

/** @param {string} data */
const toolLinks = (data) => html`
  ${toolLink("luck-test", "Luck test")} ${toolLink("python", "Python")}
  ${toolLink("your-data", data === "own" ? "Your file" : "Your own receipts")}
  ${data === "shop" ? nothing : html`<a class="button" href=${href({ data: null })}>Back to ${config.shop}</a>`}`;

/** @param {Door.BasketsNamed} [named] */
export const basketsName = (named) =>
  named
    ? html`<strong>${named.size}</strong> <span class="soft">${named.about} ${sourceButton()}</span>`
    : nothing;

/** @param {Door.BasketsNamed | undefined} named @param {Offer} offer */
export function sampleBar(named, { has, toggle }) {
  const data = setting("data");
  const classSample = setting("seed") === classSeed();
  const drawing = html`
    <button @click=${drawNewBaskets}>New baskets</button>
    ${classSample ? nothing : html`<button @click=${returnToClass}>Class baskets</button>`}`;
  return html`
    <div class="sample-bar">
      <p class="sample" ?hidden=${state.timing}>${basketsName(named)}</p>
      <p class="timing" role="status">${state.timing}</p>
      <div class="buttons">
        ${has("receipts") ? html`<button @click=${() => openReceipts()}>Receipts</button>` : nothing}
        ${has("mine") ? html`<button @click=${mineAgain}>Mine again</button>` : nothing}
        ${has("baskets") && data === "shop" ? drawing : nothing}
        ${given("step") === "table" && !given("embed") ? toolLinks(data) : nothing}
        ${toggle}
      </div>
    </div>`;
}

/** The floors, whose defaults belong to the baskets, and the length.
 * @param {Door.BasketsNamed} [named] @param {Offer["has"]} [has] */
export const miningKnobs = (named, has = () => true) => html`<div class="knobs">
  ${FLOORS.map((name) =>
    has(name)
      ? knob(name, { value: given(name) === null ? named?.floors[name] : undefined })
      : nothing,
  )}
  ${has("length") ? picker("length") : nothing}
</div>`;

/** @param {"if" | "then"} side @param {Door.Table | undefined} table */
const filter = (side, table) => html`
  <label class="filter"><b class=${side}>${config.settings[side].label}</b>
    <input type="search" id=${side} list="${side}-items" placeholder="any" autocomplete="off"
      autocapitalize="off" aria-label="${config.settings[side].label} filter" ${showing(setting(side))}
      @input=${(/** @type {Event} */ event) => change({ [side]: fieldOf(event).value })}>
    <datalist id="${side}-items">
      ${table?.suggestions[side].map((name) => html`<option value=${name}></option>`)}
    </datalist>
  </label>`;

/** On a phone, where a step lists no controls, the knobs fold away, except for a task that is about them.
 * @param {Step} step */
function folding(step) {
  const task = currentTask(step);
  const open = state.knobsToggled !== Boolean(task?.check === "thin_rule" || task?.want?.rules);
  return html`<button class="knobs-toggle" aria-expanded=${open}
    @click=${() => update({ knobsToggled: !state.knobsToggled })}>Knobs and filters</button>`;
}

const views = () => tabs("view", (view) => (view === "table" ? toChosenRow() : change({ view })));

/** @param {Door.Table | undefined} table @param {Step} step @param {Offer} offer */
export function knobs(table, step, { listed, has }) {
  const filters = html`<div class="filters">
    ${filter("if", table)} ${filter("then", table)}
    <button class="quiet" @click=${() => change(OPENING)}>Reset</button>
  </div>`;
  return html`
    <div class="controls">
      ${listed ? nothing : folding(step)}
      ${[...FLOORS, "length"].some(has) ? miningKnobs(table?.named, has) : nothing}
      ${has("filters") ? filters : nothing} ${has("views") ? views() : nothing}
    </div>`;
}

/** @param {"rules" | "baskets"} what */
function exportCsv(what) {
  // Closed first, so that progress and Cancel can be reached.
  closeDialog();
  save(ask(`export.${what}`, {}));
}

const moreOptions = () => html`
  <div class="stack">
    ${picker("right")} ${toggle("concise")} ${toggle("measures")}
    ${toggle("evidence")}
    <h3 class="eyebrow">Export as CSV</h3>
    <div class="buttons">
      <button @click=${() => exportCsv("rules")}>All these rules</button>
      <button @click=${() => exportCsv("baskets")}>The baskets</button>
    </div>
  </div>`;

/** @param {Door.Table} table */
const optionLinks = (table) => html`
  <button class="link" title="A confidence floor hides them"
    @click=${() => change({ ...OPENING, confidence: 0, support: table.named.floors.support / 3, sort: "lift", order: "up" })}>
    Pairs that avoid each other
  </button>
  <button class="link" @click=${() => openDialog("More options", moreOptions)}>More options</button>`;

/** @param {Door.Table} table @param {Offer} offer */
export const footer = (table, { has }) => html`
  <div class="table-foot">
    <span id="rule-count" title="Of all the rules that this support and length allow">${table.count}</span>
    ${has("options") ? optionLinks(table) : nothing}
    ${setting("view") === "table" ? pager("page", table, "Pages of rules") : nothing}
  </div>`;
