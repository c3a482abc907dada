/** On a projector, make the lesson's text as large as its column allows. */

const SIZES = [1.35, 1.25, 1.16, 1.08, 1, 0.93, 0.86];

/** Each step's panel is new, and starts large. It then only shrinks, so the text seldom jumps. */
export function fitPanel() {
  const panel = /** @type {HTMLElement | null} */ (document.querySelector(".panel-body"));
  if (!panel) return;
  const current = Number(panel.style.getPropertyValue("--fit") || SIZES[0]);
  for (const size of SIZES.filter((size) => size <= current)) {
    panel.style.setProperty("--fit", String(size));
    if (panel.scrollHeight <= panel.clientHeight) return;
  }
}
