/** Start Python, and draw the page while it comes. */

import { render } from "lit-html";
import { arrive } from "./arrive.js";
import { explainTerm } from "./lesson/glossary.js";
import { onKey } from "./lesson/presenter.js";
import { remindToSave } from "./lesson/saving.js";
import { follow, given } from "./link.js";
import { saveForOffline } from "./offline/offline.js";
import { engine, firstRest } from "./python/engine.js";
import { warmUp } from "./python/warm-up.js";
import { drawWith } from "./redraw.js";
import { page } from "./shell.js";

engine.start();
document.getElementById("splash")?.remove();
drawWith(
  () => page(arrive()),
  (drawn) => render(drawn, /** @type {HTMLElement} */ (document.getElementById("app"))),
);
addEventListener("click", explainTerm);
addEventListener("click", follow);
addEventListener("keydown", onKey);
firstRest.then(() => {
  warmUp();
  if (given("embed") === "1") return;
  saveForOffline();
  remindToSave();
});
