/** In an assignment, say so when the baskets on screen are not the ones that count. */
import { html, nothing } from "lit-html";
import { change, presenting, setting } from "../link.js";
import { classSeed } from "../progress/class.js";
import { currentRoute } from "./outline.js";

/** @param {StepOutline} step */
export const strayBaskets = (step) =>
  currentRoute().set && step.tasks.length && !presenting() && setting("seed") !== classSeed()
    ? html`<p class="notice" role="status">
        <span>These are not your homework's baskets, so answers about them won't count.</span>
        <button @click=${() => change({ seed: null })}>Back to my baskets</button>
      </p>`
    : nothing;
