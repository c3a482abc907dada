/** FP-growth's pictures: the tree, a conditional tree beside it, the result and the work done. */
import { html, nothing } from "lit-html";
import { figure } from "../widgets.js";
import { treePicture } from "./tree.js";

/** @param {string[]} parts */
const stacked = (parts) =>
  parts.length
    ? parts.map((part) => html`<div>${part}</div>`)
    : html`<div class="soft">empty</div>`;

/** @param {Door.Conditional} conditional */
const beside = ({ suffix, base, tree }) => html`
  <div class="conditional">
    <h3>Pattern base of ${suffix}</h3>
    <div class="base">${stacked(base)}</div>
    <h3>Its conditional tree</h3>
    ${tree.header.length ? treePicture(tree) : stacked([])}
  </div>`;

/** @param {Door.Pattern[]} patterns */
export const patternTable = (patterns) => html`
  <table class="plain-table">
    <thead><tr>
      ${["Item", "Pattern base", "Conditional tree", "Frequent itemsets"].map((name) => html`<th scope="col">${name}</th>`)}
    </tr></thead>
    <tbody>${patterns.map(
      ({ item, base, tree, found }) => html`<tr>
        <th scope="row">${item}</th>${[base, tree, found].map((parts) => html`<td>${stacked(parts)}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;

/** @param {[string, number, number][]} work */
const workTable = (work) => html`
  <table class="plain-table work">
    <thead><tr><th scope="col">Work done</th><th scope="col">Apriori</th><th scope="col">FP-growth</th></tr></thead>
    <tbody>${work.map(
      ([what, ...amounts]) => html`<tr>
        <th scope="row">${what}</th>${amounts.map((amount) => html`<td>${figure(amount)}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;

/** @param {Door.Trees} trees */
export const growthPicture = ({ picture: { title, tree, conditional, patterns, work } }) => html`
  <div class="scrolls growth" tabindex="0" role="group" aria-label="FP-growth">
    ${tree ? html`<div class="main-tree"><h3>${title}</h3>${treePicture(tree)}</div>` : nothing}
    ${conditional ? beside(conditional) : nothing}
    ${patterns ? patternTable(patterns) : nothing} ${work ? workTable(work) : nothing}
  </div>`;
