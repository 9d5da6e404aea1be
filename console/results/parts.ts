// Pieces that the pages of results share.
import { type Content, type Html, html } from '../../views/html/html.ts';

export const options = (values: readonly string[], chosen: string | undefined): Html[] =>
  values.map((value) => html`<option value="${value}" ${value === chosen && 'selected'}>${value}</option>`);

export function saveLink(name: string, address: string): Html {
  return html`<a class="button" href="${address}" hx-boost="false">${name}</a>`;
}

export function working(doing: string, beside?: Content): Html {
  return html`<div class="working"><progress aria-label="${doing}"></progress><span class="quiet">${doing}…</span>${beside}</div>`;
}

/** In place of a part that could not be drawn. */
export const faultNote = ({ message }: { readonly message: string }): Html =>
  html`<p class="note notice bad" role="alert">${message}</p>`;
