/** A small table, and the textbook's algorithms at work on it. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { findStep, hrefOf } from "../lesson/outline.js";
import { change, given, setting } from "../link.js";
import { goTo, pause, transport } from "../pictures/transport.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { whenFirstShown } from "../redraw.js";
import { growthPicture } from "../textbook/growth.js";
import { latticePicture } from "../textbook/lattice.js";
import { setTable } from "../textbook/set-tables.js";
import { splitsPicture } from "../textbook/splits.js";
import { editableTable, fixedTable } from "../textbook/transactions.js";
import { knob, numberBox, tabs } from "../widgets.js";

/** @typedef {import("../textbook/transactions.js").Scene} Scene */

/** @param {Door.Levels} levels */
const levelsPicture = ({ tables }) =>
  html`<div class="set-tables">${tables.map((table) => setTable(table, goTo))}</div>`;

/** @template {Scene} Shown
 * @param {{last?: Shown, error?: Door.Refusal}} reply @param {(scene: Shown) => unknown} draw */
const drawn = ({ last, error }, draw) => ({ scene: last, error, picture: last && draw(last) });

/** @type {Record<string, () => {scene?: Scene, error?: Door.Refusal, picture: unknown}>} */
const PARTS = {
  apriori: () => drawn(live("textbook.show_levels", {}), levelsPicture),
  lattice: () => drawn(live("textbook.show_lattice", {}), latticePicture),
  rules: () => drawn(live("textbook.show_splits", {}), splitsPicture),
  tree: () => drawn(live("textbook.show_trees", {}), growthPicture),
};

/** The floor, as a count or a share. Each follows the other. @param {Scene} [scene] */
function floor(scene) {
  const { count, share = setting("min_share") ?? 0 } = scene?.floor ?? {};
  const most = scene?.transactions.length ?? config.settings.min_count.high;
  const stops = Array.from({ length: Math.max(2, most) }, (_, place) => place + 1);
  return html`<div class="floor">
    ${knob("min_count", { value: given("min_share") === null ? undefined : count, stops })}
    <label class="reading">or ${numberBox("min_share", share)}%</label>
  </div>`;
}

/** @param {Door.Levels | Door.Trees} film */
function footer({ frame, last, chapters }) {
  const current = chapters.findLast(([, start]) => start <= frame);
  return html`<div class="film">
    ${transport(setting("frame"), last).buttons}
    <div class="tabs" role="group" aria-label="Jump to">
      ${chapters.map(
        (chapter) => html`<button aria-pressed=${chapter === current}
          @click=${() => goTo(chapter[1])}>${chapter[0]}</button>`,
      )}
    </div>
  </div>`;
}

/** Long tables scroll in their own boxes. The page itself stays where it is. */
function keepInSight() {
  for (const lit of [".set-table .now", ".transactions .holds"]) {
    const row = /** @type {HTMLElement | null} */ (document.querySelector(lit));
    const box = row?.parentElement;
    if (!row || !box) continue;
    const lowest = row.offsetTop + 2 * row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(box.scrollTop, lowest));
  }
  const [box, node] = [".growth", ".main-tree .node.now"].map((part) =>
    document.querySelector(part),
  );
  if (!box || !node) return;
  const [outer, inner] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  box.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
}

/** @param {Step} step */
export function view(step) {
  const { scene, error, picture } = (PARTS[setting("part")] ?? PARTS.apriori)();
  const unread = error?.code === "input";
  if (!unread && (error || !scene)) return waiting({ error });
  if (scene) whenFirstShown(scene, keepInSight);
  /** @param {string} part */
  const turnTo = (part) => {
    pause();
    change({ part });
  };
  const said = unread
    ? html`<p class="feedback wrong" role="alert">${error.message}</p>`
    : html`<p class="caption" aria-live="polite"><span>${scene?.caption}</span>
        <span class="soft">${scene?.floor.note}</span></p>`;
  return html`
    <div class="card textbook">
      <div class="card-head">${tabs("part", turnTo)} ${floor(scene)}</div>
      ${step.task.length ? fixedTable(scene) : editableTable(scene, unread && !error.field)} ${said}
      <div class="worked" ?inert=${unread}>${picture}</div>
      ${scene && "chapters" in scene ? footer(scene) : nothing}
    </div>
    ${step.text || !findStep("stepper") ? nothing : html`<p class="small soft">Too big to work by hand? <a href=${hrefOf("stepper")}>Step through Apriori on the shop's baskets, or on your file</a>.</p>`}`;
}
