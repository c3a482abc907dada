/** The picture of a rule: a mark for each basket, and each number as a fraction of those marks. */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { blank } from "../lesson/held-back.js";
import { afterDraw } from "../redraw.js";
import { figure, width } from "../widgets.js";
import { travel } from "./travel.js";

const GROUPS = ["both", "if-only", "then-only", "neither"];
const RADII = [3.4, 3.4, 3.4, 2];
const PITCH = 10;
const GAP = 7;
const LONGEST_NAMED_RULE = 40;

/** @param {Door.Breakdown} rule @returns {Record<string, string>} */
export function groupNames({ text }) {
  const named = text.rule.length <= LONGEST_NAMED_RULE;
  return {
    both: "both",
    "if-only": `${named ? text.antecedent : "IF"} only`,
    "then-only": `${named ? text.consequent : "THEN"} only`,
    neither: "neither",
  };
}

/** Stack the four groups side by side. A mark keeps its number, so it travels when it regroups.
 * @param {number[]} marks */
function drawMarks(marks) {
  const rows = marks.length <= 120 ? 5 : marks.length <= 250 ? 8 : 11;
  const lefts = [0];
  for (const [group] of GROUPS.entries()) {
    const columns = Math.ceil(marks.filter((mark) => mark === group).length / rows);
    lefts.push(lefts[group] + columns * PITCH + (columns ? GAP : 0));
  }
  const placed = [0, 0, 0, 0];
  const places = marks.map((group) => {
    const place = placed[group]++;
    return [lefts[group] + PITCH * Math.floor(place / rows), PITCH * (place % rows)];
  });
  const paths = GROUPS.map((group) => svg`<path class=${group} />`);
  // Room for the widest arrangement, so that the marks keep their size as they move.
  const widest = (Math.max(20, Math.ceil(marks.length / rows)) + 3) * PITCH + 3 * GAP;
  return html`<svg aria-hidden="true" viewBox="${-PITCH / 2} ${-PITCH / 2} ${widest} ${rows * PITCH}"
    preserveAspectRatio="xMinYMid" ${ref((picture) => picture && afterDraw(() => travel(picture, marks, places, RADII)))}>${paths}</svg>`;
}

/** @param {string} group */
const key = (group) =>
  html`<svg class="key" aria-hidden="true" viewBox="-5 -5 10 10"><circle class=${group} r="3.4" /></svg>`;

/** @typedef {import("../lesson/held-back.js").Held} Held */

/** The lesson's name for each group's count. @type {Record<string, string>} */
const COUNTS = { both: "count", "if-only": "if_only", "then-only": "then_only" };

/** @param {Door.Breakdown} rule @param {Held} [held] */
export const marks = (rule, held) => html`
  <figure class="marks">
    ${guard([rule.marks], () => drawMarks(rule.marks))}
    <figcaption>
      ${Object.entries(groupNames(rule)).map(
        ([group, name]) =>
          html`<span>${key(group)} <b>${held?.figures.includes(COUNTS[group]) ? blank : figure(rule.groups[group])}</b> ${name}</span>`,
      )}
      ${rule.scale ? html`<span class="soft">${rule.scale}</span>` : nothing}
    </figcaption>
  </figure>`;

/** A measure, unless it is held back. @param {Door.Breakdown} rule @param {Held} held
 * @param {keyof Door.RuleText} measure */
const shown = ({ text }, held, measure) =>
  held.results || held.figures.includes(measure) ? blank : text[measure];

/** @param {Door.Breakdown} rule @param {Held} held */
export function fractions(rule, held) {
  const { text } = rule;
  const both = html`${text.count} ${key("both")}`;
  /** @type {[keyof Door.RuleText, string, unknown, unknown][]} */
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
      html`${figure(rule.then_count)} ${key("both")}${key("then-only")}`,
      html`${figure(rule.total)} <small>all</small>`,
    ],
    ["lift", "Lift", shown(rule, held, "confidence"), shown(rule, held, "base_rate")],
  ];
  return html`<div class="fractions">
    ${parts.map(
      ([
        measure,
        label,
        top,
        bottom,
      ]) => html`<button class="fraction ${measure} ${measure === "lift" && !held.results ? rule.pull : ""}">
        <span class="eyebrow">${label}</span>
        <span class="division">
          <span>${top}</span><span class="visually-hidden">over</span><span>${bottom}</span>
        </span>
        <b>${shown(rule, held, measure)}</b>
      </button>`,
    )}
  </div>`;
}

/** Confidence drawn against the base rate. @param {Door.Breakdown} rule @param {Held} held */
export function comparison(rule, held) {
  /** @param {"confidence" | "base_rate"} measure */
  const bar = (measure) => {
    const reading = shown(rule, held, measure);
    return html`<i class=${measure} style="--value: ${width(reading === blank ? 0 : rule[measure])}"></i><b>${reading}</b>`;
  };
  return html`
    <div class="comparison" role="group" aria-label="How often baskets hold ${rule.text.consequent}">
      <span>With <b class="if">IF</b></span>${bar("confidence")}
      <span>Any basket</span>${bar("base_rate")}
    </div>`;
}
