/** The frame of every screen: the masthead, the lesson's panel and the stage beside it. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { config } from "./config.js";
import { isDone, isSealed } from "./lesson/answers.js";
import { contents } from "./lesson/contents.js";
import { here, hrefOf, sequence, stepsOf } from "./lesson/outline.js";
import { panel } from "./lesson/panel.js";
import { presenting, showQr, togglePresenting } from "./lesson/presenter.js";
import { given } from "./link.js";
import { noticesView } from "./notices.js";
import { offlineBadge, saveForOffline } from "./offline/offline.js";
import { notYet, onDemand } from "./on-demand.js";
import { engineBanner } from "./python/status.js";
import { warmUp } from "./python/warm-up.js";
import { afterDraw } from "./redraw.js";
import * as tableStage from "./stages/table.js";
import { keep } from "./store.js";
import { liveTable } from "./table/table.js";
import { dialogView, openDialog } from "./widgets.js";

/** @param {import("./types").StepOutline} current */
const masthead = (current) => html`
  <header class="masthead">
    <a class="brand" href=${hrefOf(sequence[0])}>
      <img src="icon.svg" alt="" width="28" height="28"><span>${config.shop} <em>Lab</em></span>
    </a>
    <div class="trail" aria-hidden="true">
      ${config.chapters
        .filter((chapter) => !chapter.tools)
        .map(
          (chapter) =>
            html`<span>${chapter.steps.map(
              (step) =>
                html`<i title=${step.title}
                class=${step === current ? "here" : isDone(step) && !presenting() ? "done" : ""}></i>`,
            )}</span>`,
        )}
    </div>
    <nav aria-label="Lab">
      ${offlineBadge()}
      <button class="quiet" @click=${() => openDialog("Contents", contents)}>Contents</button>
      <a class="button quiet" href=${hrefOf("table")}>Live table</a>
      ${presenting() ? html`<button class="quiet" @click=${showQr}>QR code</button>` : nothing}
      <button class="quiet present" aria-keyshortcuts="p" @click=${togglePresenting}>
        ${presenting() ? "Stop presenting" : "Present"}
      </button>
    </nav>
  </header>`;

/** @param {import("./types").Step} step */
function stage(step) {
  if (step.stage === "table") return tableStage.view(step);
  const module = onDemand(step.stage, () => import(`./stages/${step.stage}.js`));
  return module.value?.view(step) ?? notYet(module);
}

let lastStep = "";

/** Remember the place, and move a screen reader and the scroll to the new heading.
 * @param {import("./types").StepOutline} step */
function arriveAt(step) {
  if (step.id === lastStep) return;
  const moved = lastStep !== "";
  lastStep = step.id;
  document.title = `${step.title} · ${config.shop} Lab`;
  afterDraw(() => {
    if (sequence.indexOf(step) > 0) keep("place", step.id);
    if (!moved) return;
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

export function page() {
  const { chapter, outline } = here();
  const embedded = given("embed") === "1";
  document.documentElement.classList.toggle("projector", presenting());
  // The table is mined at load on every screen, so it is always one click away.
  if (liveTable().value) {
    warmUp();
    if (!embedded) saveForOffline();
  }
  const steps = stepsOf(chapter);
  const step = steps.value?.find(({ id }) => id === outline.id);
  if (step) arriveAt(outline);
  const wide = !step?.text;
  return html`
    ${embedded ? nothing : masthead(outline)}
    <div class="banners">${engineBanner()} ${noticesView()}</div>
    <main class=${wide ? "wide" : "split"} data-step=${outline.id}>
      ${wide ? html`<h1 class="visually-hidden" tabindex="-1">${outline.title}</h1>` : nothing}
      ${step && !wide ? keyed(step.id, panel(chapter, outline, step)) : nothing}
      <section class="stage ${step && isSealed(step) ? "sealed" : ""}" data-stage=${outline.stage}
        aria-label="Workspace" tabindex="-1">
        ${step ? stage(step) : notYet(steps)}
      </section>
    </main>
    ${dialogView()}`;
}
