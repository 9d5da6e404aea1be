// Pieces that the pages of results share.
import type { ListedRun } from '../../client/index.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { option } from '../frame/fields.ts';

export const options = (values: readonly string[], chosen: string | undefined): Html[] =>
  values.map((value) => option(value, value, chosen));

/** Classes and runs of pairs apart. A chosen run that has gone stays chosen, so that no other takes its place unseen. */
export function runOptions(runs: readonly ListedRun[], chosen: string | undefined): Content {
  function group(label: string, names: readonly string[]): Content {
    return names.length > 0 && html`<optgroup label="${label}">${options(names, chosen)}</optgroup>`;
  }
  const namesOf = (wanted: ListedRun['kind']): string[] =>
    runs.filter(({ kind }) => kind === wanted).map(({ run }) => run);
  const gone = chosen && !runs.some(({ run }) => run === chosen) ? [chosen] : [];
  return [group('Classes', namesOf('class')), group('Runs of pairs', namesOf('pairs')), group('Not found', gone)];
}

export function saveLink(name: string, address: string): Html {
  return html`<a class="button" href="${address}" hx-boost="false">${name}</a>`;
}

export function working(doing: string, beside?: Content): Html {
  return html`<div class="working"><progress aria-label="${doing}"></progress><span class="quiet">${doing}…</span>${beside}</div>`;
}
