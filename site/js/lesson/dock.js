/** On a phone, a question that is answered at the table stays at the foot of the screen.
 *
 * dock.css stacks the keyboard, the way onward, the question and the chosen rule's card. It needs
 * their heights, and the keyboard's is known only as the part of the window that can't be seen.
 */
export const ONE_COLUMN = matchMedia("(max-width: 56.24em)");
const AT_THE_TABLE = ["rule", "screen", "number", "deeds"];
/** Less than this is the browser's own toolbar. */
const LEAST_KEYBOARD_PX = 100;

/** @param {Step} step @param {Task} task */
export const isDocked = (step, task) =>
  task.input === "blanks" ||
  (["table", "receipts", "toy"].includes(step.stage) && AT_THE_TABLE.includes(task.input));

/** Little room is left above a keyboard, so give it to what the question is about. */
function showFigures() {
  const row = document.querySelector("tr.chosen");
  (row ?? document.querySelector(".rules-card, .stage > :is(.receipts, .card)"))?.scrollIntoView();
}

export function measureDock() {
  if (!ONE_COLUMN.matches || !visualViewport) return;
  const { style, classList } = document.documentElement;
  const { height, scale, offsetTop } = visualViewport;
  const typing = innerHeight - height * scale > LEAST_KEYBOARD_PX;
  const raised = typing && !classList.contains("typing");
  classList.toggle("typing", typing);
  style.setProperty(
    "--keyboard",
    `${typing ? Math.max(0, innerHeight - height - offsetTop) : 0}px`,
  );
  style.setProperty("--visible", `${height * scale}px`);
  for (const part of ["onward", "docked", "rule-card"]) {
    style.setProperty(`--${part}`, `${document.querySelector(`.${part}`)?.clientHeight ?? 0}px`);
  }
  if (raised && document.activeElement?.closest(".docked")) showFigures();
}

for (const event of ["resize", "scroll"]) visualViewport?.addEventListener(event, measureDock);
