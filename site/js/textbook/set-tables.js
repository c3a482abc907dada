/** Apriori's tables of candidates and of frequent sets. */
import { html, nothing } from "lit-html";

/** @param {Door.SetTable} table @param {(frame: number) => void} [goTo] */
export const setTable = ({ title, about, rows }, goTo) => html`
  <div class="set-table ${about}">
    <h3>${title} <span>${about}</span></h3>
    <ol tabindex=${goTo ? 0 : nothing} aria-label="${title}, ${about}">
      ${rows.map(
        ({ name, count, note, look, frame }) => html`
          <li class=${look} @click=${() => frame >= 0 && goTo?.(frame)}>
            <span class="name">${name}</span> <b>${count}</b>
            ${note ? html`<small>${note}</small>` : nothing}
          </li>`,
      )}
    </ol>
  </div>`;
