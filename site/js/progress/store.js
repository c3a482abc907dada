/** The record in this browser. Each entry has a storage key of its own, so tabs never collide.
 *
 * While presenting, a scratch record stands in for the student's, so nothing of theirs is shown or
 * changed. It lasts as long as the tab.
 */
import { config } from "../config.js";
import { given, presenting } from "../link.js";
import { notify } from "../notices.js";
import { redraw } from "../redraw.js";
import { isEntry, StudentRecord } from "./record.js";

/** Sites on one origin share their storage, so the folder tells them apart. */
const SITE = `mango-lane-2 ${location.pathname.replace(/index\.html$/, "")} ${JSON.stringify(config.shop)} `;
/** Names this run of the page in the ids that it makes. */
export const WRITER = Math.random().toString(36).slice(2);
const UNREADABLE =
  "A saved answer could not be read, so it was skipped. Your other answers are here.";

export const skipUnreadable = () => notify(UNREADABLE, { lasting: true });

let warned = false;
export const storageFailed = () => warned;

/** @template Value @param {() => Value} action @returns {Value | undefined} */
export function withStorage(action) {
  try {
    return action();
  } catch {
    // An embedded table has no answers to lose.
    if (warned || given("embed")) return;
    warned = true;
    notify(
      "This browser's storage is blocked or full, so new answers last only until you close or " +
        "reload this tab. To keep them, choose Contents, then Save progress.",
      { lasting: true },
    );
  }
}

class StoredRecord extends StudentRecord {
  prefix = `${SITE}entry `;

  /** @param {() => Storage} storage */
  constructor(storage) {
    super();
    this.storage = storage;
    for (const [key, text] of withStorage(() => Object.entries(storage())) ?? [])
      this.hear(key, text);
  }

  /** Take up what the storage holds. @param {string} key @param {string | null} text */
  hear(key, text) {
    if (!key.startsWith(this.prefix)) return;
    if (text === null) return this.remove(key.slice(this.prefix.length));
    try {
      const entry = JSON.parse(text);
      if (!isEntry(entry)) throw new TypeError(key);
      this.add(entry);
    } catch {
      skipUnreadable();
    }
  }

  /** @param {Entry[]} entries */
  put(...entries) {
    for (const entry of entries.filter((entry) => this.add(entry))) {
      withStorage(() => this.storage().setItem(this.prefix + entry.id, JSON.stringify(entry)));
    }
    redraw();
  }

  /** @param {string[]} ids */
  erase(ids) {
    for (const id of ids) {
      this.remove(id);
      withStorage(() => this.storage().removeItem(this.prefix + id));
    }
    redraw();
  }
}

export const own = new StoredRecord(() => localStorage);
export const scratch = new StoredRecord(() => sessionStorage);
export const record = () => (presenting() ? scratch : own);

addEventListener("storage", ({ key, newValue, storageArea }) => {
  if (storageArea !== localStorage) return;
  // Something has cleared all of the storage, and this tab still holds the work.
  if (key === null)
    for (const entry of own.entries.values())
      storageArea.setItem(own.prefix + entry.id, JSON.stringify(entry));
  else own.hear(key, newValue);
  redraw();
});

/** @type {Map<string, string | null>} for when there is no storage */
const local = new Map();

/** Something about this browser, which is no part of the record and stays out of its file.
 * @param {string} name */
export const onDevice = (name) =>
  withStorage(() => localStorage.getItem(SITE + name)) ?? local.get(name);

/** @param {string} name @param {string | null} value */
export function setOnDevice(name, value) {
  local.set(name, value);
  withStorage(() => {
    localStorage.removeItem(SITE + name);
    if (value !== null) localStorage.setItem(SITE + name, value);
    local.delete(name);
  });
  redraw();
}

/** A small thing to remember, of which the latest is all that matters. @param {string} name */
export const recall = (name) => record().note(name);

/** @param {string} name @param {string} value */
export function keep(name, value) {
  if (recall(name) !== value) record().put(record().noting(name, value));
}

let persisting = false;

/** Keep a piece of the student's own work, and ask the browser never to clear it away.
 * @param {Attempt | Writing} entry */
export function keepWork(entry) {
  record().put(entry);
  if (persisting || presenting()) return;
  persisting = true;
  navigator.storage?.persist?.();
}

/** Something that the student wrote. @param {string} name @returns {string | undefined} */
export const textOf = (name) => record().texts(name)[0];

/** @param {string} name @param {string} text @param {boolean} [settles] between rival versions */
export const write = (name, text, settles) =>
  keepWork(record().writing(name, text, WRITER, settles));
