/** Before each drawing: complete the link, and reset what belonged to the place just left. */
import { config, defaults, inGroup } from "./config.js";
import { currentTask } from "./lesson/answers.js";
import { measureDock } from "./lesson/dock.js";
import {
  chapterOf,
  currentRoute,
  findRoute,
  findStep,
  here,
  neighbour,
  sequence,
} from "./lesson/outline.js";
import { given, isFromOutside, pin, presenting, settingPairs, slide } from "./link.js";
import { notify } from "./notices.js";
import { comingMystery, dealNumber, followClass } from "./progress/class.js";
import { keep, recall } from "./progress/store.js";
import { ask } from "./python/ask.js";
import { engine } from "./python/engine.js";
import { followOwnFile } from "./python/own-file.js";
import { afterDraw } from "./redraw.js";
import { enter, onEntering } from "./scope.js";

/** @param {StepOutline} outline */
function completeLink(outline) {
  const { stage } = outline;
  // A tool works on any baskets. A step of the lesson is about its own.
  const data = outline.settings.data ?? null;
  if (given("data") !== data && !chapterOf(outline).tools) pin({ data });
  followOwnFile();
  if (stage === "by-hand" && given("draw") === null) dealNumber("draw", recall("draw"));
  // A presenter stays on the default shop or table, so that the QR code hands nobody a number.
  const dealt = stage === "mystery" ? "mystery" : stage === "practice" && "exercise";
  if (dealt && given(dealt) === null && !presenting()) dealNumber(dealt, recall(dealt));
}

/** A link from outside that names a step, and sets nothing but baskets, means that step's settings. */
function openAtOwnSettings() {
  if (given("data") && !given("step") && !given("route")) pin({ step: "table" });
  const settings = findStep(given("step"))?.settings ?? {};
  const bare = settingPairs().length === settingPairs(inGroup("baskets")).length;
  if (bare && Object.keys(settings).length) pin(settings);
}

/** Dealing a mystery shop takes a moment, so it is done while the step before it is being read.
 * @param {StepOutline} outline */
function dealAhead(outline) {
  if (neighbour(outline, 1)?.stage !== "mystery" || presenting()) return;
  const deal = () =>
    engine.idle && ask("mystery.case", { place: 0 }, [["mystery", comingMystery()]]);
  setTimeout(deal, READING_MS);
}

const READING_MS = 1500;
let last = { step: "", task: "" };

/** Move a screen reader and the scroll to the new heading or question.
 * @param {StepOutline} outline @param {string} task */
function greet(outline, task) {
  const [moved, asked] = [outline.id !== last.step, task !== last.task];
  const selector = moved ? "h1" : ".task";
  if (last.step && (moved || asked)) {
    afterDraw(() => {
      /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({
        preventScroll: moved,
      });
      if (moved) scrollTo(0, 0);
    });
  }
  if (moved) dealAhead(outline);
  if (moved) document.title = `${outline.title} · ${config.shop} Lab`;
  if (moved && !chapterOf(outline).tools && outline !== sequence(config.routes[0])[0]) {
    keep("place", outline.id);
    keep("route", currentRoute().id);
  }
  last = { step: outline.id, task };
}

onEntering(["question", "baskets"], () => {
  for (const area of document.querySelectorAll(".stage, .rules-area")) area.scrollTo(0, 0);
});

export function arrive() {
  const fromOutside = isFromOutside();
  followClass();
  if (fromOutside) openAtOwnSettings();
  const known = { step: findStep, route: findRoute };
  const damaged = Object.entries(known).flatMap(([name, find]) =>
    given(name) && given("embed") !== "1" && !find(given(name)) ? name : [],
  );
  if (damaged.length) pin(defaults([...damaged, "task"]));
  const place = here();
  completeLink(place.outline);
  const task = (place.step && currentTask(place.step)?.id) ?? "";
  const baskets = JSON.stringify(settingPairs(inGroup("baskets")).sort());
  enter({ step: place.outline.id, question: `${place.outline.id}/${task}/${slide()}`, baskets });
  if (damaged.length) {
    notify(`Part of this link was damaged (${damaged.join(", ")}), so the default is used.`);
  }
  document.documentElement.classList.toggle("projector", presenting());
  // First, so that whatever then scrolls into view keeps clear of the dock.
  afterDraw(measureDock);
  if (place.step) greet(place.outline, task);
  return place;
}
