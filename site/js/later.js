/** Parts of the page that are out of sight, and so need not hold up the frame that answers a control. */
import { noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** Long enough for that frame to be painted, and for the next move of a slider to come. */
const WAIT_MS = 40;
/** @type {Set<Later>} */
const waiting = new Set();

class Later extends AsyncDirective {
  /** @type {unknown[] | undefined} */
  #inputs;
  #timer = 0;

  /** @param {unknown[]} inputs @param {() => unknown} draw @param {boolean} [now] */
  render(inputs, draw, now = false) {
    if (this.#inputs?.every((input, place) => input === inputs[place])) return noChange;
    this.#inputs = inputs;
    this.#wait(now ? undefined : () => this.setValue(draw()));
    return now ? draw() : noChange;
  }

  /** Say so on the root element, for anything that waits on the page. @param {() => void} [then] */
  #wait(then) {
    clearTimeout(this.#timer);
    if (then) {
      waiting.add(this);
      this.#timer = window.setTimeout(() => {
        then();
        this.#wait();
      }, WAIT_MS);
    } else waiting.delete(this);
    document.documentElement.toggleAttribute("data-drawing", waiting.size > 0);
  }
}

/** Like lit's `guard`, but what was there stays a moment longer, unless it is wanted `now`. */
export const later = directive(Later);
