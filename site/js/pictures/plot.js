/** Observable Plot, fitted to its box and the page's type size. */
import * as Plot from "@observablehq/plot";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { afterDraw } from "../redraw.js";

/** @typedef {{width: number, height: number, em: number}} Box `em` is the text size in pixels */

/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) painters.get(target)?.();
    else resizes.unobserve(target);
  }
});

/** @param {number} share */
export const percentTicks = (share) => `${Number((100 * share).toPrecision(3))}%`;

/**
 * A picture that is drawn again when `inputs` or its size change.
 * @param {unknown[]} inputs
 * @param {string} description its text equivalent
 * @param {(box: Box) => Plot.PlotOptions} options
 * @param {(datum: any) => void} [onPick] for a click on what a Plot.pointer mark points at
 */
export function chart(inputs, description, options, onPick) {
  /** @param {Element} holder */
  const paint = (holder) => {
    const { clientWidth: width, clientHeight: height } = holder;
    if (!width || !height) return;
    const em = Number.parseFloat(getComputedStyle(holder).fontSize);
    const picture = Plot.plot({
      ...{ width, height, style: { font: "inherit", overflow: "visible" } },
      ...{
        marginLeft: 3.4 * em,
        marginBottom: 3.2 * em,
        marginTop: 2.2 * em,
        marginRight: 1.6 * em,
      },
      ...options({ width, height, em }),
    });
    picture.setAttribute("aria-hidden", "true");
    picture.addEventListener("click", () => picture.value && onPick?.(picture.value));
    holder.replaceChildren(picture);
  };
  /** @param {Element | undefined} holder */
  const attach = (holder) => {
    if (!holder) return;
    // A new box is first painted by the observer, once it has a size.
    if (painters.has(holder)) afterDraw(() => paint(holder));
    else resizes.observe(holder);
    painters.set(holder, () => paint(holder));
  };
  return guard(
    inputs,
    () => html`<div class="chart" role="img" aria-label=${description} ${ref(attach)}></div>`,
  );
}
