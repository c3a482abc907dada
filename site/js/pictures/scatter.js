/** Lift against confidence or support, a dot for each rule. */
import * as Plot from "@observablehq/plot";
import { isChosen } from "../link.js";
import { chart, percentTicks } from "./plot.js";

const SYMBOLS = { attract: "triangle", neutral: "circle", avoid: "square" };

/** @param {Door.Scatter} data */
export function scatter(data) {
  const rules = data.choices;
  const bySupport = data.across === "support";
  const at = { x: "x", y: "lift" };
  const highest = Math.max(2, ...rules.map((rule) => rule.lift));
  const cramped = highest > 6; // there is no room for a label under lift 1
  const chosen = rules.filter(isChosen);
  const halo = { stroke: "var(--card)", strokeWidth: 4, fill: "var(--ink)" };
  const supports = rules.map((rule) => rule.x);
  const middle = bySupport ? Math.sqrt(Math.min(...supports) * Math.max(...supports)) : 0.5;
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
        dy: cramped ? -0.7 * em : em,
      }),
      Plot.dot(rules, {
        ...at,
        r: 0.42 * em,
        symbol: (/** @type {Door.PlottedRule} */ rule) => SYMBOLS[rule.pull],
        fill: (/** @type {Door.PlottedRule} */ rule) => `var(--${rule.pull})`,
        fillOpacity: 0.75,
        stroke: "var(--card)",
        strokeWidth: 0.75,
      }),
      // A label runs toward the middle, so that it stays inside the picture.
      data.labels.map(([x, lift, text]) =>
        Plot.text([[x, lift]], {
          ...{
            ...halo,
            text: () => text,
            dy: (lift > 1 || cramped ? -1.3 : 1.3) * em,
            fontWeight: 600,
          },
          textAnchor: lift <= 1 ? "middle" : x < middle ? "start" : "end",
        }),
      ),
      Plot.dot(chosen, { ...at, r: 0.85 * em, stroke: "var(--ink)", strokeWidth: 2 }),
      Plot.tip(
        rules,
        Plot.pointer({
          ...at,
          fontSize: em,
          fill: "var(--card)",
          title: ({ label, figures }) => `${label}\n${figures}`,
        }),
      ),
    ],
  });
  return chart([data, chosen[0]], data.summary, options, { rules, x: "x" });
}
