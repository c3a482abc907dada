/** The lesson's steps: where the student is, what comes next, and the links between them. */
import { config } from "../config.js";
import { change, given, href } from "../link.js";
import { notify } from "../notices.js";
import { onDemand } from "../on-demand.js";
import { afterDraw } from "../redraw.js";

/** @typedef {import("../types").StepOutline} StepOutline */

const everyStep = config.chapters.flatMap((chapter) => chapter.steps);
/** The steps of the class, in order. */
export const sequence = config.chapters.flatMap((chapter) => (chapter.tools ? [] : chapter.steps));

/** @param {string | null} id */
export const findStep = (id) => everyStep.find((step) => step.id === id);

export function here() {
  const id = given("embed") === "1" ? "table" : given("step");
  if (id && !findStep(id)) {
    afterDraw(() => {
      change({ step: null, task: null });
      notify("Part of this link was damaged (step), so the lab opened at the start.");
    });
  }
  const outline = findStep(id) ?? everyStep[0];
  const chapter = config.chapters.find(({ steps }) => steps.includes(outline));
  if (sequence.includes(outline) && given("data")) afterDraw(() => change({ data: null }));
  return { outline, chapter: chapter ?? config.chapters[0] };
}

/** The step before (-1) or after (1) this one, if any. @param {StepOutline} step @param {number} by */
export const neighbour = (step, by) =>
  sequence.includes(step) ? sequence[sequence.indexOf(step) + by] : undefined;

/** A step of the class opens at its own settings, on the same baskets. A tool keeps the knobs.
 * @param {StepOutline | string} target @param {string} [task] */
export function hrefOf(target, task) {
  const step = (typeof target === "string" ? findStep(target) : target) ?? everyStep[0];
  const place = { step: step.id, task: task ?? null, ...step.settings };
  return href(place, sequence.includes(step) ? ["seed", "mystery", "present"] : undefined);
}

/** Another question of this step. Away from the table, the stage then follows that question's rule.
 * @param {string} task */
export const hrefOfTask = (task) =>
  href(here().outline.stage === "table" ? { task } : { task, a: null, c: null, run: null });

/** A chapter's steps in full, downloaded when first needed.
 * @param {import("../types").Chapter} chapter
 * @returns {{value?: import("../types").Step[], failed?: boolean}} */
export function stepsOf(chapter) {
  if (chapter === config.chapters[0]) return { value: config.firstChapter };
  return onDemand(chapter.url, async () => (await fetch(chapter.url)).json());
}

/** Every chapter of the class with its steps in full, once all have arrived. */
export function wholeLesson() {
  const chapters = config.chapters
    .filter((chapter) => !chapter.tools)
    .map((chapter) => ({ title: chapter.title, ...stepsOf(chapter) }));
  const value = chapters.map(({ title, value }) => ({ title, steps: value ?? [] }));
  return chapters.every((chapter) => chapter.value)
    ? { value }
    : { failed: chapters.some((chapter) => chapter.failed) };
}
