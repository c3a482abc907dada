/** Exercises to print, followed by their worked solutions. */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { patternTable } from "./growth.js";
import { setTable } from "./set-tables.js";
import { transactionList } from "./transactions.js";
import { treePicture } from "./tree.js";

/** @param {Door.Solved} exercise */
const question = ({ number, min_count, transactions }) => html`
  <section class="exercise">
    <h3>Exercise ${number}</h3>
    ${transactionList(transactions)}
    <div>
      <p>A set is frequent with a count of ${min_count} or more.</p>
      <ol>
        <li>Run Apriori. Write each C and L with its counts, and say which subset prunes each pruned candidate.</li>
        <li>List the closed sets, and the maximal sets.</li>
        <li>Draw the FP-tree. Put the commonest item first, and break ties by the alphabet.</li>
        <li>Give each item's conditional pattern base, and the itemsets that it leads to.</li>
      </ol>
    </div>
  </section>`;

/** @param {Door.Solved} exercise */
const solution = ({ number, transactions, tables, closed, maximal, tree, patterns }) => html`
  <section class="solution">
    <h3>Solution ${number}</h3>
    <div class="solution-levels">${tables.map((table) => setTable(table))}</div>
    <p><b>Closed:</b> ${closed.join(" ")}</p>
    <p><b>Maximal:</b> ${maximal.join(" ")}</p>
    <div class="solution-tree">${transactionList(transactions)} ${treePicture(tree)}</div>
    ${patternTable(patterns)}
  </section>`;

export function view() {
  const reply = live("textbook.exercise_sheet", {});
  const exercises = reply.value;
  if (!exercises) return waiting(reply);
  return guard(
    [exercises],
    () => html`
      <article class="sheet exercises"><h2>Mining by hand</h2>${exercises.map(question)}</article>
      <article class="sheet exercises"><h2>Worked solutions</h2>${exercises.map(solution)}</article>`,
  );
}
