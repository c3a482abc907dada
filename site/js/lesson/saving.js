/** A browser can clear its storage, so homework that is in no file yet is pointed out. */
import { html, nothing } from "lit-html";
import { presenting } from "../link.js";
import { notify } from "../notices.js";
import { assignment } from "../progress/assignment.js";
import { stepOf } from "../progress/names.js";
import { saveProgress, unsavedWork } from "../progress/transfer.js";
import { findStep } from "./outline.js";

const WARNING = "Your homework is only in this browser, which may clear it after a week away.";

const hasUnsavedHomework = () =>
  !presenting() &&
  unsavedWork()
    .map(stepOf)
    .some((id) => findStep(id)?.selfStudy || assignment()?.steps.includes(id));

export const savePrompt = () =>
  hasUnsavedHomework()
    ? html`<p class="way-back save-prompt">${WARNING}
        <button type="button" class="link" @click=${saveProgress}>Save a copy</button></p>`
    : nothing;

/** For the start of a visit, on a screen that has no prompt of its own. */
export function remindToSave() {
  if (hasUnsavedHomework() && !document.querySelector(".save-prompt")) {
    notify(WARNING, { action: { label: "Save a copy", run: saveProgress } });
  }
}
