/** What a question's attempts amount to. Every tick, score and line of the sheet comes from here. */

/** From the best down. A prediction or a piece of writing earns its credit by being made. */
export const RESULTS = {
  first: "right, first try",
  later: "right, on a later try",
  written: "written, not marked",
  predicted: "prediction made",
  wrong: "wrong",
  seen: "right, after seeing the answer",
  shown: "answer shown",
  open: "not right yet",
};
const RANKS = Object.keys(RESULTS);

/** @typedef {keyof typeof RESULTS} Result */
/** @typedef {Attempt & {result: Result, tries: number, done: boolean, earned: boolean}} Judged */

/** Lesson text as plain text, with its placeholders filled. @param {string} markup @param {Facts} facts */
function plain(markup, facts) {
  const marks = /** @type {Facts} */ ({ amp: "&", lt: "<", gt: ">", quot: '"' });
  const text = markup
    .replace(/<[^>]*>/g, "")
    .replace(/&(amp|lt|gt|quot);/g, (_, name) => marks[name]);
  return text
    .replace(/\{([A-Za-z]\w*\.\w+)\}/g, (_, name) => facts[name] ?? "…")
    .replace(/\s+/g, " ")
    .trim();
}

/** An answer, with the question as it was asked.
 * @param {Pick<Step, "id" | "title">} step @param {Question} task @param {Door.Checked} checked
 * @param {Pick<Attempt, "id" | "at" | "picked" | "seen" | "unrecorded">} more @returns {Attempt} */
export function attemptAt(step, task, checked, more) {
  const options = task.option.map(({ id, text }) => [id, plain(text, checked.facts)]);
  // Seeing which option is right tells it for every seed, unless the figures decide it.
  const fixed = task.input === "choice" && !`${task.answer}`.includes("{");
  return {
    ...{ kind: "attempt", ...more, ...checked, name: `${step.id}/${task.id}`, title: step.title },
    print: task.print,
    variant: JSON.stringify(fixed ? [task.print] : [task.print, checked.on, more.picked]),
    asked: plain(task.ask, checked.facts),
    options: Object.fromEntries(options),
    stakes: task.tag ? "one try" : task.predict ? "prediction" : "",
  };
}

/** @param {Attempt} attempt @param {Judged[]} before @returns {Result} */
function resultOf({ verdict, stakes, seen, options, unrecorded }, before) {
  if (verdict === "shown" || verdict === "saved") return verdict === "saved" ? "written" : verdict;
  // With every other option ruled out, the answer is as good as shown.
  const ruledOut = new Set(before.map((other) => other.answer)).size;
  const leftOver = ruledOut > 1 && ruledOut === Object.keys(options).length - 1;
  const known = seen || leftOver || before.some((other) => other.done);
  if (verdict === "right" && known) return "seen";
  if (stakes === "prediction") return "predicted";
  if (verdict === "wrong") return stakes && !known ? "wrong" : "open";
  return before.length + unrecorded ? "later" : "first";
}

/** Each attempt at one question, oldest first, with what it came to in the light of those before.
 * @param {Attempt[]} attempts */
export function judged(attempts) {
  /** @type {Judged[]} */
  const all = [];
  for (const attempt of attempts) {
    const before = all.filter((other) => other.variant === attempt.variant);
    const result = resultOf(attempt, before);
    const tries =
      Math.max(attempt.unrecorded, before.at(-1)?.tries ?? 0) + Number(result !== "shown");
    const earned = RANKS.indexOf(result) <= RANKS.indexOf("predicted");
    all.push({
      ...attempt,
      result,
      tries,
      earned,
      done: result !== "open" || Boolean(attempt.stakes),
    });
  }
  return all;
}

/** The attempt that counts. Among equals it is the latest, such as an essay's last revision.
 * @param {Judged[]} attempts @returns {Judged | undefined} */
export function best(attempts) {
  const rank = Math.min(...attempts.map(({ result }) => RANKS.indexOf(result)));
  return attempts.findLast(({ result }) => result === RANKS[rank]);
}

/** The best attempt at each wording and set of figures. @param {Judged[]} attempts */
export const bestOfEach = (attempts) =>
  [...new Set(attempts.map(({ variant }) => variant))].flatMap(
    (variant) => best(attempts.filter((attempt) => attempt.variant === variant)) ?? [],
  );

/** @param {Attempt} attempt */
export const answerOf = ({ options, answer, words }) =>
  words || (typeof answer === "string" && Object.hasOwn(options, answer) ? options[answer] : "");

/** @param {Judged} attempt */
export function resultInWords({ result, tries, verdict }) {
  if (result === "later") return `right on try ${tries}`;
  if (result === "predicted")
    return `prediction made; ${verdict === "right" ? "the result agreed" : "the result was different"}`;
  return RESULTS[result] + (tries > 1 && result !== "written" ? ` (${tries} tries)` : "");
}
