import { diffWordsWithSpace } from 'diff';
import type { Difference } from '../../../marking/output/compare-output.ts';
import { type Content, type Html, html } from '../html.ts';

/** The right line above the program's, with what differs marked. The lines come with invisible characters spelt out. */
export function linePair({ expected, printed }: Omit<Difference, 'line'>): Html {
  const changes = expected && printed ? diffWordsWithSpace(expected, printed) : undefined;
  function side(line: string | null, other: 'added' | 'removed'): Content {
    if (!line) return html`<i>${line === null ? 'no such line' : 'an empty line'}</i>`;
    const own = changes?.filter((change) => !change[other]);
    return own?.map(({ value, added, removed }) => (added || removed ? html`<mark>${value}</mark>` : value)) ?? line;
  }
  return html`<dl class="pair"><dt>Expected</dt><dd class="expected">${side(expected, 'added')}</dd>
    <dt>Printed</dt><dd class="printed">${side(printed, 'removed')}</dd></dl>`;
}

export const differenceList = (differences: readonly Difference[]): Html =>
  html`<ul class="differences">${differences.map((each) => html`<li><span>Line ${each.line}</span>${linePair(each)}</li>`)}</ul>`;

export const differenceKey = html`<p class="quiet">Only the first lines that differ are shown. <code>·</code> is a space at
  the end of a line, <code>\\r</code> a carriage return, <code>\\t</code> a tab, and a code like <code>\\xFF</code> or
  <code>\\u00A0</code> is a character that would not show.</p>`;
