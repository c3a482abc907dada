/** The miner's own files, read from the pack that the cell imports them from. */
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { config } from "../config.js";
import { notYet, onDemand } from "../on-demand.js";
import { Downloads } from "../python/downloads.js";
import { viewState } from "../scope.js";
import { fieldOf } from "../widgets.js";
import { listing } from "./listing.js";

const FOLDERS = {
  "lab/textbook/": "As the books give it, in plain Python. This very code runs the stepper.",
  "lab/mining/": "The tuned miner, in numpy. This very code fills the live table.",
};
const [state, update] = viewState({ open: "lab/textbook/apriori.py" });

/** @param {string} path */
const folderOf = (path) => Object.entries(FOLDERS).find(([folder]) => path.startsWith(folder));

async function minerFiles() {
  const pack = await new Downloads(config.runtime, location.href, "default", () => {}).pack(
    "source",
  );
  // The files worth reading first come before the folders of details.
  const depth = (/** @type {string} */ path) => path.split("/").length;
  return pack
    .filter(([path]) => folderOf(path) && !path.endsWith("textbook/__init__.py"))
    .sort(([one], [other]) => depth(one) - depth(other))
    .map(([path, content]) => ({ path, code: new TextDecoder().decode(content) }));
}

export function source() {
  const files = onDemand("miner's source", minerFiles);
  if (!files.value) return notYet(files);
  const { path, code } = files.value.find((file) => file.path === state.open) ?? files.value[0];
  /** @param {string} folder */
  const options = (folder) =>
    files.value
      ?.filter((file) => file.path.startsWith(folder))
      .map(
        (file) => html`<option value=${file.path} .selected=${file.path === path}>
          ${file.path.slice(folder.length)}</option>`,
      );
  return html`
    <div class="cell-about">
      <p>${folderOf(path)?.[1]}</p>
      <label class="filter small">File
        <select @change=${(/** @type {Event} */ event) => update({ open: fieldOf(event).value })}>
          ${Object.keys(FOLDERS).map((folder) => html`<optgroup label=${folder}>${options(folder)}</optgroup>`)}
        </select>
      </label>
    </div>
    ${keyed(path, listing(code, path))}`;
}
