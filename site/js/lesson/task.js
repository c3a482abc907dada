/** One question: its prompt, control, hints and feedback. */
import { html, nothing } from "lit-html";
import { inGroup } from "../config.js";
import { change, presenting, settingPairs } from "../link.js";
import { announce } from "../notices.js";
import { classSeed } from "../progress/class.js";
import { hintsNote } from "../progress/names.js";
import { answerOf, best, resultInWords } from "../progress/standing.js";
import { keep, recall, record } from "../progress/store.js";
import { live } from "../python/live.js";
import { redraw } from "../redraw.js";
import {
  answering,
  attemptsAt,
  currentAttempts,
  keyOf,
  onOtherFigures,
  pickedFor,
  pickFor,
  reveal,
  setAnswering,
  submit,
  whyOutdated,
} from "./answers.js";
import { isDocked } from "./dock.js";
import { draft, INPUTS, options, rivalDrafts } from "./inputs.js";
import { hrefOfTask } from "./outline.js";
import { prose } from "./prose.js";

/** @typedef {import("./inputs.js").Asked} Asked */

/** @param {Asked} asked */
function feedback({ step, task, answer, facts }) {
  const { key, text } = answering.problem;
  if (text && key === keyOf(step, task)) {
    return html`<div class="feedback wrong" tabindex="-1"><p>${text}</p></div>`;
  }
  if (!answer) return nothing;
  const ownSeed = (answer.on.seed ?? classSeed()) !== classSeed();
  const strayed = ownSeed && answer.verdict === "wrong" && task.input === "number" && task.rule;
  const headings = {
    right: answer.result === "predicted" ? "Good call." : "That's right.",
    wrong: task.tag ? "Not this time." : task.predict ? "A common guess." : "Not yet.",
    saved: "Saved.",
    shown: "The answer",
  };
  return html`
    <div class="feedback ${answer.verdict}" tabindex="-1">
      ${presenting() ? nothing : html`<strong>${headings[answer.verdict]}</strong>`}
      ${answer.verdict === "wrong" ? prose(task.feedback[answer.mistake], { ...facts, ...answer.facts }) : nothing}
      ${strayed ? html`<p class="small">These are not the class baskets, so your figures differ from the room's.</p>` : nothing}
      ${answer.done && answer.model ? html`<p class="model"><b>A model answer</b>${answer.model}</p>` : nothing}
      ${answer.done && !(presenting() && answer.model) ? prose(task.explain, { ...facts, ...answer.facts }) : nothing}
    </div>`;
}

/** Offer to undo the knobs when they hide the rule that the task is about. @param {Asked} asked */
function wayBack({ step, task }) {
  // The opening table hides nothing, unless the student's own pick came from further down.
  if (!settingPairs(inGroup("knob")).length && task.rule !== "picked") return nothing;
  const { value } = live("lesson.way_back", { task, picked: pickedFor(step, task) });
  if (!value) return nothing;
  return html`<p class="way-back">
    The knobs or filters hide a rule that you need.
    <button type="button" class="link" @click=${() => change(value)}>Bring it back</button>
  </p>`;
}

/** A double tap is one answer. @param {MouseEvent} event */
const onlyOnce = (event) => event.detail > 1 && event.preventDefault();

/** @param {Asked} asked */
function unanswered(asked) {
  const { step, task, facts } = asked;
  const { view, button } = INPUTS[task.input];
  const hintsName = hintsNote(keyOf(step, task));
  const hints = Number(recall(hintsName) ?? 0);
  const nextHint = () => {
    keep(hintsName, String(hints + 1));
    redraw(() => announce(document.querySelector(".hints li:last-child")?.textContent ?? ""));
  };
  return html`
    ${view(asked)} ${rivalDrafts(asked)}
    ${task.input === "choice" ? nothing : wayBack(asked)}
    <div class="buttons">
      ${button ? html`<button class="primary" @click=${onlyOnce}>${button}</button>` : nothing}
      ${
        task.hints.length
          ? html`<button type="button" class="quiet" aria-disabled=${hints >= task.hints.length}
              @click=${() => hints < task.hints.length && nextHint()}>
              ${hints && hints < task.hints.length ? "Next hint" : "Hint"}
            </button>`
          : nothing
      }
      ${
        task.predict
          ? nothing
          : html`<button type="button" class="quiet" @click=${() => reveal(step, task)}>Show answer</button>`
      }
    </div>
    ${feedback(asked)}
    <ol class="hints">${task.hints.slice(0, hints).map((hint) => html`<li>${prose(hint, facts)}</li>`)}</ol>`;
}

/** @param {Asked} asked */
function answered(asked) {
  const { step, task, answer } = asked;
  const written = ["subject", "body"]
    .map((field) => draft(asked, field))
    .join("\n")
    .trim();
  const again = () => {
    setAnswering({ reopened: { key: keyOf(step, task), at: record().now() } });
    redraw(() => /** @type {HTMLElement} */ (document.querySelector(".task")).focus());
  };
  const rivals = rivalDrafts(asked);
  const contested = rivals.some((chooser) => chooser !== nothing);
  const words = answer?.model ? !contested && written : task.input !== "blanks" && answer?.words;
  return html`
    ${task.input === "choice" ? options(asked) : nothing}
    ${words ? html`<p class="given">${words}</p>` : nothing} ${rivals}
    ${feedback(asked)}
    <p class="again" ?hidden=${task.tag}>
      <button type="button" class="link" @click=${again}>${answer?.model ? "Edit my answer" : "Try it again"}</button>
    </p>`;
}

/** The answer that counts, where it is not the one on show. @param {Asked} asked */
function earlier({ step, task, answer }) {
  const counted = best(currentAttempts(step, task).filter(({ done }) => done));
  if (counted && counted.result !== (answer?.result ?? "open")) {
    return html`<p class="earlier">Your sheet keeps your earlier result: ${resultInWords(counted)}.</p>`;
  }
  const other = answer?.done ? undefined : best(attemptsAt(step, task).filter(({ done }) => done));
  if (!other) return nothing;
  return html`<details class="earlier">
    <summary>You answered this before, but ${whyOutdated(step, task, other) || onOtherFigures(other)}. That answer is kept.</summary>
    <p>${other.asked} ${other.about ? `(${other.about})` : nothing}</p>
    <p><b>${answerOf(other)}</b> · ${resultInWords(other)}</p>
  </details>`;
}

/** @param {Task} task */
const pickFirst = (task) => html`
  <p class="way-back">Pick a rule first, from these baskets. This question is about it.
    <a href=${hrefOfTask(`${task.follows}`)}>Go and pick one</a></p>`;

/** @param {Asked} today */
export function taskView(today) {
  const { step, task, facts } = today;
  // A shop that was republished can give other figures for the same seed.
  const kept = Object.entries(today.answer?.facts ?? {}).filter(
    ([name]) => !/^(picked|slip)\./.test(name),
  );
  const asked = kept.some(([name, fact]) => (facts[name] ?? fact) !== fact)
    ? { ...today, answer: undefined }
    : today;
  const unpicked = task.follows && !presenting() && !pickFor(step, task);
  /** @param {Event} event */
  const send = (event) => {
    event.preventDefault();
    submit(step, task, INPUTS[task.input].value?.(asked));
  };
  const body = () => {
    if (unpicked) return html`${pickFirst(task)} ${earlier(asked)}`;
    if (!presenting())
      return html`${asked.answer?.done ? answered(asked) : unanswered(asked)} ${earlier(asked)}`;
    return html`
      ${task.input === "choice" ? options(asked, true) : nothing}
      ${task.input === "deeds" ? INPUTS.deeds.view(asked) : nothing}
      ${feedback(asked)}`;
  };
  return html`
    <form class="task ${isDocked(step, task) ? "docked" : ""}" data-task=${task.id} tabindex="-1" aria-labelledby="ask" @submit=${send}>
      <div class="ask" id="ask">
        ${task.predict ? html`<span class="tag">${task.tag ?? "Predict"}</span>` : nothing}${unpicked ? "Which rule is yours?" : prose(task.ask, facts)}
      </div>
      ${body()}
    </form>`;
}
