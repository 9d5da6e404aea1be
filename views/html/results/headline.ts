// The tiles at the top of the results page. One that counts rows is a button, which filters the table to them.
import { statuses } from '../../../pipeline/row.ts';
import type { Summary } from '../../../pipeline/summary/summarise.ts';
import { figure } from '../figures.ts';
import { type Html, html } from '../html.ts';

export const isKey = ({ outcomes }: Summary): boolean => outcomes.length > 0;

export function headline(summary: Summary): Html {
  const { counts, outcomes, scores } = summary;
  const tiles: Html[] = counts.graded > 0 ? [] : [plainTile('Graded', figure(0))];
  for (const status of statuses) {
    if (counts[status] > 0) tiles.push(filterTile(capitalised(status), counts[status], 'status', status));
  }
  for (const { outcome, count } of outcomes) tiles.push(filterTile(`Output: ${outcome}`, count, 'output', outcome));
  // The spread of the key's scores says nothing about the class.
  if (scores && !isKey(summary)) {
    tiles.push(
      plainTile('Mean score', figure(scores.mean)),
      plainTile('Median', figure(scores.median)),
      plainTile('Range', `${figure(scores.min)}–${figure(scores.max)}`),
    );
  }
  return html`<div class="facts headline">${tiles}</div>`;
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const plainTile = (label: string, value: string): Html => html`<div><span>${label}</span> <b>${value}</b></div>`;

function filterTile(label: string, count: number, filter: 'status' | 'output', value: string): Html {
  return html`<button type="button" name="${filter}" value="${value}" aria-pressed="false"><span>${label}</span> <b>${figure(count)}</b></button>`;
}
