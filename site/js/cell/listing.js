/** Python to read: plain text in the editor's colours, which the browser can search and select. */
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

/** @param {string} code */
function lines(code) {
  /** @type {unknown[][]} */
  const rows = [[]];
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    classHighlighter,
    (text, look) => rows.at(-1)?.push(look ? html`<span class=${look}>${text}</span>` : text),
    () => rows.push([]),
  );
  return rows.map((row) => html`<span class="line">${row}${"\n"}</span>`);
}

/** @param {string} code @param {string} name */
export const listing = (code, name) => html`
  <pre class="cell-listing" tabindex="0" role="group" aria-label=${name}>${guard([code], () => lines(code.trimEnd()))}</pre>`;
