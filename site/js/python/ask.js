/** How views ask Python: once with ask(), or for as long as they are drawn with live(). */
import { change, settingPairs } from "../link.js";
import { notify } from "../notices.js";
import { redraw } from "../redraw.js";
import { send } from "./engine.js";

/** The settings that say which baskets are meant. */
export const SAMPLE = ["seed", "data"];
export const CHOSEN = [...SAMPLE, "a", "c"];

/** @param {string[]} names @param {string[][]} link */
function dropDamaged(names, link) {
  const asked = link.filter(([name]) => names.includes(name));
  if (!asked.length || JSON.stringify(asked) !== JSON.stringify(settingPairs(names))) return;
  change(Object.fromEntries(names.map((name) => [name, null])));
  const parts = [...new Set(names.map((name) => (/^[ac]$/.test(name) ? "chosen rule" : name)))];
  notify(
    `Part of this link was damaged (${parts.join(", ").slice(0, 80)}), so the default is used.`,
  );
}

/** @param {string} name "module.function" in lab/page
 * @param {object} [args] @param {string[][]} [link] */
export async function ask(name, args = {}, link = settingPairs()) {
  const reply = await send({ ask: name, args, link });
  dropDamaged(reply.damaged ?? [], link);
  return reply;
}

/** @typedef {import("../types").Reply & {key: string, busy: boolean, fresh?: boolean}} Query */
/** @type {Map<string, Query>} */
const queries = new Map();

/**
 * Python's latest reply. When the arguments or settings have changed, this asks again and redraws.
 * Changes that come while a request is in flight collapse into one, so the last one wins.
 * After an error, `value` is still the last good one.
 * @param {string} name
 * @param {{args?: object, uses?: string[], slot?: string}} [options] `uses` lists the settings
 *   that matter (default: all); `slot` tells apart two live uses of one request
 * @returns {import("../types").Reply & {fresh?: boolean}}
 */
export function live(name, { args = {}, uses, slot = "" } = {}) {
  const link = settingPairs(uses);
  const key = JSON.stringify([args, link]);
  const query = queries.get(name + slot) ?? { key: "", busy: false };
  queries.set(name + slot, query);
  if (query.key !== key && !query.busy) {
    Object.assign(query, { key, busy: true });
    ask(name, args, link).then(({ value, error }) => {
      Object.assign(query, { busy: false, error, value: error ? query.value : value });
      redraw();
    });
  }
  query.fresh = !query.busy;
  return query;
}

/** Ask everything again: after a failure, or when Python's own state has changed. */
export function refresh() {
  for (const query of queries.values()) query.key = "";
  redraw();
}
