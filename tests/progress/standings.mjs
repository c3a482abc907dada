/** For test_both_languages.py: what the page makes of each progress file on standard input. */
import { readFileSync } from "node:fs";
import { StudentRecord } from "../../site/js/progress/record.js";
import { judged } from "../../site/js/progress/standing.js";
import { fromVersion1 } from "../../site/js/progress/version-1.js";

const { files, steps } = JSON.parse(readFileSync(0, "utf8"));

function standing({ version, entries }) {
  const record = new StudentRecord();
  for (const entry of version === 1 ? fromVersion1(entries, steps).entries : entries)
    record.add(entry);
  const each = (kind, value) =>
    Object.fromEntries(record.all(kind).map(({ name }) => [name, value(name)]));
  return {
    attempts: each("attempt", (name) =>
      judged(record.all("attempt", name)).map(({ id, result, on, variant }) => [
        id,
        result,
        on,
        variant.includes(","),
      ]),
    ),
    texts: each("text", (name) => record.texts(name).filter(Boolean)),
  };
}

console.log(JSON.stringify(files.map(standing)));
