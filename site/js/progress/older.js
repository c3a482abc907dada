/** Bring in what version 1 stored, now and whenever a tab of that release stores more. */
import { config } from "../config.js";
import { given } from "../link.js";
import { onDemand } from "../on-demand.js";
import { resumeWork } from "./class.js";
import { parsed } from "./file.js";
import {
  onDevice,
  own,
  setOnDevice,
  skipUnreadable,
  storageFailed,
  WRITER,
  withStorage,
} from "./store.js";

const PREFIX = `mango-lane/${config.shop}/`;

/** @param {Record<string, any>} old @param {string} [writer] */
export async function migrated(old, writer) {
  const [{ fromVersion1 }, response] = await Promise.all([
    import("./version-1.js"),
    fetch(config.version1),
  ]);
  return fromVersion1(old, await response.json(), writer);
}

/** Version 1's entries, unless this browser has brought in the same ones before. It stamped each
 * change with the time, so their number and their times tell. */
function news() {
  const erased = Number(onDevice("erased") ?? -1);
  const old = (withStorage(() => Object.entries(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), parsed(text)])
    .filter(([, entry]) => erased < 0 || entry?.at > erased);
  const stamp = `${old.length} ${old.reduce((sum, [, entry]) => sum + (Number(entry?.at) || 0), 0)}`;
  return old.length && stamp !== onDevice("brought in") ? { old, stamp } : undefined;
}

/** The old keys are left as they are: an old tab, or another site on this origin, may need them. */
async function bringIn(found = news()) {
  if (!found) return;
  if (!onDevice("writer")) setOnDevice("writer", WRITER);
  const old = Object.fromEntries(found.old);
  const { entries, damaged } = await migrated(old, `${onDevice("writer")}`);
  own.put(...entries);
  if (damaged) skipUnreadable();
  if (!storageFailed()) setOnDevice("brought in", found.stamp);
}

const waiting = given("embed") ? undefined : news();

/** Has a `value` once older work is in the record. The page is drawn meanwhile, and may deal new
 * numbers, which the older work then takes back. If a download fails, the next visit tries again. */
export const olderWork = () =>
  waiting
    ? onDemand("older work", () =>
        bringIn(waiting)
          .then(resumeWork)
          .then(() => true),
      )
    : { value: true };

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && bringIn().catch(() => {}));
