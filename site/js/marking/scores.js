/** A row a student, the scoring rule, and the gradebooks. */
import { html, nothing } from "lit-html";
import { RESULTS } from "../progress/standing.js";
import { setOnDevice } from "../progress/store.js";
import { ask } from "../python/ask.js";
import { live } from "../python/live.js";
import { waiting } from "../python/status.js";
import { counted, download } from "../widgets.js";
import { desk, marksFor, questionAt, scoringRule, updateDesk, wanted } from "./desk.js";
import { readAgain } from "./pile.js";

const LEGEND = {
  first: "right at once",
  later: "right later",
  written: "written or predicted",
  seen: "after seeing the answer",
  open: "wrong or shown",
  none: "not tried",
};

/** @param {Door.Wanted} choices */
async function save(choices) {
  const { value, error } = await ask("marking.export", { choices }, []);
  if (value) download(value.file);
  if (error?.code === "no-file") readAgain();
  // It may name students, so it is no notice: those stay up on the projector.
  updateDesk({ unsaved: value?.left_out ?? "Nothing was saved. Try again." });
}

/** @param {Door.ScoreRow} row @param {string[]} labels */
function line({ name, id, score, results, disputed, unchecked, flags, files }, labels) {
  const words = results.map((result) => (result ? RESULTS[result] : LEGEND.none));
  const told = words.map((result, at) => `${at + 1}: ${result}`).join("; ");
  return html`<tr>
    <th scope="row" title=${files.join("\n")}>${name || files[0]} <small>${id || "No id"}</small></th>
    <td>
      <span class="strip" role="img" aria-label=${told}>${results.map(
        (
          result,
          at,
        ) => html`<i class="${result ?? "none"} ${disputed.includes(at) ? "disputed" : ""}"
          title="${labels[at]}: ${words[at]}"></i>`,
      )}</span>
      ${flags.map((flag) => html`<small class="flag">${flag}</small>`)}
      ${files.length > 1 ? html`<small>${files.length} files, joined</small>` : nothing}
      ${unchecked ? html`<small>${counted(unchecked, "question")} taken as stored, and not checked again</small>` : nothing}
    </td>
    <td class="points"><b>${score}</b> <span class="soft">/ ${results.length}</span></td>
  </tr>`;
}

/** @param {Door.Overview} overview */
export function scores({ id, rules, questions }) {
  const rule = scoringRule();
  const choices = { ...wanted(), rule, marks: marksFor(id) };
  const reply = live("marking.scores", { choices });
  if (reply.error?.code === "no-file" && !reply.stale) readAgain();
  const labels = questions.map((key) => questionAt(key).label);
  /** @param {Door.Wanted["format"]} format @param {string} label */
  const button = (format, label) =>
    html`<button @click=${() => save({ ...choices, format })}>${label}</button>`;
  return html`
    <div class="marking-tools">
      <div class="buttons">
        <b class="small" id="scoring">Score by</b>
        <div class="tabs" role="group" aria-labelledby="scoring">${rules.map(
          ([name, title]) => html`<button aria-pressed=${name === rule}
            @click=${() => setOnDevice("scoring", name)}>${title}</button>`,
        )}</div>
      </div>
      <div class="buttons" role="group" aria-labelledby="gradebooks">
        <b class="small" id="gradebooks">Download</b>
        ${button("canvas", "For Canvas")} ${button("moodle", "For Moodle")} ${button("csv", "Full CSV")}
      </div>
    </div>
    ${desk.unsaved ? html`<p class="way-back" role="alert">${desk.unsaved}</p>` : nothing}
    <p class="small soft">${rules.find(([name]) => name === rule)?.[2]}
      A mark that you give to a written answer takes the place of its point.</p>
    <ul class="legend small">${Object.entries(LEGEND).map(
      ([result, label]) =>
        html`<li><span class="strip"><i class=${result}></i></span> ${label}</li>`,
    )}</ul>
    ${
      reply.value
        ? html`<table class="scores">
            <thead><tr><th scope="col">Student</th><th scope="col">Questions, in order</th>
              <th scope="col" class="points">Score <small>median ${reply.value.median}</small></th></tr></thead>
            <tbody>${reply.value.rows.map((row) => line(row, labels))}</tbody>
          </table>`
        : waiting(reply)
    }`;
}
