/** The table of rules. Python has already sorted, paged and worded it. */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { later } from "../later.js";
import { blank } from "../lesson/held-back.js";
import { choose, isChosen } from "../link.js";
import { announce } from "../notices.js";
import { whenFirstShown } from "../redraw.js";
import { liftBar, sortHeading, width } from "../widgets.js";

/** The sentence ends in its figure. @param {string} words @param {string[]} held */
const sizeAlone = (words, held) =>
  held.includes("size_lift") ? [words.replace(/\S+$/, ""), blank] : words;

/** @param {Door.TableRow} rule @param {boolean} tabStop @param {string[]} held */
function row(rule, tabStop, held) {
  const { evidence } = rule;
  const text = { ...rule.text, ...Object.fromEntries(held.map((measure) => [measure, blank])) };
  return html`
    <tr class=${isChosen(rule) ? "chosen" : ""} @click=${() => choose(rule)}>
      <td class="antecedent"><button class="if" tabindex=${tabStop ? 0 : -1}
        aria-label=${text.rule} aria-pressed=${isChosen(rule)}>${text.antecedent}</button></td>
      <td class="consequent"><span class="then">${text.consequent}</span></td>
      <td class="support">${text.support} <small>${text.count}</small></td>
      <td class="confidence"><span class="with-bar"><span>${text.confidence}</span><i class="share-bar"
        style="--value: ${width(rule.confidence)}; --base: ${width(rule.base_rate)}"></i></span></td>
      <td class="base_rate">${text.base_rate}</td>
      <td class="lift ${rule.pull}"><span class="with-bar"><b>${text.lift}</b>${liftBar(rule.lift)}</span></td>
      ${rule.more.map((figure) => html`<td>${figure}</td>`)}
      ${
        evidence
          ? html`<td class="verdict ${evidence.label}">${evidence.words}
              <span>lift ${evidence.interval}</span> <span class="size-alone">${sizeAlone(evidence.size_alone, held)}</span></td>`
          : nothing
      }
    </tr>`;
}

/** The rows are one tab stop; Up and Down move between them. @param {KeyboardEvent} event */
function moveBetweenRows(event) {
  const current = /** @type {Element} */ (event.target).closest("tr");
  const next = { ArrowDown: current?.nextElementSibling, ArrowUp: current?.previousElementSibling };
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  next[event.key]?.querySelector("button")?.focus();
}

/** @param {Door.Table} table */
function greet({ rows: [first], count, empty }) {
  if (performance.getEntriesByName("rules-shown").length) {
    announce(empty?.text ?? `${count}. First: ${first.text.rule}, lift ${first.text.lift}.`);
    document.querySelector(".rules-area")?.scrollTo(0, 0);
  }
  performance.mark("rules-shown");
}

/** As many rows as a tall window shows below the knobs. */
const IN_SIGHT = 16;

/** @param {Door.Table} table @param {string[]} held the measures that are answers */
export function rulesTable(table, held) {
  const { rows } = table;
  const tabStop = rows.find(isChosen) ?? rows[0];
  whenFirstShown(table, () => greet(table));
  const chosen = isChosen(tabStop ?? { a: [], c: [] });
  const drawn = (/** @type {Door.TableRow[]} */ some) =>
    some.map((rule) => row(rule, rule === tabStop, held));
  const needed = rows.indexOf(tabStop) >= IN_SIGHT || rows.length <= IN_SIGHT;
  return guard(
    [table, held.join(), tabStop, chosen],
    () => html`
      <table id="rules" aria-label="Rules" class=${rows[0]?.evidence || rows[0]?.more.length ? "crowded" : ""}>
        <thead><tr>
          ${table.headings.map((column) => sortHeading(column, ["sort", "order"], table))}
          ${rows[0]?.evidence ? html`<th scope="col" class="verdict">Evidence</th>` : nothing}
        </tr></thead>
        <tbody @keydown=${moveBetweenRows}>
          ${drawn(rows.slice(0, IN_SIGHT))}
          ${later([table, tabStop, chosen, held.join()], () => drawn(rows.slice(IN_SIGHT)), needed)}
        </tbody>
      </table>`,
  );
}
