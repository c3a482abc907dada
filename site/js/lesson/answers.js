/** Answering: send an answer to Python, add the attempt to the record, and say which is on show. */
import { change, given, pin, presenting, setting, settingPairs, slide } from "../link.js";
import { announce } from "../notices.js";
import { countsFor } from "../progress/assignment.js";
import { seenNote } from "../progress/names.js";
import { attemptAt, best, judged } from "../progress/standing.js";
import { keep, keepWork, own, record, scratch, WRITER } from "../progress/store.js";
import { ask } from "../python/ask.js";
import { live } from "../python/live.js";
import { redraw } from "../redraw.js";
import { viewState } from "../scope.js";
import { currentRoute, here } from "./outline.js";

/** @typedef {import("../progress/standing.js").Judged} Judged */

/** `problem` is Python's word on an answer that it couldn't read; `reopened` is a finished task
 * that the student is trying again; `revealed` is the model answer on this slide. */
export const [answering, setAnswering] = viewState(
  {
    problem: { key: "", text: "" },
    reopened: { key: "", at: 0 },
    revealed: /** @type {Judged | undefined} */ (undefined),
  },
  ["question", "baskets"],
);

/** @param {{id: string}} step @param {{id: string}} task */
export const keyOf = (step, task) => `${step.id}/${task.id}`;

/** Every attempt at a question, in whatever wording and on whatever figures.
 * @param {{id: string}} step @param {{id: string}} task */
export const attemptsAt = (step, task) => judged(record().all("attempt", keyOf(step, task)));

/** @param {Pick<Attempt, "on">} attempt */
export const onOtherFigures = ({ on }) =>
  "exercise" in on ? "on another practice table" : "on other baskets";

/** Why an attempt does not answer the question as it now stands, or "" if it does.
 * @param {Step} step @param {Task} task @param {Attempt} attempt */
export function whyOutdated(step, task, { print, on, picked }) {
  if (print !== task.print) return "the question has since changed";
  if (Object.entries(on).some(([name, number]) => setting(name) !== number))
    return onOtherFigures({ on });
  return picked === (pickFor(step, task)?.words ?? "") ? "" : "about another rule";
}

/** The attempts at a question as it now stands. @param {Step} step @param {Task} task */
export const currentAttempts = (step, task) =>
  attemptsAt(step, task).filter((attempt) => !whyOutdated(step, task, attempt));

/** @param {Step} step @param {Task} task @param {Door.Checked & {settings?: Changes}} reply
 * @param {string} picked */
function asAttempt(step, task, { settings: _, ...checked }, picked) {
  const at = record().now();
  const more = { id: `${WRITER}/${at}`, at, picked, seen: false, unrecorded: 0 };
  return attemptAt(step, task, checked, more);
}

/** The model answer, if the link is this task's answer slide. It then counts as seen.
 * @param {Step} step @param {Task} task */
function onSlide(step, task) {
  if (slide() !== "answer" || task !== currentTask(step)) return undefined;
  if (answering.revealed) return answering.revealed;
  const { value, stale } = live("lesson.reveal", { task, picked: null });
  if (!value || stale) return undefined;
  const attempt = asAttempt(step, task, value, "");
  keep(seenNote(attempt), "yes");
  setAnswering({ revealed: judged([attempt])[0] });
  return answering.revealed;
}

/** The attempt to draw: a finished one if there is one, unless the student is trying again.
 * @param {Step} step @param {Task} task @returns {Judged | undefined} */
export function answerOnShow(step, task) {
  if (presenting()) return onSlide(step, task);
  const [{ reopened }, key] = [answering, keyOf(step, task)];
  const attempts = currentAttempts(step, task).filter(
    ({ at }) => reopened.key !== key || at >= reopened.at,
  );
  return attempts.findLast(({ done }) => done) ?? attempts.at(-1);
}

/** The attempt that counts on the route being taken. @param {{id: string}} step @param {{id: string}} task */
export const standingAt = (step, task) =>
  best(attemptsAt(step, task).filter((attempt) => countsFor(currentRoute(), attempt)));

/** @param {StepOutline} step */
export const isDone = (step) =>
  step.tasks.length > 0 && step.tasks.every((id) => standingAt(step, { id })?.done);

/** The task that the link names, or else the first unfinished one.
 * @param {Step} step @returns {Task | undefined} */
export function currentTask(step) {
  const named = step.task.find(({ id }) => id === given("task"));
  if (named || presenting()) return named ?? step.task[0];
  return step.task.find((task) => !answerOnShow(step, task)?.done) ?? step.task.at(-1);
}

/** The earlier answer whose rule this task asks about. @param {Step} step @param {Task} [task]
 * @returns {Judged | undefined} */
export function pickFor(step, task) {
  const pick = step.task.find(({ id }) => id === task?.follows);
  return pick && currentAttempts(step, pick).findLast(({ done }) => done);
}

/** That rule, as Python takes it. @param {Step} step @param {Task} [task] */
export const pickedFor = (step, task) =>
  /** @type {Door.Sides} */ (pickFor(step, task)?.answer) ?? null;

/** Whether the answer has been on this screen, other than after an attempt. @param {Attempt} attempt */
const wasSeen = (attempt) => [own, scratch].some((each) => each.note(seenNote(attempt)));

function speakFeedback() {
  const feedback = /** @type {HTMLElement | null} */ (document.querySelector(".feedback"));
  announce(feedback?.textContent ?? "");
  feedback?.scrollIntoView({ block: "nearest" });
  // The control that was pressed may have gone, and focus with it.
  const focused = document.activeElement;
  if (focused === document.body || focused?.matches(":disabled")) feedback?.focus();
}

/** @param {Step} step @param {Task} task
 * @param {Promise<Reply<Door.Checked & {settings?: Changes}>>} asking */
async function consult(step, task, asking) {
  const picked = pickFor(step, task)?.words ?? "";
  // Where the screen is the answer, marking needs it to check the answer again.
  const screen = task.input === "screen" ? { screen: settingPairs() } : {};
  pin({ task: task.id });
  const { value, error } = await asking;
  setAnswering({ problem: { key: keyOf(step, task), text: error?.message ?? "" } });
  if (!value || presenting()) return redraw(speakFeedback);
  const attempt = asAttempt(step, task, value, picked);
  keepWork({ ...attempt, ...screen, seen: wasSeen(attempt) });
  if (here().outline.id !== step.id || given("task") !== task.id) return;
  if (value.settings) change(value.settings);
  redraw(speakFeedback);
}

/** @param {Step} step @param {Task} task @param {Door.Checked["answer"]} [answer] */
export const submit = (step, task, answer) =>
  consult(step, task, ask("lesson.check", { task, answer, picked: pickedFor(step, task) }));

/** @param {Step} step @param {Task} task */
export const reveal = (step, task) =>
  consult(step, task, ask("lesson.reveal", { task, picked: pickedFor(step, task) }));
