/** The record as a file: on its own as a progress file, or inside a hand-in's page. */
import { config } from "../config.js";

export const [FORMAT, VERSION] = ["mango-lane-progress", 2];
const OPENING = '<script type="application/json" id="record">';

/** @param {Entry[]} entries */
export const fileOf = (entries) => ({
  format: FORMAT,
  version: VERSION,
  shop: config.shop,
  entries,
});

/** As markup that no browser runs or shows, and that no answer can break out of. @param {object} file */
export const embedded = (file) =>
  `${OPENING}${JSON.stringify(file).replaceAll("<", "\\u003c")}</script>`;

/** The JSON of either kind of file. @param {string} text */
export const recordIn = (text) =>
  text.trimStart().startsWith("<") ? (text.split(OPENING)[1] ?? "").split("<")[0] : text;

/** @param {string} text @returns {any} null if it is not JSON */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
