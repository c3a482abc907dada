/** Save the class for use offline once the table is up, and say which parts are there. */
import { html, nothing } from "lit-html";
import { viewState } from "../scope.js";

// The first questions come before the rest of the site, on a room's shared Wi-Fi.
const HEAD_START_MS = 2500;
// The browser, or another site on this origin, may empty the cache at any time and without a word.
const LOOK_GAP_MS = 5000;

const PARTS = {
  class: "The class and the live table",
  cell: "The Python cell",
  readers: "Opening your own files",
  rest: "The other routes and tools",
};

/** @typedef {{lacking?: Record<string, number>, failed: boolean}} Saved the bytes that each part lacks */

const [state, update] = viewState({
  saved: /** @type {Saved} */ ({ failed: false }),
  everything: false,
});

function readiness() {
  const { lacking } = state.saved;
  if (!lacking || lacking.class) return "";
  return Object.keys(lacking).length ? "class" : "all";
}

/** @param {Saved} saved */
function show(saved) {
  if (JSON.stringify(saved) !== JSON.stringify(state.saved)) update({ saved });
  document.documentElement.dataset.offline = readiness();
}

async function save() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = trySaving;
  waiting?.postMessage(document.querySelector("script[type=module]")?.getAttribute("src"));
  if (installing || active?.state !== "activated") return show({ failed: false });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => show(data);
  active.postMessage({ everything: state.everything }, [port2]);
}

// Without HTTPS, or with storage blocked, there is no service worker. The lab then works online only.
const trySaving = () => save().catch(() => show({ failed: false }));

export function saveForOffline() {
  setTimeout(() => {
    trySaving();
    setInterval(() => readiness() && !document.hidden && trySaving(), LOOK_GAP_MS);
    addEventListener("online", trySaving);
    document.addEventListener("visibilitychange", trySaving);
  }, HEAD_START_MS);
}

export function offlineBadge() {
  const words = { "": "", class: "Class ready offline", all: "All ready offline" }[readiness()];
  return html`<span class="offline" role="status">${
    words ? html`<span aria-hidden="true">✓</span> ${words}` : nothing
  }</span>`;
}

function saveEverything() {
  update({ everything: true, saved: { ...state.saved, failed: false } });
  trySaving();
}

/** What works with no network, part by part. */
export function offlineParts() {
  const { lacking, failed } = state.saved;
  if (!lacking) return nothing;
  /** @param {number} bytes */
  const size = (bytes) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
  const left = Object.values(lacking).reduce((sum, bytes) => sum + bytes, 0);
  const saving = state.everything && !failed;
  const button = html`<button aria-disabled=${saving} @click=${() => saving || saveEverything()}>
    ${saving ? "Saving…" : "Save everything for offline"}</button>`;
  return html`<div class="offline-parts">
    <ul aria-label="Ready offline">${Object.entries(PARTS).map(
      ([part, name]) => html`<li>${name}:
        ${lacking[part] ? html`<span class="soft">${size(lacking[part])} to save</span>` : html`<span class="tick">ready offline</span>`}</li>`,
    )}</ul>
    ${left ? button : nothing}
    ${left && failed ? html`<p class="cross" role="alert">That did not finish. Check your connection, and try again.</p>` : nothing}
  </div>`;
}
