/** The mlxtend script for the table's settings, and the baskets that it reads. */
import { html } from "lit-html";
import { notify } from "../notices.js";
import { ask, live } from "../python/ask.js";
import { waiting } from "../python/status.js";
import { download } from "../widgets.js";
import { listing } from "./listing.js";

/** @param {"script" | "baskets_file"} what @param {string} type */
async function save(what, type) {
  const { value, error } = await ask(`cell.${what}`);
  if (error) notify(error);
  else download(value.name, value.text, type);
}

export function script() {
  const reply = live("cell.script");
  if (!reply.value || reply.error) return waiting(reply);
  return html`
    <div class="cell-about">
      <p>The table's rules again, on your own computer, with the mlxtend library.</p>
      <div class="buttons">
        <button @click=${() => save("script", "text/x-python")}>Download the script</button>
        <button @click=${() => save("baskets_file", "application/json")}>Download the baskets</button>
      </div>
    </div>
    ${listing(reply.value.text, reply.value.name)}`;
}
