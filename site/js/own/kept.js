/** The one file that the person has chosen to keep on this device, in IndexedDB. */
import { notify } from "../notices.js";
import { viewState } from "../scope.js";

/** @typedef {{name: string, bytes: ArrayBuffer, choices: Args<"upload.preview">["choices"]}} Kept */

/** Sites on one origin share their storage, so the folder tells them apart. */
const DATABASE = `mango-lane-file ${location.pathname.replace(/index\.html$/, "")}`;
const STORE = "kept";

/** `name` is the kept file's, and `number` its number in this tab once it has been opened here. */
export const [kept, updateKept] = viewState({ name: "", number: 0 });

/** @template Value @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Value} work @returns {Promise<Value>} */
const withStore = (mode, work) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      transaction.onabort = () => reject(transaction.error);
      const result = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(result);
      opening.result.close();
    };
  });

/** Each part has its own key, so that a change of choices does not write the bytes again.
 * @param {Partial<Kept>} parts @param {IDBObjectStore} store */
function put(parts, store) {
  for (const [key, value] of Object.entries(parts)) store.put(value, key);
}

/** @param {(keyof Kept)[]} keys @returns {Promise<Partial<Kept>>} */
async function read(keys) {
  const asked = await withStore("readonly", (store) => keys.map((key) => store.get(key)));
  return Object.fromEntries(keys.map((key, place) => [key, asked[place].result]));
}

/** Where storage is blocked, nothing can have been kept. */
const readOrNothing = (/** @type {(keyof Kept)[]} */ keys) =>
  read(keys).catch(() => /** @type {Partial<Kept>} */ ({}));

export const keptFile = () => readOrNothing(["name", "bytes", "choices"]);

/** @param {import("./file.js").Draft} draft */
export async function keep({ source: { name, number, blob }, choices }) {
  updateKept({ name, number });
  try {
    // Bytes, because Safari's private windows can't store a Blob.
    const bytes = await blob.arrayBuffer();
    if (kept.number !== number) return;
    await withStore("readwrite", (store) => put({ name, bytes, choices }, store));
  } catch {
    notify(`“${name}” was not kept: this browser's storage is blocked or full.`);
    updateKept({ number: 0 });
    await lookForKept();
  }
}

/** A kept file comes back as it was last read, unless another tab has since forgotten or replaced it.
 * @param {import("./file.js").Draft} draft */
export async function keepChoices({ source, choices }) {
  if (source.number !== kept.number) return;
  await withStore("readwrite", (store) => {
    const held = store.get("name");
    held.onsuccess = () => held.result === source.name && put({ choices }, store);
  }).catch(() => notify("Those choices were not kept: this browser's storage is blocked or full."));
}

export async function forget() {
  updateKept({ name: "", number: 0 });
  await withStore("readwrite", (store) => store.clear()).catch(() => {
    notify("The file could not be erased. Clear this site's data in the browser's settings.");
    return lookForKept();
  });
}

export async function lookForKept() {
  const { name = "" } = await readOrNothing(["name"]);
  if (name !== kept.name) updateKept({ name, number: 0 });
}
