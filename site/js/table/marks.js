/** The picture of a rule: a mark for each basket, and each number as a fraction of those marks. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { figure, width } from "../widgets.js";

/** @typedef {import("../types").Evidence} Evidence */

const GROUPS = ["both", "if-only", "then-only", "neither"];
const PITCH = 10;
const GAP = 7;

/** @param {Evidence} rule @returns {Record<string, string>} */
export const groupNames = ({ text }) => ({
  both: "both",
  "if-only": `${text.antecedent} only`,
  "then-only": `${text.consequent} only`,
  neither: "neither",
});

/** Stack the four groups side by side. A mark keeps its element, so it travels when it regroups.
 * @param {number[]} marks */
function drawMarks(marks) {
  const rows = marks.length <= 120 ? 5 : marks.length <= 250 ? 8 : 11;
  const lefts = [0];
  for (const [group] of GROUPS.entries()) {
    const columns = Math.ceil(marks.filter((mark) => mark === group).length / rows);
    lefts.push(lefts[group] + columns * PITCH + (columns ? GAP : 0));
  }
  const placed = [0, 0, 0, 0];
  const circles = marks.map((group) => {
    const place = placed[group]++;
    const x = lefts[group] + PITCH * Math.floor(place / rows);
    return svg`<circle class=${GROUPS[group]} r="3.4"
      style="transform: translate(${x}px, ${PITCH * (place % rows)}px)" />`;
  });
  // Room for the widest arrangement, so that the marks keep their size as they move.
  const widest = (Math.max(20, Math.ceil(marks.length / rows)) + 3) * PITCH + 3 * GAP;
  return html`<svg aria-hidden="true" viewBox="${-PITCH / 2} ${-PITCH / 2} ${widest} ${rows * PITCH}"
    preserveAspectRatio="xMinYMid">${circles}</svg>`;
}

/** @param {string} group */
const key = (group) =>
  html`<svg class="key" aria-hidden="true" viewBox="-5 -5 10 10"><circle class=${group} r="3.4" /></svg>`;

/** @param {Evidence} rule */
export const marks = (rule) => html`
  <figure class="marks">
    ${guard([rule.marks], () => drawMarks(rule.marks))}
    <figcaption>
      ${Object.entries(groupNames(rule)).map(
        ([group, name]) =>
          html`<span>${key(group)} <b>${figure(rule.groups[group])}</b> ${name}</span>`,
      )}
      ${rule.per_mark > 1 ? html`<span>A mark is about ${figure(rule.per_mark)} baskets</span>` : nothing}
    </figcaption>
  </figure>`;

/** @param {Evidence} rule */
export function fractions(rule) {
  const { text, groups } = rule;
  const both = html`${text.count} ${key("both")}`;
  const thenCount = figure(groups.both + groups["then-only"]);
  const parts = [
    ["support", "Support", both, html`${figure(rule.total)} <small>all</small>`],
    [
      "confidence",
      "Confidence",
      both,
      html`${figure(rule.if_count)} ${key("both")}${key("if-only")}`,
    ],
    [
      "base_rate",
      "Base rate",
      html`${thenCount} ${key("both")}${key("then-only")}`,
      html`${figure(rule.total)} <small>all</small>`,
    ],
    ["lift", "Lift", text.confidence, text.base_rate],
  ];
  return html`<div class="fractions">
    ${parts.map(([name, label, top, bottom]) => {
      const measure = String(name);
      return html`<button class="fraction ${measure} ${measure === "lift" ? rule.pull : ""}">
        <span class="eyebrow">${label}</span>
        <span class="division spoiler">
          <span>${top}</span><span class="visually-hidden">over</span><span>${bottom}</span>
        </span>
        <b class="spoiler">${text[measure]}</b>
      </button>`;
    })}
  </div>`;
}

/** Confidence drawn against the base rate. @param {Evidence} rule */
export const comparison = ({ text, confidence, base_rate }) => html`
  <div class="comparison spoiler" role="img"
    aria-label="${text.consequent} is in ${text.confidence} of IF baskets and ${text.base_rate} of all baskets">
    <span>With <b class="if">IF</b></span><i style="--value: ${width(confidence)}"></i><b>${text.confidence}</b>
    <span>Any basket</span><i class="base" style="--value: ${width(base_rate)}"></i><b>${text.base_rate}</b>
  </div>`;
