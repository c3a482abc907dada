/** What to teach again: first-try rates, lowest first. No student is named or quoted. */
import { html, nothing } from "lit-html";
import { togglePresenting } from "../lesson/presenter.js";
import { prose } from "../lesson/prose.js";
import { presenting } from "../link.js";
import { counted, width } from "../widgets.js";
import { questionAt } from "./desk.js";

const ON_A_SLIDE = 3;

/** @param {Door.Trouble} trouble */
function bar({ key, tried, right, share, percent, mistake, made_by, facts }) {
  const { task, label } = questionAt(key);
  const option = task.option.find(({ id }) => id === mistake);
  return html`<li class=${share < 0.5 ? "most-missed" : ""}>
    <div>
      <p class="eyebrow">${label}${task.predict && !task.tag ? " · a prediction" : ""}</p>
      <div class="asked">${prose(task.ask, facts)}</div>
    </div>
    <div class="rate">
      <b>${percent}</b><i style="--value: ${width(share)}"></i>
      <small>${right} of ${tried} right at the first try</small>
    </div>
    ${
      mistake
        ? html`<div class="mistake">
            <b>${made_by} ${option ? html`chose “${prose(option.text, facts)}”.` : "made this mistake:"}</b>
            ${prose(task.feedback[mistake], facts)}
          </div>`
        : nothing
    }
  </li>`;
}

/** @param {Door.Overview} overview */
export function teachAgain({ troubles, title, students }) {
  if (!troubles.length) return html`<p>Nobody has tried a question that has a right answer.</p>`;
  const heading = presenting()
    ? html`<h2>Worth another look <small>${title} · ${counted(students, "student")}</small></h2>`
    : html`<div class="marking-tools">
        <p class="small soft">Lowest first, each with its commonest mistake. Where samples differ, the figures are from one of them.</p>
        <button @click=${togglePresenting}>Project the lowest ${Math.min(ON_A_SLIDE, troubles.length)}</button>
      </div>`;
  return html`${heading}
    <ol class="troubles">${(presenting() ? troubles.slice(0, ON_A_SLIDE) : troubles).map(bar)}</ol>`;
}
