/** Start Python, and draw the page while it comes. */
import { render } from "lit-html";
import { onKey } from "./lesson/presenter.js";
import { follow } from "./link.js";
import { start } from "./python/engine.js";
import { drawWith } from "./redraw.js";
import { page } from "./shell.js";

start();
document.getElementById("splash")?.remove();
drawWith(() => render(page(), /** @type {HTMLElement} */ (document.getElementById("app"))));
addEventListener("click", follow);
addEventListener("keydown", onKey);
