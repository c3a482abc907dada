/** How the record names what belongs to a question. A question's key is `STEP/TASK`. */

/** @param {string} key @param {string} field */
export const draftName = (key, field) => `draft/${key}/${field}`;

/** The question that an attempt or a draft is for, or "" for any other entry. @param {Entry} entry */
export const questionOf = ({ kind, name }) =>
  kind === "attempt" ? name : (name.match(/^draft\/(.*)\/\w+$/)?.[1] ?? "");

/** @param {Entry} entry */
export const stepOf = (entry) => questionOf(entry).split("/")[0];

/** The note that says that this attempt's answer has been on screen. @param {Attempt} attempt */
export const seenNote = ({ name, variant }) => `seen/${name}/${variant}`;

/** The note that counts the hints opened. @param {string} key */
export const hintsNote = (key) => `hints/${key}`;
