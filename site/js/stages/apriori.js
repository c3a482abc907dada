/** Apriori on the baskets in use, a frame at a time. */
import { html, nothing } from "lit-html";
import { given, setting } from "../link.js";
import { levelPicture } from "../pictures/levels.js";
import { transport } from "../pictures/transport.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { basketsName } from "../table/controls.js";
import { figure, knob, ruleName, width } from "../widgets.js";

/** Each size of set as a bar of all its possible sets. @param {Door.TracedLevel[]} levels @param {Door.Frame} frame */
const ladder = (levels, frame) => html`
  <ol class="ladder">
    ${levels.map(({ name, possible, totals }, place) => {
      const counted = place < frame.level || (place === frame.level && frame.moment === "counted");
      const parts = counted ? totals : { waiting: totals.kept + totals.rare, never: totals.never };
      return html`<li class=${place === frame.level ? "now" : ""}>
        <b>${name}</b>
        <span class="rung">${
          place > frame.level
            ? nothing
            : Object.entries(parts).map(
                ([fate, count]) =>
                  html`<i class=${fate} style="width: ${width(count / possible)}"></i>`,
              )
        }</span>
        <span>${counted ? `${figure(totals.kept)} kept of ` : ""}${figure(possible)}</span>
      </li>`;
    })}
  </ol>`;

/** @param {Row[]} rules */
const topRules = (rules) => html`
  <ol class="top-rules">${rules.map(
    ({ text }) => html`<li><span>${ruleName(text.antecedent, text.consequent)}</span>
      <span class="soft">lift ${text.lift} · ${text.baskets}</span></li>`,
  )}</ol>`;

/** @param {Step} step */
export function view(step) {
  const reply = live("apriori.run", {});
  const run = reply.last;
  if (!run) return waiting(reply);
  const last = run.frames.length - 1;
  const { now, buttons } = transport(setting("frame"), last);
  const frame = run.frames[now];
  const spoiler = frame.level > 0 ? "spoiler" : "";
  const body = () => html`
    <p class="caption ${spoiler}" aria-live="polite"><b>${now + 1}/${last + 1}</b> ${frame.caption}</p>
    <div class="level ${spoiler}">
      ${frame.moment === "rules" ? topRules(run.rules) : levelPicture(run, frame)}
    </div>
    <div class="apriori-foot">
      ${ladder(run.levels, frame)}
      <p class="running-tally"><b>${figure(frame.counted)}</b> ${frame.counted === 1 ? "set" : "sets"} counted, of ${run.possible} possible</p>
    </div>`;
  return html`
    <div class="card apriori">
      <div class="card-head">
        ${buttons} ${step.text ? nothing : html`<p class="sample">${basketsName(run.named)}</p>`}
        ${knob("support", { value: given("support") === null ? run.named.floors.support : undefined })}
      </div>
      ${reply.error ? waiting(reply) : body()}
    </div>`;
}
