/** The student's code. Each starter has a draft of its own, so opening one never costs another. */
import { keep, recall } from "../store.js";

/** @typedef {{id: string, title: string, code: string}} Starter */

// An untouched starter follows the table. An empty draft is the student's, so it can't mean that.
const UNTOUCHED = "(starter)";

/** @param {Starter} starter @returns {string} */
export function draftOf({ id, code }) {
  const kept = recall(`code/${id}`) ?? UNTOUCHED;
  return kept === UNTOUCHED ? code : kept;
}

/** @param {Starter} starter @param {string} code */
export const keepDraft = ({ id }, code) => keep(`code/${id}`, code);

/** Bring a starter back. The student's version moves to the end of their own page.
 * @param {Starter} starter @param {Starter} own */
export function restore(starter, own) {
  keepDraft(own, `${draftOf(own).trimEnd()}\n\n# From "${starter.title}"\n${draftOf(starter)}`);
  keepDraft(starter, UNTOUCHED);
}
