/** The files being marked. The page holds them until it is closed, and hands them to Python. */
import { config } from "../config.js";
import { here, taughtSteps } from "../lesson/outline.js";
import { described } from "../progress/assignment.js";
import { ask } from "../python/ask.js";
import { viewState } from "../scope.js";
import { fieldOf } from "../widgets.js";

/** @typedef {{name: string, file: File}} Named */

export const [pile, updatePile] = viewState({
  /** @type {Named[]} */
  files: [],
  /** Names this reading of the files, or is 0 when there is none. */
  number: 0,
  opening: false,
  refused: "",
  dragging: false,
});
let readings = 0;

/** @returns {Promise<Door.Syllabus>} */
const syllabus = async () => ({
  shop: config.shop,
  steps: taughtSteps().value ?? [],
  routes: config.routes.map(described),
  moved: config.moved,
  version_1: await (await fetch(config.version1)).json(),
});

/** @param {Named[]} files @returns {Promise<string | undefined>} why not */
async function send(files) {
  const listing = files.map(
    ({ name, file }) => /** @type {[string, number]} */ ([name, file.size]),
  );
  const admitted = await ask("marking.admit", { source: { listing } }, []);
  if (!admitted.value) return admitted.error?.message;
  const joined = new Blob(files.flatMap(({ file }, at) => (admitted.value?.[at] ? file : [])));
  const source = { number: ++readings, listing, syllabus: await syllabus(), path: "/tmp/pile" };
  const { error } = await ask("marking.read", { source }, [], joined);
  if (!error) updatePile({ files, number: source.number });
  return error?.message;
}

let queue = Promise.resolve();

/** Add files to those that are open. A refusal leaves those as they were.
 * @param {Named[] | Promise<Named[]>} coming */
export function add(coming) {
  const same = (/** @type {Named} */ { name, file }) => `${name} ${file.size} ${file.lastModified}`;
  updatePile({ opening: true });
  queue = queue.then(async () => {
    updatePile({ opening: true });
    let refused;
    try {
      const held = new Set(pile.files.map(same));
      const files = [...pile.files, ...(await coming).filter((one) => !held.has(same(one)))];
      refused = files.length ? await send(files) : "There are no files in that.";
    } catch {
      refused = "A file could not be read, or a download failed. Try again.";
    }
    updatePile({ opening: false, ...(refused ? { refused } : {}) });
  });
}

export const closePile = () => updatePile({ files: [], number: 0, refused: "" });

/** Python has been replaced, or has let this pile go for one that it then refused. */
export function readAgain() {
  const { files } = pile;
  updatePile({ files: [], number: 0 });
  add(files);
}

/** @param {Event} event */
export function picked(event) {
  const field = fieldOf(event);
  updatePile({ refused: "" });
  add(
    [...(field.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file })),
  );
  field.value = "";
}

/** Far past what Python admits: a whole disk, dropped by mistake, is not worth walking. */
const MOST_WALKED = 10_000;

/** The files in what was dropped, folders and all. @param {(FileSystemEntry | File)[]} waiting */
async function walk(waiting) {
  /** @type {Promise<Named>[]} */
  const found = [];
  for (const entry of waiting) {
    if (found.length > MOST_WALKED) break;
    if (entry instanceof File) found.push(Promise.resolve({ name: entry.name, file: entry }));
    else if (entry.isFile) {
      const file = new Promise((...ends) =>
        /** @type {FileSystemFileEntry} */ (entry).file(...ends),
      );
      found.push(file.then((file) => ({ name: entry.fullPath.slice(1), file })));
    } else if (!entry.name.startsWith(".")) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      // A folder is read a batch at a time, until one is empty.
      for (let more = true; more; ) {
        const batch = await new Promise((...ends) => reader.readEntries(...ends));
        waiting.push(...batch);
        more = batch.length > 0;
      }
    }
  }
  return Promise.all(found);
}

/** The whole window takes a drop: a near miss would make the browser leave for the file.
 * @param {DragEvent} event */
function isOurs(event) {
  const ours = here().outline.stage === "marking" && event.dataTransfer?.types.includes("Files");
  if (ours) event.preventDefault();
  return ours && taughtSteps().value;
}

addEventListener("dragover", (event) => {
  if (isOurs(event) && !pile.dragging) updatePile({ dragging: true });
});
addEventListener("dragleave", (event) => {
  if (pile.dragging && !event.relatedTarget) updatePile({ dragging: false });
});
addEventListener("drop", (event) => {
  if (!isOurs(event)) return;
  updatePile({ dragging: false, refused: "" });
  const items = [...(event.dataTransfer?.items ?? [])];
  add(walk(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [])));
});
