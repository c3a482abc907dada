import { attemptAt } from "../../site/js/progress/standing.js";

const OPTIONS = ["yes", "no", "maybe"].map((id) => ({ id, text: `<em>${id}</em>` }));
const TASK = { id: "task", print: "1", input: "number", ask: "<p>Of {top.n}?</p>", option: [] };
export const CHOICE = { input: "choice", option: OPTIONS, answer: "yes" };

export function attempt(verdict, { task, answer = "7", on = { seed: 1 }, ...more } = {}) {
  const blanks = { words: "", model: "", mistake: "", right_option: "", about: "" };
  return attemptAt(
    { id: "step", title: "A step" },
    { ...TASK, ...task },
    { ...blanks, answer, verdict, on, facts: { "top.n": "500" } },
    { id: "id", at: 0, picked: "", seen: false, unrecorded: 0, ...more },
  );
}
