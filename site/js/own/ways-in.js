/** Drop, pick or paste a file, or try an example. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { dataSets } from "../lesson/data-sets.js";
import { hrefOf } from "../lesson/outline.js";
import { prose } from "../lesson/prose.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { viewState } from "../scope.js";
import { closeDialog, download, fieldOf, openDialog } from "../widgets.js";
import { onScreen, open, update } from "./file.js";
import { keptOffer } from "./keeping.js";

export const [drag, updateDrag] = viewState({ over: false });
let typed = "";

/** @param {string} text */
const openText = (text) => open(new Blob([text]), "Pasted text");

/** @param {DataTransfer} carried */
function take(carried) {
  const [file, ...others] = carried.files;
  const text = carried.getData("text/plain");
  if (others.length) {
    const why = "The lab reads one file at a time. Choose one, or join them first.";
    update({ refused: { name: `${others.length + 1} files`, why } });
  } else if (file && !(text && file.type.startsWith("image/"))) open(file, file.name);
  // Cells copied from a spreadsheet come with a picture of themselves.
  else if (text.trim()) openText(text);
}

// The whole window takes a drop: a near miss would make the browser leave the lab for the file.
addEventListener("dragover", (event) => {
  if (!onScreen() || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (!drag.over) updateDrag({ over: true });
});
addEventListener("dragleave", (event) => {
  if (drag.over && !event.relatedTarget) updateDrag({ over: false });
});
addEventListener("drop", (event) => {
  if (!onScreen() || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  updateDrag({ over: false });
  closeDialog();
  take(event.dataTransfer);
});
addEventListener("paste", (event) => {
  const inField = /** @type {Element} */ (event.target).closest?.("input, textarea, dialog");
  if (document.querySelector(".drop-zone") && !inField && event.clipboardData) {
    take(event.clipboardData);
  }
});

/** @param {Event} event */
function picked(event) {
  const field = fieldOf(event);
  const file = field.files?.[0];
  if (file) open(file, file.name);
  // So that the same file, mended, can be picked again.
  field.value = "";
}

function pasteBox() {
  /** @param {Event} event */
  const submitted = (event) => {
    event.preventDefault();
    closeDialog();
    openText(typed);
  };
  /** @param {Event} event */
  const changed = (event) => {
    typed = fieldOf(event).value;
  };
  return html`<form class="stack paste-box" @submit=${submitted}>
    <label for="pasted">Type a basket a line, or paste cells from a spreadsheet.</label>
    <textarea id="pasted" rows="9" required autofocus spellcheck="false" autocapitalize="off"
      placeholder=${"tea, jam, bun\ntea, jam\nrice"} .value=${typed} @input=${changed}></textarea>
    <div class="buttons"><button class="primary">Read it</button></div>
  </form>`;
}

/** @param {Door.ExampleCard} example */
const exampleCard = ({ name, file, description, glimpse }) => html`
  <li class="example">
    <div class="glimpse" aria-hidden="true" style="--columns: ${Math.max(...glimpse.map((row) => row.length))}">
      ${glimpse.map((row) => html`<p>${row.map((cell) => html`<span>${cell}</span>`)}</p>`)}
    </div>
    <h3>${name}</h3>
    <p class="soft small">${description}</p>
    <div class="buttons">
      <button aria-label="Try it: ${name}" @click=${() => open(new Blob([file.text]), file.name)}>Try it</button>
      <button class="quiet" aria-label="Download ${file.name}"
        @click=${() => download(file)}>Download</button>
    </div>
  </li>`;

/** @param {import("../lesson/data-sets.js").DataSet} data */
const dataSetCard = ({ name, title, size, about, credit }) => html`
  <li class="example data-set">
    <h3>${title}</h3>
    <div class="soft small prose"><p>${size}.</p> ${prose(about, {})} ${prose(credit, {})}</div>
    <div class="buttons">
      <a class="button" aria-label="Show the rules: ${title}" href=${hrefOf("table", undefined, undefined, { data: name })}>Show the rules</a>
    </div>
  </li>`;

function shipped() {
  const { value } = dataSets();
  if (!value?.length) return nothing;
  return html`<section class="stack" aria-labelledby="own-shipped">
    <p class="examples-head"><strong id="own-shipped" class="display">Or try real receipts</strong></p>
    <ul class="examples">${value.map(dataSetCard)}</ul>
  </section>`;
}

export function waysIn() {
  const reply = live("upload.welcome", {});
  const welcome = reply.value;
  return html`
    ${keptOffer()}
    <div class="own-welcome">
      <div class="stack">
        <h2 id="own-heading" tabindex="-1">What goes together in <em>your</em> shop?</h2>
        <p>Bring an export from a till or a web shop, and get the same table, pictures and luck test.</p>
        <p class="private">
          <strong>Nothing leaves this browser.</strong> Your file is read on this device, and
          forgotten when you close or reload the tab, unless you choose to keep it here.
        </p>
      </div>
      <div class="drop-zone">
        <p class="display">Drop your receipts here</p>
        <div class="buttons">
          <label class="button primary">Choose a file
            <input type="file" class="visually-hidden" @change=${picked}>
          </label>
          <button @click=${() => openDialog("Paste your receipts", pasteBox)}>Paste or type</button>
        </div>
        <p class="soft small">
          CSV, Excel or text, zipped or not. Exports from Shopify, Square, Etsy and others.
          <span class="limits">${welcome?.limits ?? nothing}</span>
        </p>
      </div>
    </div>
    <section class="stack" aria-labelledby="own-examples">
      <p class="examples-head">
        <strong id="own-examples" class="display">No file to hand?</strong>
        <span class="soft">Here are ${config.shop}'s simulated baskets, saved four ways.</span>
      </p>
      ${welcome ? html`<ul class="examples">${welcome.examples.map(exampleCard)}</ul>` : waiting(reply)}
    </section>
    ${shipped()}`;
}
