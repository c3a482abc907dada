/** Lift against confidence or support, a dot for each rule. */
import * as Plot from "@observablehq/plot";
import { choose, isChosen } from "../link.js";
import { chart, percentTicks } from "./plot.js";

/** @typedef {import("../types").Row} Row */

const SYMBOLS = { attract: "triangle", neutral: "circle", avoid: "square" };

/** @param {import("../types").Json} data */
export function scatter(data) {
  /** @type {Row[]} */
  const rules = data.rules;
  const bySupport = data.across === "support";
  const at = { x: data.across, y: "lift" };
  const highest = Math.max(2, ...rules.map((rule) => rule.lift));
  const chosen = rules.filter(isChosen);
  const halo = { stroke: "var(--card)", strokeWidth: 4, fill: "var(--ink)" };
  const supports = rules.map((rule) => rule.support);
  const middle = bySupport ? Math.sqrt(Math.min(...supports) * Math.max(...supports)) : 0.5;
  /** A label runs toward the middle, so that it stays inside the picture. @param {Row} label */
  const anchor = (label) =>
    (bySupport ? label.support : label.confidence) < middle ? "start" : "end";
  /** @param {import("./plot.js").Box} box @returns {Plot.PlotOptions} */
  const options = ({ width, em }) => ({
    x: {
      ...(bySupport ? { type: "log", inset: em } : { domain: [0, 1] }),
      label: bySupport ? "Support" : "Confidence",
      tickFormat: bySupport ? "~%" : percentTicks,
      ticks: width / (7 * em),
    },
    y: {
      label: "Lift",
      domain: [0, highest * 1.1],
      type: highest > 20 ? "sqrt" : "linear",
      ticks: 5,
      grid: true,
    },
    marks: [
      Plot.ruleY([1], { strokeDasharray: "5 4" }),
      Plot.text(["lift 1: no link"], {
        ...halo,
        y: () => 1,
        frameAnchor: bySupport ? "right" : "left",
        dx: bySupport ? 0 : 6,
        dy: em,
      }),
      Plot.dot(rules, {
        ...at,
        r: 0.42 * em,
        symbol: (/** @type {Row} */ rule) => SYMBOLS[rule.pull],
        fill: (/** @type {Row} */ rule) => `var(--${rule.pull})`,
        fillOpacity: 0.75,
        stroke: "var(--card)",
        strokeWidth: 0.75,
      }),
      data.labels.map((/** @type {Row} */ label) =>
        Plot.text([label], {
          ...{
            ...at,
            ...halo,
            text: "text",
            dy: (label.lift > 1 ? -1.3 : 1.3) * em,
            fontWeight: 600,
          },
          textAnchor: label.lift > 1 ? anchor(label) : "middle",
        }),
      ),
      Plot.dot(chosen, { ...at, r: 0.85 * em, stroke: "var(--ink)", strokeWidth: 2 }),
      Plot.tip(
        rules,
        Plot.pointer({
          ...at,
          fontSize: em,
          fill: "var(--card)",
          title: ({ text }) =>
            `${text.rule}\nlift ${text.lift}, confidence ${text.confidence}, ${text.count} baskets`,
        }),
      ),
    ],
  });
  return chart([data, chosen[0]], data.summary, options, choose);
}
