/** The real baskets that this site ships: what each is, whose it is, and how it was read. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { setting } from "../link.js";
import { notYet, onDemand } from "../on-demand.js";
import { openDialog } from "../widgets.js";
import { prose } from "./prose.js";

/** @typedef {{name: string, title: string, size: string, about: string, credit: string, account: string[]}} DataSet */

/** @returns {Promise<DataSet[]>} */
const download = async () => (await fetch(config.dataSets)).json();

export const dataSets = () => onDemand(config.dataSets, download);

/** @param {string} name */
function source(name) {
  const all = dataSets();
  const data = all.value?.find((one) => one.name === name);
  if (!data) return notYet(all);
  return html`<div class="stack prose data-source">
    <h3 class="display">${data.title}</h3>
    ${prose(data.about, {})}
    <ul><li>${data.size}.</li>${data.account.map((line) => html`<li>${line}</li>`)}</ul>
    ${data.credit ? html`<div class="small soft">${prose(data.credit, {})}</div>` : nothing}
  </div>`;
}

/** Stands beside the name of the baskets on screen, if they are a data set. */
export function sourceButton() {
  const name = setting("data");
  if (name === "shop" || name === "own") return nothing;
  return html`<button class="link source" @click=${() => openDialog("Source", () => source(name))}>Source</button>`;
}
