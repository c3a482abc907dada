/** Small pieces that many views share. */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { config } from "./config.js";
import { later } from "./later.js";
import { change, choose, given, sameRule, setting } from "./link.js";
import { redraw } from "./redraw.js";

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** Show a value in a field, except under the fingers of someone typing. @param {unknown} value */
export const showing = (value) =>
  ref((element) => {
    const field = /** @type {HTMLInputElement | undefined} */ (element);
    if (field && field !== document.activeElement) field.value = String(value ?? "");
  });

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} share a width, from 0 to 1 */
export const width = (share) => `${(100 * Math.max(0, Math.min(1, share))).toFixed(1)}%`;

/** @param {string} antecedent @param {string} consequent */
export const ruleName = (antecedent, consequent) =>
  html`<span class="if">${antecedent}</span> → <span class="then">${consequent}</span>`;

/** Lift bars are drawn on a log scale, from 1/this to this. */
const FULL_BAR_LIFT = 4;

/** @param {number} lift */
export function liftBar(lift) {
  const reach = Math.min(1, Math.abs(Math.log(lift) / Math.log(FULL_BAR_LIFT)));
  return html`<i class="lift-bar ${lift < 1 ? "below" : ""}" style="--value: ${width(reach / 2)}"></i>`;
}

const LONG_LIST = 60;

/** A drop-down that chooses a rule. @param {Door.RuleChoice[]} choices @param {Door.Sides} shown */
export function rulePicker(choices, shown) {
  const place = choices.findIndex((choice) => sameRule(choice, shown));
  const options = () => html`
    ${place < 0 ? html`<option disabled .selected=${live(true)}>Choose a rule</option>` : nothing}
    ${choices.map(({ label }, at) => html`<option value=${at} .selected=${live(at === place)}>${label}</option>`)}`;
  return html`<select class="rule-picker" aria-label="Rule"
    @change=${(/** @type {Event} */ event) => choose(choices[Number(fieldOf(event).value)])}>
    ${later([choices, place], options, choices.length < LONG_LIST || place >= 0)}
  </select>`;
}

/** A box to type a setting in. Shares are typed as percents.
 * @param {string} name @param {number} value */
export function numberBox(name, value) {
  const { kind, low, high, label } = config.settings[name];
  const scale = kind === "share" ? 100 : 1;
  const tidy = (/** @type {number} */ number) => Number(number.toPrecision(12));
  /** @param {Event} event */
  const typed = (event) => {
    const box = fieldOf(event);
    if (box.checkValidity()) change({ [name]: tidy(box.valueAsNumber / scale) });
  };
  return html`<input type="number" id=${name} required inputmode="decimal"
    aria-label=${kind === "share" ? `${label}, percent` : label}
    min=${tidy(low * scale)} max=${high * scale} step=${kind === "whole" ? 1 : "any"}
    ${showing(tidy(value * scale))} @input=${typed} @blur=${() => redraw()}
    @change=${(/** @type {Event} */ event) => fieldOf(event).reportValidity()}>`;
}

/** After a drag or a click, the presenter's arrow keys go back to the slides. */
export const released = () =>
  given("present") && setTimeout(() => /** @type {HTMLElement} */ (document.activeElement).blur());

/** A slider and a box for one setting.
 * @param {string} name
 * @param {{value?: number, stops?: number[]}} [options] */
export function knob(name, options = {}) {
  const { kind, label } = config.settings[name];
  const { value = setting(name), stops = config.settings[name].stops } = options;
  const distances = stops.map((stop) => Math.abs(stop - value));
  const nearest = distances.indexOf(Math.min(...distances));
  /** @param {Event} event */
  const slid = (event) => change({ [name]: stops[fieldOf(event).valueAsNumber] });
  return html`
    <div class="knob" data-knob=${name}>
      <label for=${name}>${label}</label>
      <span class="reading">${numberBox(name, value)}${kind === "share" ? "%" : nothing}</span>
      <input type="range" aria-label="${label} slider" min="0" max=${stops.length - 1}
        aria-valuetext=${kind === "share" ? `${Number((value * 100).toPrecision(6))}%` : value}
        style="--filled: ${width(nearest / (stops.length - 1))}"
        .value=${String(nearest)} @input=${slid} @pointerup=${released}>
    </div>`;
}

