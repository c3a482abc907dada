/** How the file was understood, or the question or the fault that stands in the way. */
import { html, nothing } from "lit-html";
import { figure } from "../widgets.js";
import { choicesView, guessAgain, sheetView } from "./choices.js";
import { choose, downloadDropped, own, showRules, turnTo, undo } from "./file.js";
import { itemsView, rulings, suspectsView } from "./items.js";
import { keepSwitch } from "./keeping.js";

/** @typedef {import("./file.js").Draft} Draft @typedef {import("./file.js").Preview} Preview */

const SHOWN_CASES = 4;

const toDropped = () => document.getElementById("own-dropped")?.focus();

/** @param {Door.Understood} preview */
const tally = ({ tally: [baskets, items, origin], lines_dropped }) => html`<p class="own-tally">
  <strong>${baskets}</strong> and <strong>${items}</strong> <span class="soft">from ${origin}.</span>
  ${lines_dropped ? html`<button class="link" @click=${toDropped}>${lines_dropped} dropped</button>` : nothing}
</p>`;

/** @param {Draft} draft @param {Preview | null} preview */
function head(draft, preview) {
  return html`<div class="own-head">
    <div>
      <h2 id="own-heading" tabindex="-1">${draft.source.name}</h2>
      ${preview?.kind === "understood" ? [tally(preview), keepSwitch(draft)] : nothing}
    </div>
    <div class="buttons">
      <button @click=${() => turnTo(null)}>Another file</button>
      ${preview?.kind === "understood" ? html`<button class="primary" @click=${showRules}>Show the rules</button>` : nothing}
    </div>
  </div>`;
}

/** @param {import("./file.js").Choices} choices @param {string} label @param {string} about */
const undoButton = (choices, label, about) =>
  Object.keys(choices).length
    ? html`<button class="link small" title=${about} @click=${() => undo(choices)}>${label}</button>`
    : nothing;

/** A long list of columns or names is folded away. @param {Door.Note} change */
function changeNote({ text, cases, undo }) {
  const list = cases.join(", ");
  const said =
    cases.length > SHOWN_CASES
      ? html`<details><summary>${text}: ${cases.slice(0, SHOWN_CASES).join(", ")} and
          ${figure(cases.length - SHOWN_CASES)} more</summary><p>${list}.</p></details>`
      : html`<span>${text}${list ? `: ${list}.` : ""}</span>`;
  return html`<div class="own-note">${said} ${undoButton(undo, "Undo", text)}</div>`;
}

/** @param {Door.Understood | Door.Question | Door.Unreadable} preview @param {string} title */
const reading = (preview, title) => html`
  <section class="card own-reading" aria-labelledby="own-reading">
    <div class="own-title"><h3 id="own-reading" class="display">${title}</h3> ${guessAgain()}</div>
    ${preview.kind === "understood" ? html`<p class="soft small">${preview.why}</p> ${preview.notes.map(changeNote)}` : nothing}
    ${sheetView(preview.sheet)} ${choicesView(preview)}
    ${preview.kind === "understood" ? nothing : rulings()}
  </section>`;

/** @param {[string[], number]} basket @param {number} place */
const receipt = ([items, more], place) => html`<li class="receipt">
  <p><span>No. ${place + 1}</span></p>
  <ul>
    ${items.map((item) => html`<li>${item}</li>`)}
    ${more || !items.length ? html`<li class="soft">${more ? `and ${figure(more)} more` : "(empty)"}</li>` : nothing}
  </ul>
</li>`;

/** @param {Door.DroppedLines} entry */
const droppedEntry = ({ summary, reason, lines, samples, undo: choices }) => html`<li>
  <details>
    <summary><b>${summary}:</b> ${reason}</summary>
    <p class="small">Line numbers: ${lines}.</p>
    <ul class="samples">
      ${samples.map(([line, text]) => html`<li><span class="soft">${line}</span> ${text}</li>`)}
    </ul>
  </details>
  ${undoButton(choices, choices.keep ? `Keep “${choices.keep}” as an item` : "Keep such lines", reason)}
</li>`;

/** @param {Door.Understood} preview */
const dropped = ({ dropped }) => html`
  <section class="card own-dropped" aria-labelledby="own-dropped">
    <div class="own-title">
      <h3 id="own-dropped" class="display" tabindex="-1">${dropped.length ? "Lines dropped" : "No line was dropped"}</h3>
      ${dropped.length ? html`<button class="link small" @click=${downloadDropped}>Download them all</button>` : nothing}
    </div>
    ${dropped.length ? html`<ul class="dropped">${dropped.map(droppedEntry)}</ul>` : nothing}
  </section>`;

/** @param {Door.Understood} preview */
const understood = (preview) => html`
  ${suspectsView(preview.suspects)}
  <div class="own-columns">
    <div class="stack">
      ${reading(preview, "How it was read")}
      <section class="card" aria-labelledby="own-baskets">
        <h3 id="own-baskets" class="display">The first baskets</h3>
        <ul class="receipts">${preview.first_baskets.map(receipt)}</ul>
      </section>
    </div>
    ${itemsView(preview)}
  </div>
  ${dropped(preview)}`;

/** @param {Door.Answer} answer @param {number} place */
const answerCard = ({ label, choices, example: [gives, ...baskets] }, place) => html`<li>
  <button aria-describedby="answer-${place}" @click=${() => choose(choices)}>${label}</button>
  <div id="answer-${place}">
    <p class="soft small">${gives}</p>
    <ul>${baskets.map((basket) => html`<li>${basket}</li>`)}</ul>
  </div>
</li>`;

/** @param {Door.Question} preview */
const question = ({ question, answers }) => html`
  <section class="own-question" aria-labelledby="own-question">
    <p class="eyebrow">One question before the rules</p>
    <h3 id="own-question" class="display" aria-live="polite">${question}</h3>
    <ul class="answers">${answers.map(answerCard)}</ul>
  </section>`;

/** @param {Draft} draft @param {string} message @param {Door.Refusal["code"]} [code] */
function fault(draft, message, code = "input") {
  const { lastGood } = own;
  const cancelled = code === "cancelled";
  const back =
    lastGood?.source === draft.source
      ? "Undo that change"
      : `Back to the preview of ${lastGood?.source.name}`;
  return html`<div class="feedback own-fault ${cancelled ? "" : "wrong"}">
    <strong>${cancelled ? "Reading cancelled" : "No baskets yet"}</strong>
    <p role="alert">${cancelled ? "The file is still here, and nothing else has changed." : message}</p>
    <div class="buttons">
      ${cancelled || code === "failed" ? html`<button class="primary" @click=${() => choose({})}>Read it again</button>` : nothing}
      ${lastGood && lastGood !== draft ? html`<button @click=${() => turnTo(lastGood)}>${back}</button>` : nothing}
    </div>
  </div>`;
}

/** @param {Draft} draft @param {Preview | null} preview */
function body(draft, preview) {
  if (!preview) return html`<div class="waiting"><p class="display">Reading…</p></div>`;
  if (preview.kind === "understood") return understood(preview);
  if (preview.kind === "stopped") return fault(draft, preview.error.message, preview.error.code);
  return html`
    ${preview.kind === "question" ? question(preview) : fault(draft, preview.fault)}
    ${preview.controls.length ? reading(preview, preview.sheet ? "What the file holds" : "Try reading it another way") : nothing}`;
}

/** @param {Draft} draft */
export const previewOf = (draft) => html`${head(draft, own.preview)} ${body(draft, own.preview)}`;
