/** The frame of every screen: the masthead, the lesson's panel and the stage beside it. */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { config } from "./config.js";
import { isDone } from "./lesson/answers.js";
import { contents } from "./lesson/contents.js";
import { heldBack } from "./lesson/held-back.js";
import { currentRoute, hrefOf, sequence } from "./lesson/outline.js";
import { strayBaskets } from "./lesson/own-baskets.js";
import { panel } from "./lesson/panel.js";
import { showQr, togglePresenting } from "./lesson/presenter.js";
import { given, presenting } from "./link.js";
import { noticesView } from "./notices.js";
import { offlineBadge } from "./offline/offline.js";
import { notYet, onDemand } from "./on-demand.js";
import { olderWork } from "./progress/older.js";
import { engine } from "./python/engine.js";
import { drewStale } from "./python/live.js";
import { engineBanner } from "./python/status.js";
import * as tableStage from "./stages/table.js";
import { dialogView, openDialog } from "./widgets.js";

/** @param {StepOutline} current */
const masthead = (current) => html`
  <header class="masthead">
    <a class="brand" href=${hrefOf(sequence()[0])}>
      <img src="icon.svg" alt="" width="28" height="28"><span>${config.shop} <em>Lab</em></span>
    </a>
    <div class="trail" aria-hidden="true">
      ${sequence().map(
        (step) => html`<i title=${step.title}
          class=${step === current ? "here" : isDone(step) ? "done" : ""}></i>`,
      )}
    </div>
    <nav aria-label="Lab">
      ${offlineBadge()}
      <button class="quiet" @click=${() => openDialog("Contents", contents)}>Contents</button>
      <a class="button quiet" href=${hrefOf("table")}>Live table</a>
      ${presenting() ? html`<button class="quiet" @click=${showQr}>QR code</button>` : nothing}
      ${
        currentRoute().set && !presenting()
          ? nothing
          : html`<button class="quiet present" aria-keyshortcuts="p" @click=${togglePresenting}>
              ${presenting() ? "Stop presenting" : "Present"}
            </button>`
      }
    </nav>
  </header>`;

/** @param {Step} step */
function stage(step) {
  if (step.stage === "table") return tableStage.view(step);
  const module = onDemand(step.stage, () => import(`./stages/${step.stage}.js`));
  return module.value?.view(step) ?? notYet(module);
}

/** @param {ReturnType<typeof import("./lesson/outline.js").here>} place */
export function page({ chapter, outline, step, failed }) {
  const embedded = given("embed") === "1";
  const wide = !step?.text;
  const lesson = step && !wide ? keyed(step.id, panel(chapter, outline, step)) : nothing;
  const [workspace, dialog] = [step ? stage(step) : notYet({ failed }), dialogView()];
  const held = heldBack(step);
  const stale = drewStale();
  const older = olderWork();
  const behind = stale && (engine.slow || !engine.ready);
  return html`
    ${embedded ? nothing : masthead(outline)}
    <div class="banners">${engineBanner()} ${noticesView()} ${strayBaskets(outline)}</div>
    <main class=${wide ? "wide" : "split"} data-step=${outline.id} aria-busy=${stale || !(older.value || older.failed)}>
      ${wide ? html`<h1 class="visually-hidden" tabindex="-1">${outline.title}</h1>` : nothing}
      ${lesson}
      <section class="stage ${held.results ? "sealed" : ""} ${held.answer ? "withheld" : ""} ${behind ? "behind" : ""}"
        data-stage=${outline.stage} aria-label="Workspace" tabindex="-1">
        ${workspace}
      </section>
    </main>
    ${dialog}`;
}
