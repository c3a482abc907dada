/** The page is drawn whole from its state. Whatever changes that state calls redraw(). */

let draw = () => {};
let due = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

/** @param {() => void} [then] runs once the page has been drawn */
export function redraw(then) {
  if (then) afterDraw(then);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
    for (const action of afterwards.splice(0)) action();
  });
}

/** For a view that needs its own elements, once the current drawing has made them.
 * @param {() => void} action */
export const afterDraw = (action) => void afterwards.push(action);

/** Some state that belongs to one view.
 * @template {object} State @param {State} state
 * @returns {[State, (changes: Partial<State>) => void]} */
export function viewState(state) {
  const update = (/** @type {Partial<State>} */ changes) => {
    Object.assign(state, changes);
    redraw();
  };
  return [state, update];
}
