/** Lesson text, with its placeholders filled. The text comes from the build; facts stay text. */
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

/** Other braces, as in {Milk, Diapers}, are the author's own. */
const PLACEHOLDER = /\{([A-Za-z]\w*\.\w+)\}/g;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} side @param {string} text */
const coloured = (side, text) => `<span class="${side}">${escaped(text)}</span>`;

/** @param {string} name @param {string | undefined} fact */
function filled(name, fact) {
  if (fact === undefined) return `<span class="pending">…</span>`;
  const field = name.split(".")[1];
  if (field === "if" || field === "then") return coloured(field, fact);
  if (field !== "rule" && field !== "reversed") return escaped(fact);
  const [antecedent, consequent = ""] = fact.split(" → ");
  return `${coloured("if", antecedent)} → ${coloured("then", consequent)}`;
}

/** Keep the parts whose claim Python found to hold. @param {string} markup @param {Facts} facts */
const chosen = (markup, facts) =>
  markup.replace(/\{when ([^{}]*)\}(.*?)\{end\}/gs, (_, claim, part) => (facts[claim] ? part : ""));

/** @param {string | undefined} markup @param {Facts} facts */
export const prose = (markup, facts) =>
  unsafeHTML(
    chosen(markup ?? "", facts).replace(PLACEHOLDER, (_, name) => filled(name, facts[name])),
  );
