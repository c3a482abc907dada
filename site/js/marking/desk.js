/** What the instructor has chosen, and the marks that they have given. Marks stay on the device. */
import { taughtSteps } from "../lesson/outline.js";
import { parsed } from "../progress/file.js";
import { onDevice, setOnDevice } from "../progress/store.js";
import { viewState } from "../scope.js";
import { pile } from "./pile.js";

export const [desk, updateDesk] = viewState({
  assignment: "",
  tab: "scores",
  question: "",
  unsaved: "",
  refused: "",
});

export const wanted = () => ({ pile: pile.number, assignment: desk.assignment });

/** @returns {NonNullable<Door.Wanted["rule"]>} */
export const scoringRule = () => (onDevice("scoring") === "first-try" ? "first-try" : "completion");

/** By question, then by the name that Python gives an answer. @param {string} assignment @returns {NonNullable<Door.Wanted["marks"]>} */
export const marksFor = (assignment) => parsed(onDevice(`marks ${assignment}`) ?? "") ?? {};

/** @param {string} assignment @param {string} question @param {string} answer
 * @param {number | undefined} mark undefined takes it away */
export function giveMark(assignment, question, answer, mark) {
  const marks = marksFor(assignment);
  marks[question] = { ...marks[question], [answer]: /** @type {number} */ (mark) };
  setOnDevice(`marks ${assignment}`, JSON.stringify(marks));
}

/** A question, and a short name for it. @param {string} key */
export function questionAt(key) {
  const steps = taughtSteps().value ?? [];
  const step = /** @type {Step} */ (steps.find(({ id }) => key.startsWith(`${id}/`)));
  const place = step.task.findIndex(({ id }) => key === `${step.id}/${id}`);
  const label = step.task.length > 1 ? `${step.title}, question ${place + 1}` : step.title;
  return { task: step.task[place], label };
}
