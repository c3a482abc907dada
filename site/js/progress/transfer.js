/** Saving the record as a file, loading one, starting over, and undoing either of those once. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { go, href, presenting } from "../link.js";
import { notify } from "../notices.js";
import { closeDialog, download, fieldOf, openDialog } from "../widgets.js";
import { assignment } from "./assignment.js";
import { resumeWork } from "./class.js";
import { FORMAT, fileOf, parsed, recordIn, VERSION } from "./file.js";
import { migrated } from "./older.js";
import { isEntry, StudentRecord } from "./record.js";
import { onDevice, own, setOnDevice } from "./store.js";

const MOST_BYTES = 20e6;

const everything = () => [...own.entries.values()];

export const noteSaved = () => setOnDevice("saved", `${own.now() - 1}`);

export function saveProgress() {
  download({ name: "lab-progress.json", text: JSON.stringify(fileOf(everything()), null, 1) });
  noteSaved();
}

/** Work that is in this browser and in no file. */
export const unsavedWork = () =>
  [...own.all("attempt"), ...own.all("text")].filter(
    ({ at }) => at > Number(onDevice("saved") ?? 0),
  );

/** Change the record in a way that can be undone. @param {Entry[]} brought @param {boolean} erasing */
function overhaul(brought, erasing) {
  const before = everything();
  const news = brought.filter(({ id }) => !own.entries.has(id)).map(({ id }) => id);
  if (erasing) {
    own.erase(
      before.filter(({ name }) => brought.length || !name.startsWith("class/")).map(({ id }) => id),
    );
    setOnDevice("erased", `${Date.now()}`);
  }
  setOnDevice("undo", JSON.stringify({ before, news }));
  const nothingUnsaved = !unsavedWork().length;
  own.put(...brought);
  if (nothingUnsaved) noteSaved();
  resumeWork();
}

/** Work done since then stays. */
function undo() {
  const kept = onDevice("undo");
  if (!kept) return;
  /** @type {{before: Entry[], news: string[]}} */
  const { before, news } = JSON.parse(kept);
  own.erase([...news, ...before.filter(({ kind }) => kind === "note").map(({ id }) => id)]);
  own.put(...before);
  for (const name of ["undo", "saved"]) setOnDevice(name, null);
  resumeWork();
  closeDialog();
  notify("Your earlier work is back.");
}

/** @param {string} text */
const done = (text) => notify(text, { action: { label: "Undo", run: undo } });

/** @param {Blob} blob @returns {Promise<Entry[] | string>} its entries, or what is wrong with it */
async function entriesIn(blob) {
  if (blob.size > MOST_BYTES) return "That file is far too big to be a progress file.";
  const file = parsed(recordIn(await blob.text().catch(() => "")));
  if (file?.format !== FORMAT) return "That is not a progress file, or it was cut short.";
  if (file.version > VERSION) return "That file is from a newer lab. Reload, then try again.";
  if (file.shop !== config.shop) return "That file is from another shop's lab.";
  const old =
    file.version === 1 && file.entries && (await migrated(file.entries).catch(() => null));
  if (old === null) return "A download failed. Check your connection, then try again.";
  const entries = old ? !old.damaged && old.entries : file.entries;
  return Array.isArray(entries) && entries.every(isEntry)
    ? entries
    : "That progress file is damaged.";
}

/** @param {StudentRecord} record */
const nameIn = (record) => record.texts("name")[0]?.trim() ?? "";

/** Two names that differ; or one name, and two lots of answers with nothing in common.
 * @param {StudentRecord} theirs */
function mayBeAnothers(theirs) {
  const names = [own, theirs].map((record) => nameIn(record).toLowerCase());
  if (names.every(Boolean) || !names.some(Boolean)) return names[0] !== names[1];
  const [mine, others] = [own, theirs].map((one) =>
    one.all("attempt").filter(({ verdict }) => verdict !== "shown"),
  );
  return mine.length > 0 && others.length > 0 && !others.some(({ id }) => own.entries.has(id));
}

/** @param {Entry[]} entries */
function offer(entries) {
  const theirs = new StudentRecord();
  for (const entry of entries) theirs.add(entry);
  /** @param {boolean} erasing */
  const load = (erasing) => {
    closeDialog();
    overhaul(entries, erasing);
    const questions = new Set(theirs.all("attempt").map(({ name }) => name)).size;
    const rivals = own.all("text").some(({ name }) => own.texts(name).length > 1);
    const choice = rivals
      ? " Where two texts differ, both are kept: choose on your hand-in sheet."
      : "";
    done(`Progress loaded. Questions answered in the file: ${questions}.${choice}`);
  };
  if (!mayBeAnothers(theirs)) return load(false);
  const whose = (/** @type {StudentRecord} */ record) =>
    html`<b>${nameIn(record) || "no name"}</b>`;
  openDialog(
    "Is this your file?",
    () => html`
      <p>The file has ${whose(theirs)} on it. The work in this browser has ${whose(own)}.
        Nothing has changed yet.</p>
      <div class="buttons">
        <button class="primary" @click=${closeDialog}>Leave it as it is</button>
        <button @click=${() => load(false)}>Both are mine: join them</button>
        <button class="danger" @click=${() => load(true)}>Use only the file's work</button>
      </div>`,
  );
}

/** @param {Event} event */
async function loadProgress(event) {
  const picker = fieldOf(event);
  const entries = picker.files?.[0] && (await entriesIn(picker.files[0]));
  picker.value = "";
  closeDialog();
  if (typeof entries === "string") notify(`${entries} Nothing was changed.`);
  else if (entries) offer(entries);
}

function confirmStartOver() {
  const erase = () => {
    closeDialog();
    overhaul([], true);
    go(href({}, assignment() ? ["route"] : []));
    // After the first step has been entered, which clears the notices of this one.
    queueMicrotask(() => done("Your answers are erased."));
  };
  openDialog(
    "Start over?",
    () => html`
      <p>This erases every answer that this lab has saved in this browser. You can undo it once.</p>
      <div class="buttons">
        <button class="primary" @click=${closeDialog}>Keep my answers</button>
        <button @click=${saveProgress}>Save progress first</button>
        <button class="danger" @click=${erase}>Erase my answers</button>
      </div>`,
  );
}

export const fileButtons = () => html`
  <button type="button" @click=${saveProgress}>Save progress</button>
  <label class="button">Load progress
    <input class="visually-hidden" type="file" accept=".json,.html" @change=${loadProgress}>
  </label>`;

export const progressButtons = () =>
  presenting()
    ? nothing
    : html`${fileButtons()}
        <button class="quiet" @click=${confirmStartOver}>Start over</button>
        ${onDevice("undo") ? html`<button class="quiet" @click=${undo}>Undo the last load or erase</button>` : nothing}`;
