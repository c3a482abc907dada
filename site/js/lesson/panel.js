/** The lesson's panel: a step's few sentences, its current question, and the way onward. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { config } from "../config.js";
import { presenting, slide } from "../link.js";
import { best } from "../progress/standing.js";
import { recall } from "../progress/store.js";
import { live } from "../python/live.js";
import { afterDraw } from "../redraw.js";
import { answerOnShow, currentAttempts, currentTask, keyOf, pickedFor } from "./answers.js";
import { objectives } from "./contents.js";
import { ONE_COLUMN } from "./dock.js";
import { fitPanel } from "./fit.js";
import {
  currentRoute,
  findRoute,
  findStep,
  hrefOf,
  hrefOfTask,
  neighbour,
  sequence,
} from "./outline.js";
import { presenterButtons } from "./presenter.js";
import { prose } from "./prose.js";
import { savePrompt } from "./saving.js";
import { taskView } from "./task.js";

/** @param {Step} step @param {Task | undefined} current */
const questionLinks = (step, current) => html`
  <nav class="questions" aria-label="Questions">
    ${step.task.map((task, place) => {
      const { done, earned } = best(currentAttempts(step, task)) ?? {};
      return html`<a href=${hrefOfTask(task.id)} class=${earned ? "done" : done ? "seen" : ""}
        aria-label="Question ${place + 1}${done ? ", done" : ""}"
        aria-current=${task === current ? "step" : nothing}>${earned ? "✓" : place + 1}</a>`;
    })}
  </nav>`;

/** @param {StepOutline} outline @param {Step} step @param {Task | undefined} task */
function onward(outline, step, task) {
  const [previous, next] = [neighbour(outline, -1), neighbour(outline, 1)];
  const place =
    outline === sequence(config.routes[0])[0] ? findStep(recall("place") ?? null) : undefined;
  const nextTask = task && step.task[step.task.indexOf(task) + 1];
  const previousTask = task && step.task[step.task.indexOf(task) - 1];
  const back = previousTask ? hrefOfTask(previousTask.id) : previous && hrefOf(previous);
  const ready = !task || answerOnShow(step, task)?.done;
  const forward = nextTask
    ? { href: hrefOfTask(nextTask.id), label: "Next question" }
    : next && { href: hrefOf(next), label: `Next: ${next.title}` };
  return html`
    ${back ? html`<a class="button quiet" href=${back}>Back</a>` : nothing}
    ${place ? html`<a class="button quiet" href=${hrefOf(place, undefined, findRoute(recall("route")))} title=${place.title}>Resume</a>` : nothing}
    ${forward ? html`<a class="button next ${ready ? "primary" : ""}" href=${forward.href}>${forward.label}</a>` : nothing}`;
}

/** What the route teaches: in full where there is room, and folded beside a question or on a phone.
 * @param {Step} step */
function aims(step) {
  const list = objectives(currentRoute());
  if (list === nothing || !(step.task.length || ONE_COLUMN.matches)) return list;
  if (presenting()) return nothing;
  return html`<details class="more"><summary>What you will learn</summary>${list}</details>`;
}

/** @param {Chapter} chapter @param {StepOutline} outline @param {Step} step */
export function panel(chapter, outline, step) {
  const names = [...new Set([step, ...step.task].flatMap((part) => part.facts))];
  const facts =
    live("lesson.facts", {
      names,
      picked: pickedFor(
        step,
        step.task.find((task) => task.follows),
      ),
    }).value ?? {};
  const task = currentTask(step);
  if (presenting()) afterDraw(() => fitPanel(`${task?.id}/${slide()}`));
  const steps = sequence();
  const place = `${currentRoute().title} · ${steps.indexOf(outline) + 1} of ${steps.length}`;
  return html`
    <section class="panel" aria-labelledby="step-title">
      <div class="panel-body" tabindex=${presenting() ? nothing : 0} role="group" aria-label="Lesson text">
        <div class="panel-head">
          <p class="eyebrow">${chapter.tools ? chapter.title : place}</p>
          ${step.task.length > 1 ? questionLinks(step, task) : nothing}
        </div>
        <h1 id="step-title" tabindex="-1">${step.title}
          ${outline.selfStudy && !currentRoute().set ? html`<span class="tag">Self-study</span>` : nothing}</h1>
        <div class="prose">${prose(step.text, facts)}</div>
        ${outline === steps[0] ? aims(step) : nothing}
        ${task ? keyed(keyOf(step, task), taskView({ step, task, facts, answer: answerOnShow(step, task) })) : nothing}
        ${outline.selfStudy && task && answerOnShow(step, task)?.done ? savePrompt() : nothing}
        ${
          step.more && !presenting()
            ? html`<details class="more"><summary>Go deeper</summary>
                <div class="prose">${prose(step.more, facts)}</div>
              </details>`
            : nothing
        }
      </div>
      <nav class="onward" aria-label="Lesson">
        ${presenting() ? presenterButtons() : onward(outline, step, task)}
      </nav>
    </section>`;
}
