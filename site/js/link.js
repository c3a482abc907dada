/** The address holds every setting, so any screen can be linked to. Python validates them. */
import { config } from "./config.js";
import { redraw } from "./redraw.js";

/** These say where the student is. Python has no use for them. */
const PLACE = ["step", "task", "present", "embed"];
// Browsers refuse more than about three history writes a second, and a slider makes sixty.
const WRITE_GAP_MS = 350;

let params = new URLSearchParams(location.hash.slice(1));
let lastWrite = -Infinity;
let pendingWrite = 0;

addEventListener("hashchange", () => {
  clearTimeout(pendingWrite);
  params = new URLSearchParams(location.hash.slice(1));
  redraw();
});

/** The link's own text for a name. @param {string} name */
export const given = (name) => params.get(name);

/** A setting's value, for a control to show. @param {string} name @returns {any} */
export function setting(name) {
  const { kind, default: fallback } = config.settings[name];
  const text = params.get(name);
  if (text === null) return fallback;
  if (kind === "names") return params.getAll(name);
  if (kind === "switch") return text === "1";
  return kind === "choice" || kind === "text" ? text : Number(text);
}

/** The link's settings, or some of them, as Python takes them. @param {string[]} [only] */
export const settingPairs = (only) =>
  [...params].filter(([name]) => (only ? only.includes(name) : !PLACE.includes(name)));

/** The link with some changes. @param {import("./types").Changes} changes @param {string[]} [keep] */
export function href(changes, keep) {
  const next = new URLSearchParams([...params].filter(([name]) => keep?.includes(name) ?? true));
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    if (value === null || value === false || value === "") continue;
    for (const part of [value].flat()) next.append(name, part === true ? "1" : String(part));
  }
  return `#${next}`;
}

function write() {
  clearTimeout(pendingWrite);
  lastWrite = performance.now();
  history.replaceState(null, "", `#${params}`);
}

/** Change settings in place. @param {import("./types").Changes} changes */
export function change(changes) {
  params = new URLSearchParams(href(changes).slice(1));
  clearTimeout(pendingWrite);
  const wait = lastWrite + WRITE_GAP_MS - performance.now();
  if (wait > 0) pendingWrite = window.setTimeout(write, wait);
  else write();
  redraw();
}

/** Go somewhere that Back will return from. @param {string} hash */
export function go(hash) {
  if (location.hash.slice(1) !== `${params}`) write();
  params = new URLSearchParams(hash.slice(1));
  history.pushState(null, "", hash);
  redraw();
}

/** Take over a plain click on a link within the lab. @param {MouseEvent} event */
export function follow(event) {
  const hash = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href");
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(hash);
}

/** @param {import("./types").Sides} rule */
export const choose = ({ a, c }) => change({ a, c });

/** @param {import("./types").Sides} rule */
export const isChosen = ({ a, c }) =>
  JSON.stringify([a, c]) === JSON.stringify([setting("a"), setting("c")]);
