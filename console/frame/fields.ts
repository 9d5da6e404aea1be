// Pieces of forms.
import { type Content, type Html, html } from '../../views/html/html.ts';

/** Leaves out what is undefined. */
export function hiddenFields(fields: Readonly<Record<string, string | undefined>>): Content {
  return Object.entries(fields).map(
    ([name, value]) => value !== undefined && html`<input type="hidden" name="${name}" value="${value}">`,
  );
}

export function option(value: string, label: Content, chosen: string | undefined): Html {
  return html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`;
}
