/** The routes and their steps, the tools, and what can be done with one's progress. */
import { html, nothing } from "lit-html";
import { config } from "../config.js";
import { offlineParts } from "../offline/offline.js";
import { own } from "../progress/store.js";
import { progressButtons } from "../progress/transfer.js";
import { fieldOf } from "../widgets.js";
import { isDone } from "./answers.js";
import { currentRoute, here, hrefOf, hrefOfRoute, sequence } from "./outline.js";

/** The stages that a student on an assignment is not offered. */
const TEACHING = ["run-sheet", "set-homework", "marking"];

/** @param {StepOutline[]} steps @param {Route} route */
const links = (steps, route) =>
  html`<ul class="steps">${steps.map(
    (step) => html`<li>
    <a href=${hrefOf(step, undefined, route)}
      aria-current=${step === here().outline && route === currentRoute() ? "step" : nothing}>
      ${step.title} ${isDone(step) ? html`<span class="tick" role="img" aria-label="done">✓</span>` : nothing}
    </a></li>`,
  )}</ul>`;

/** @param {Route} route */
export const objectives = (route) =>
  route.objectives.length
    ? html`<div class="objectives"><p>By the end of “${route.title}” you can:</p>
        <ul>${route.objectives.map((objective) => html`<li>${objective}</li>`)}</ul></div>`
    : nothing;

/** @param {Route} route */
function otherRoute(route) {
  const asking = sequence(route).filter((step) => step.tasks.length);
  const done = asking.filter(isDone).length;
  const figures = [
    route.minutes && `${route.minutes} min`,
    done && `${done} of ${asking.length} done`,
  ];
  return html`<li><a href=${hrefOfRoute(route)}>
    <span><b>${route.title}</b> <small>${figures.filter(Boolean).join(" · ")}</small></span>
    <small>${route.about}</small>
  </a></li>`;
}

export function contents() {
  const route = currentRoute();
  const others = route.set ? [] : config.routes.filter((other) => other !== route);
  const offered = (/** @type {StepOutline} */ { stage }) => !route.set || !TEACHING.includes(stage);
  return html`
    <nav class="contents" aria-label="Contents">
      <div>
        <h3 class="eyebrow">${route.title}${route.minutes ? ` · ${route.minutes} min` : ""}</h3>
        ${links(sequence(), route)}
      </div>
      ${others.length ? html`<div><h3 class="eyebrow">Other routes</h3><ul class="routes">${others.map(otherRoute)}</ul></div>` : nothing}
      <div>${config.chapters.map(({ title, steps, tools }) =>
        tools
          ? html`<h3 class="eyebrow">${title}</h3> ${links(steps.filter(offered), route)}`
          : nothing,
      )} ${objectives(route)}</div>
    </nav>
    <div class="buttons ruled">
      ${progressButtons()}
      <a class="small" href="third-party-notices.txt">Licences</a>
    </div>
    <label class="toggle small letter-keys">
      <input type="checkbox" .checked=${own.note("letter-keys") !== "off"}
        @change=${(/** @type {Event} */ event) => own.put(own.noting("letter-keys", fieldOf(event).checked ? "on" : "off"))}>
      Letter keys: P presents, and Q shows the QR code
    </label>
    <p class="small soft">Answers stay in this browser. Save them as a file to move to another device.</p>
    ${offlineParts()}`;
}
