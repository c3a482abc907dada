/** Play, pause and step through the frames of a run. */
import { html } from "lit-html";
import { config } from "../config.js";
import { change } from "../link.js";
import { onEntering, viewState } from "../scope.js";

const FRAME_MS = 2600;
const [state, update] = viewState({ timer: 0, last: 0 });
onEntering(["question", "baskets"], pause);

export function pause() {
  clearTimeout(state.timer);
  update({ timer: 0 });
}

/** A run is shorter or longer once its floor moves. Whoever is at its end stays there.
 * @param {number} frame */
const show = (frame) => change({ frame: frame < state.last ? frame : config.settings.frame.high });

/** @param {number} frame */
export function goTo(frame) {
  pause();
  show(frame);
}

/** @param {number} frame */
function playFrom(frame) {
  show(frame);
  update({ timer: frame < state.last ? window.setTimeout(playFrom, FRAME_MS, frame + 1) : 0 });
}

/** @param {number} wanted the link's frame, which can lie past the end @param {number} last */
export function transport(wanted, last) {
  const now = Math.max(0, Math.min(wanted || 0, last));
  state.last = last;
  if (state.timer && now === last) pause();
  /** @param {number} frame @param {string} label */
  const jump = (frame, label) => {
    const possible = frame >= 0 && frame <= last && frame !== now;
    return html`<button aria-disabled=${!possible} @click=${() => possible && goTo(frame)}>${label}</button>`;
  };
  const play = () => (state.timer ? pause() : playFrom(now < last ? now + 1 : 0));
  const buttons = html`<div class="buttons transport">
    <button class="primary" @click=${play}>${state.timer ? "Pause" : "Play"}</button>
    ${jump(now - 1, "Step back")} ${jump(now + 1, "Step")} ${jump(0, "Reset")}
  </div>`;
  return { now, buttons };
}