/** A drop-down for one setting. @param {string} name */
export function picker(name) {
  const { label, choices } = config.settings[name];
  return html`
    <label class="picker">${label}
      <select id=${name}
        @change=${(/** @type {Event} */ event) => change({ [name]: fieldOf(event).value })}>
        ${choices.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${value === setting(name)}>${text}</option>`,
        )}
      </select>
    </label>`;
}

/** A row of buttons for one setting. @param {string} name @param {(value: string) => void} [pick] */
export function tabs(name, pick = (value) => change({ [name]: value })) {
  const { label, choices } = config.settings[name];
  return html`<div class="tabs" role="group" aria-label=${label}>
    ${choices.map(
      ([value, text]) => html`<button aria-pressed=${setting(name) === value}
        @click=${() => pick(value)}>${text}</button>`,
    )}
  </div>`;
}

/** A column's heading, which sorts by it: names from A, and figures from the highest.
 * @param {Door.Heading} heading @param {[string, string]} settings those of the column and the order
 * @param {{sort: string, order: string}} shown how the rows on screen are sorted */
export function sortHeading({ name, label, short, meaning }, [by, order], shown) {
  const sorted = shown.sort === name;
  const [first, second] = /(ent|items)$/.test(name) ? ["up", "down"] : ["down", "up"];
  const sort = () => {
    const again = setting(by) === name && setting(order) === first;
    change({ [by]: name, [order]: again ? second : first });
  };
  const direction = shown.order === "up" ? "ascending" : "descending";
  return html`<th scope="col" class=${name} aria-sort=${sorted ? direction : "none"}>
    <button title=${meaning} aria-label=${label} data-short=${short} @click=${sort}><span>${label}</span></button>
  </th>`;
}

/** @param {string} name the setting @param {{page: number, pages: number}} place @param {string} label */
export function pager(name, { page, pages }, label) {
  /** @param {number} to @param {string} text */
  const turn = (to, text) => {
    const exists = to >= 1 && to <= pages;
    return html`<button class="quiet" aria-disabled=${!exists}
      @click=${() => exists && change({ [name]: to })}>${text}</button>`;
  };
  if (pages < 2) return nothing;
  return html`<nav class="pager" aria-label=${label}>
    ${turn(page - 1, "Previous")} ${figure(page)} of ${figure(pages)} ${turn(page + 1, "Next")}
  </nav>`;
}

/** A tick box for one setting. @param {string} name */
export const toggle = (name) => html`
  <label class="toggle">
    <input type="checkbox" id=${name} .checked=${setting(name)}
      @change=${(/** @type {Event} */ event) => change({ [name]: fieldOf(event).checked })}>
    ${config.settings[name].label}
  </label>`;

/** @type {{title: string, body: () => unknown} | null} */
let dialog = null;

/** @param {string} title @param {() => unknown} body */
export function openDialog(title, body) {
  closeDialog();
  dialog = { title, body };
  redraw(() => document.querySelector("dialog")?.showModal());
}

export const closeDialog = () => document.querySelector("dialog")?.close();

addEventListener("popstate", closeDialog);

export function dialogView() {
  /** @param {Event} event */
  const closed = (event) => {
    if (!(/** @type {HTMLDialogElement} */ (event.currentTarget).open)) dialog = null;
    redraw();
  };
  /** @param {Event} event */
  const clicked = ({ target, currentTarget }) => {
    const leaves = /** @type {Element} */ (target).closest("a[href^='#']:not([data-term])");
    if (leaves || target === currentTarget) closeDialog();
  };
  return html`
    <dialog aria-labelledby="dialog-title" @close=${closed} @click=${clicked}>
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id="dialog-title">${dialog?.title}</h2>
          <button @click=${closeDialog}>Close</button>
        </div>
        ${dialog?.body()}
      </div>
    </dialog>`;
}

/** Hand the student a file. Its name says what kind it is. @param {Door.SavedFile} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
