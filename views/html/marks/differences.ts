import { type Change, diffWordsWithSpace } from 'diff';
import type { Cell } from '../../../engine/board.ts';
import type { Difference } from '../../../marking/output/compare-output.ts';
import { type Content, type Html, html } from '../html.ts';

/** The right line above the program's, with what differs marked. The lines come with invisible characters spelt out. */
export function linePair({ expected, printed }: Omit<Difference, 'line'>): Html {
  if (printed === null) return loneLine('Missing line', 'expected', expected);
  if (expected === null) return loneLine('Extra line', 'printed', printed);
  const changes = expected && printed ? diffWordsWithSpace(expected, printed) : undefined;
  const inExpected = changes?.filter(({ added }) => !added);
  const inPrinted = changes?.filter(({ removed }) => !removed);
  return html`<dl class="pair"><dt>Expected</dt><dd class="expected">${showLine(expected, inExpected)}</dd>
    <dt>Printed</dt><dd class="printed">${showLine(printed, inPrinted)}</dd></dl>`;
}

function loneLine(title: string, side: 'expected' | 'printed', line: string | null): Html {
  return html`<dl class="pair"><dt>${title}</dt><dd class="${side}"><mark>${showLine(line ?? '')}</mark></dd></dl>`;
}

/** `pieces` make up the line, and are absent where there is nothing to compare it with. */
function showLine(line: string, pieces?: readonly Change[]): Content {
  if (line === '') return html`<i>an empty line</i>`;
  if (!pieces) return line;
  return pieces.map(({ value, added, removed }) => (added || removed ? html`<mark>${value}</mark>` : value));
}

export type DrawTrace = (cells: readonly Cell[]) => Html;

/** Of the words, only the first that is missing and the first that is extra are drawn. */
export function differenceList(differences: readonly Difference[], draw?: DrawTrace): Html {
  const traced = differences.filter(({ cells = [] }) => cells.length > 0);
  const drawn = [traced.find(({ printed }) => printed === null), traced.find(({ expected }) => expected === null)];
  const items = differences.map((each) => {
    const board = drawn.includes(each) && draw?.(each.cells ?? []);
    const why = each.why !== undefined && html`<div class="why"><p>${each.why}</p>${board}</div>`;
    return html`<li><span>Line ${each.line}</span>${linePair(each)}${why}</li>`;
  });
  return html`<ul class="differences">${items}</ul>`;
}

export const differenceKey: Html = html`<p class="quiet">Only a few of a case’s differences are shown,
  those of substance before those of form. <code>·</code> is a space at
  the end of a line, <code>\\r</code> a carriage return, <code>\\t</code> a tab, and a code like <code>\\xFF</code> or
  <code>\\u00A0</code> is a character that would not show.</p>`;
