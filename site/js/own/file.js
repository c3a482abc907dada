/** The person's file. The page keeps it, so that a fresh worker can always be given it again. */
import { go, href } from "../link.js";
import { announce, notify } from "../notices.js";
import { ask, save } from "../python/ask.js";
import { useReading } from "../python/own-file.js";
import { redraw } from "../redraw.js";
import { viewState } from "../scope.js";
import { keepChoices, kept, keptFile, lookForKept, updateKept } from "./kept.js";

/** @typedef {Args<"upload.preview">["choices"]} Choices */
/** @typedef {Door.Source & {blob: Blob}} Source */
/** @typedef {{source: Source, choices: Choices}} Draft a file, and what the person chose about it */
/** @typedef {ValueOf<"upload.preview"> | {kind: "stopped", error: Door.Refusal}} Preview */

const UPLOAD = "/tmp/upload";

export const [own, update] = viewState({
  /** The file on screen. @type {Draft | null} */
  draft: null,
  /** Python's account of it. @type {Preview | null} */
  preview: null,
  /** The latest draft that gave baskets: a failure offers the way back to it. @type {Draft | null} */
  lastGood: null,
  /** The draft whose baskets the table has. @type {Draft | null} */
  mined: null,
  /** A file that was turned away unread. @type {{name: string, why: string} | null} */
  refused: null,
  busy: false,
  search: "",
  /** What the search found. @type {Door.Listed | null} */
  found: null,
});

let filesOpened = 0;
let searching = false;
let mining = false;

/** Ask about a draft. The bytes go only if Python says that it lacks them.
 * @template {"upload.preview" | "upload.items" | "upload.dropped_lines" | "upload.use"} Name
 * @param {Name} name @param {Draft} draft @param {Omit<Args<Name>, "source" | "choices">} more */
async function askAbout(name, draft, more) {
  const { blob, ...source } = draft.source;
  const link = [["file", idOf(draft)]];
  /** @param {Door.Source} source */
  const args = (source) => /** @type {Args<Name>} */ ({ ...more, source, choices: draft.choices });
  const reply = await ask(name, args(source), link);
  return reply.error?.code === "no-file"
    ? ask(name, args({ ...source, path: UPLOAD }), link, blob)
    : reply;
}

/** The same file with the same choices is the same reading. @param {Draft} draft */
const idOf = ({ source, choices }) => JSON.stringify([source.number, choices]);

/** From now on, `data=own` means this reading. @param {Draft} draft */
function adopt(draft) {
  update({ mined: draft });
  useReading(idOf(draft), () => askAbout("upload.use", draft, {}));
}

export const onScreen = () => document.querySelector(".own") !== null;

/** For when the control that had the focus has gone. */
export const focusHeading = (preventScroll = false) =>
  document.getElementById("own-heading")?.focus({ preventScroll });

/** Preview the draft. Changes that come meanwhile collapse into one more reading. */
async function read() {
  if (own.busy) return;
  update({ busy: true });
  for (let draft = own.draft; draft; draft = own.draft) {
    const { value, error } = await askAbout("upload.preview", draft, {});
    if (draft === own.draft) {
      show(draft, error ? { kind: "stopped", error } : /** @type {Preview} */ (value));
      break;
    }
  }
  update({ busy: false });
}

/** @param {Draft} draft @param {Preview} preview */
function show(draft, preview) {
  if (preview.kind === "understood") {
    draft.choices = { ...draft.choices, leave_out: preview.left_out };
    update({ lastGood: draft });
    keepChoices(draft);
    // The table follows its file, so it never shows a reading that the person has changed.
    if (draft.source === own.mined?.source) adopt(draft);
    announce(`${preview.tally[0]} and ${preview.tally[1]}.`);
  }
  update({ preview, found: null });
  redraw(() => document.activeElement === document.body && focusHeading(true));
  if (own.search) find(own.search);
}

/** Put a draft on screen, or with null go back to the ways in. @param {Draft | null} draft */
export function turnTo(draft) {
  const preview = draft?.source === own.draft?.source ? own.preview : null;
  update({ draft, preview, refused: null, search: "", found: null });
  redraw(focusHeading);
  read();
}

/** @param {Blob} blob @param {string} name */
export async function open(blob, name) {
  const number = ++filesOpened;
  /** @param {string} why */
  const refuse = (why) => update({ refused: { name, why } });
  const { error } = await ask("upload.admit", { size: blob.size }, []);
  if (error) return refuse(error.message);
  // A copy, because the browser refuses to read a file again once it has been saved over or moved.
  const bytes = await blob.arrayBuffer().catch(() => null);
  if (!bytes) return refuse("The browser could not read it. Choose a file, not a folder.");
  if (number === filesOpened) {
    turnTo({ source: { number, name, blob: new Blob([bytes]) }, choices: {} });
  }
}

/** The file that is kept on this device, as it was last read. */
export async function openKept() {
  const { name, bytes, choices } = await keptFile();
  if (!name || !bytes || !choices) return lookForKept();
  updateKept({ name, number: ++filesOpened });
  turnTo({ source: { number: kept.number, name, blob: new Blob([bytes]) }, choices });
}

/** Change some choices; null leaves one to the reader again. @param {Choices} changes */
export function choose(changes) {
  if (!own.draft) return;
  const entries = Object.entries({ ...own.draft.choices, ...changes });
  const choices = Object.fromEntries(entries.filter(([, value]) => value !== null));
  update({ draft: { source: own.draft.source, choices } });
  read();
}

/** @typedef {"leave_out" | "keep" | "keep_lines"} ListChoice */

/** @param {ListChoice} choice @returns {string[]} */
export const listed = (choice) => own.draft?.choices[choice] ?? [];

/** @param {string[]} names @param {string} name */
export const toggled = (names, name) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

/** @param {ListChoice} choice @param {string} item */
export const toggleItem = (choice, item) => choose({ [choice]: toggled(listed(choice), item) });

/** Take back one of the reader's changes. What is already kept stays kept. @param {Choices} choices */
export const undo = ({ keep = [], keep_lines = [], ...others }) =>
  choose({
    ...others,
    keep: [...listed("keep"), ...keep],
    keep_lines: [...listed("keep_lines"), ...keep_lines],
  });

/** Look for items. Only the last thing typed is waited for. @param {string} search */
export async function find(search) {
  update({ search });
  const { draft } = own;
  if (searching || !draft || own.preview?.kind !== "understood") return;
  searching = true;
  const { value, error } = await askAbout("upload.items", draft, { search });
  searching = false;
  if (error) return;
  if (own.search !== search || own.draft !== draft) return find(own.search);
  update({ found: value });
}

export const downloadDropped = () =>
  own.draft && save(askAbout("upload.dropped_lines", own.draft, {}));

export const tableLink = () => href({ step: "table", data: "own", task: null });

export async function showRules() {
  const { draft } = own;
  if (!draft || mining) return;
  mining = true;
  const { error } = await askAbout("upload.use", draft, {});
  mining = false;
  if (error) return notify(`“${draft.source.name}” was not mined. ${error.message}`);
  adopt(draft);
  if (onScreen()) go(tableLink());
}
