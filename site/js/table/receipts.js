/** The receipts themselves. */
import { html, nothing } from "lit-html";
import { noteDeed } from "../lesson/deeds.js";
import { setting } from "../link.js";
import { CHOSEN, live } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { viewState } from "../redraw.js";
import { figure, openDialog } from "../widgets.js";
import { groupNames } from "./marks.js";

const [state, update] = viewState({ group: /** @type {string | null} */ (null), page: 0 });

/** @param {{number: number, items: string[]}} receipt @param {string} shop */
function receipt({ number, items }, shop) {
  /** @param {string} item */
  const side = (item) =>
    setting("a").includes(item) ? "if" : setting("c").includes(item) ? "then" : "";
  return html`<li class="receipt">
    <p><b>${shop}</b> <span>No. ${number}</span></p>
    <ul>${items.map((item) => html`<li class=${side(item)}>${item}</li>`)}</ul>
  </li>`;
}

/** @param {string | null} group one of the chosen rule's four groups, or null for every basket */
export function receiptsView(group) {
  const reply = live("evidence.receipts", { args: { group, page: state.page }, uses: CHOSEN });
  if (!reply.value || reply.error) return waiting(reply);
  const { receipts, first, total, more, name } = reply.value;
  /** @param {number} by @param {boolean} exists @param {string} label */
  const turn = (by, exists, label) => html`<button aria-disabled=${!exists}
    @click=${() => exists && update({ page: state.page + by })}>${label}</button>`;
  return html`
    <ul class="receipts">${receipts.map((/** @type {any} */ each) => receipt(each, name))}</ul>
    <div class="buttons receipts-foot">
      <span role="status">${
        total
          ? `Receipts ${figure(first)} to ${figure(first + receipts.length - 1)} of ${figure(total)}`
          : "No receipts here."
      }</span>
      ${turn(-1, state.page > 0, "Earlier")} ${turn(1, more, "More receipts")}
    </div>`;
}

/** @param {import("../types").Evidence} [rule] */
export function openReceipts(rule) {
  noteDeed("receipts");
  update({ group: rule ? "both" : null, page: 0 });
  const groups = () =>
    rule
      ? html`<div class="tabs" role="group" aria-label="Which receipts">
          ${Object.entries(groupNames(rule)).map(
            ([group, label]) => html`<button aria-pressed=${state.group === group}
              @click=${() => update({ group, page: 0 })}>${figure(rule.groups[group])} ${label}</button>`,
          )}
        </div>`
      : nothing;
  openDialog("Receipts", () => html`${groups()} ${receiptsView(state.group)}`);
}
