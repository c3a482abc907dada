/** The lesson's steps and routes: where the student is, what comes next, and the links between. */
import { config, defaults } from "../config.js";
import { given, href, presenting } from "../link.js";
import { onDemand } from "../on-demand.js";
import { assignment } from "../progress/assignment.js";

const everyStep = config.chapters.flatMap((chapter) => chapter.steps);

/** A step by its id, or the one that has taken its place. @param {string | null} id */
export const findStep = (id) =>
  everyStep.find((step) => step.id === id) ??
  everyStep.find((step) => step.id === config.moved[`${id}`]);

/** @param {StepOutline} step */
export const chapterOf = (step) =>
  config.chapters.find(({ steps }) => steps.includes(step)) ?? config.chapters[0];

/** @param {string | null | undefined} id */
export const findRoute = (id) =>
  config.routes.find((route) => route.id === id) ?? assignment(id ?? null);

/** The route that is wanted, unless the step is not on it. A tool is open to every route.
 * @param {StepOutline | undefined} step @param {Route} [wanted] */
function routeTo(step, wanted) {
  const routes = wanted?.set ? [...config.routes, wanted] : config.routes;
  const through = routes.filter((route) => route.steps.includes(`${step?.id}`));
  const possible = through.length ? through : routes;
  return possible.find((route) => route === wanted) ?? possible[0];
}

export const currentRoute = () => routeTo(findStep(given("step")), findRoute(given("route")));

/** A route's steps, in order. */
export const sequence = (route = currentRoute()) => route.steps.flatMap((id) => findStep(id) ?? []);

/** Where the link says that the student is. `step` comes once its chapter has been downloaded. */
export function here() {
  const outline = findStep(given("embed") === "1" ? "table" : given("step")) ?? sequence()[0];
  const chapter = chapterOf(outline);
  const { value, failed } = stepsOf(chapter);
  return { outline, chapter, step: value?.find(({ id }) => id === outline.id), failed };
}

/** The step before (-1) or after (1) this one, if any. @param {StepOutline} step @param {number} by */
export function neighbour(step, by) {
  const steps = sequence();
  return steps.includes(step) ? steps[steps.indexOf(step) + by] : undefined;
}

/** The steps that a timed class leaves for students to do alone. */
export function leftForHome() {
  const asking = sequence().filter(({ tasks }) => tasks.length);
  return asking.every(({ selfStudy }) => selfStudy)
    ? []
    : asking.filter(({ selfStudy }) => selfStudy);
}

/** A step of the lesson opens at its own settings, on the same baskets. A tool keeps the knobs.
 * The link names the route only where the step alone would lead to another.
 * @param {StepOutline | string} target @param {string} [task] @param {Route} [wanted]
 * @param {Changes} [more] */
export function hrefOf(target, task, wanted = currentRoute(), more = {}) {
  const step = (typeof target === "string" ? findStep(target) : target) ?? everyStep[0];
  const route = routeTo(step, wanted);
  const place = { route: route === routeTo(step) ? null : route.id, step: step.id };
  // An assignment has baskets of its own, which each of its steps goes back to.
  const baskets = route.set || assignment() ? [] : ["seed", "mystery"];
  const kept = chapterOf(step).tools ? undefined : [...baskets, "present"];
  return href({ ...place, task: task ?? null, ...step.settings, ...more }, kept);
}

/** @param {Route} route */
export const hrefOfRoute = (route) => hrefOf(sequence(route)[0], undefined, route);

/** Another question of this step. Away from the table, the stage then follows that question's rule.
 * @param {string} task */
export function hrefOfTask(task) {
  const { outline } = here();
  if (presenting()) return hrefOf(outline, task);
  const { stage, settings } = outline;
  const again = Object.entries(settings).filter(([name]) =>
    config.settings[name].resets.includes("task"),
  );
  return href({
    task,
    ...defaults(stage === "table" ? [] : ["a", "c"]),
    ...Object.fromEntries(again),
  });
}

/** @param {Chapter} chapter @returns {Promise<Step[]>} */
const download = async (chapter) => (await fetch(chapter.url)).json();

/** A chapter's steps in full, downloaded when first needed.
 * @param {Chapter} chapter
 * @returns {{value?: Step[], failed?: boolean}} */
function stepsOf(chapter) {
  if (chapter === config.chapters[0]) return { value: config.firstChapter };
  return onDemand(chapter.url, () => download(chapter));
}

/** A step in full, for whoever must wait for it. Nothing, if it won't download.
 * @param {StepOutline} outline */
export async function inFull(outline) {
  const chapter = chapterOf(outline);
  const steps = stepsOf(chapter).value ?? (await download(chapter).catch(() => []));
  return steps.find(({ id }) => id === outline.id);
}

/** Every step but the tools, in full, once all have arrived. */
export function taughtSteps() {
  const chapters = config.chapters.filter((chapter) => !chapter.tools).map(stepsOf);
  return chapters.every(({ value }) => value)
    ? { value: chapters.flatMap(({ value }) => value ?? []) }
    : { failed: chapters.some(({ failed }) => failed) };
}

/** The same, in two lots: the route's in its order, and all the others. */
export function wholeLesson() {
  const { value: all, failed } = taughtSteps();
  if (!all) return { failed };
  const steps = currentRoute().steps.flatMap((id) => all.find((step) => step.id === id) ?? []);
  return { value: { steps, others: all.filter((step) => !steps.includes(step)) } };
}
