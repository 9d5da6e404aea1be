// How a change is shown, wherever it is.
import type { HistoryEntry } from '../../../client/index.ts';
import { badge, markFigure } from '../../../views/html/figures.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { keyCap, onKey } from '../keys.ts';
import { type Place, studentAt } from '../place.ts';

/** The page's script puts it into the browser's zone. */
export const localTime = (at: string): Html =>
  html`<time datetime="${at}" data-local>${at.slice(0, 16).replace('T', ' ')} UTC</time>`;

export function markChange({ markBefore, markAfter }: HistoryEntry): Html {
  if (markBefore === markAfter) return html`<span class="mark-change">stays ${markFigure(markAfter)}</span>`;
  return html`<span class="mark-change">${markFigure(markBefore)} → <strong>${markFigure(markAfter)}</strong></span>`;
}

/** One reading of overrides.csv, or one withdrawal, may do something else for each student. */
export const areAlike = (entries: readonly HistoryEntry[]): boolean =>
  entries.every(({ what, reason }) => what === entries[0]?.what && reason === entries[0].reason);

/** Of one decision. */
export function whatWasDone(entries: readonly HistoryEntry[]): Html {
  const what = areAlike(entries) ? entries[0]?.what : 'several changes';
  const isUndone = entries.every((entry) => entry.isUndone);
  return isUndone ? html`<s>${what}</s> ${badge('Undone', 'plain')}` : html`<strong>${what}</strong>`;
}

export const studentLink = (place: Place, student: string): Html =>
  html`<a href="${studentAt(place, student)}"><bdi>${student}</bdi></a>`;

/** Each student of one decision, with what it did to their mark. */
export function changeList(place: Place, entries: readonly HistoryEntry[]): Html {
  const differ = !areAlike(entries);
  const items = entries.map((entry) => {
    const own =
      differ && html`<div class="quiet">${entry.what} <bdi>${entry.reason && `(${entry.reason})`}</bdi></div>`;
    return html`<li>${studentLink(place, entry.student)} ${markChange(entry)}
      ${entry.isUndone && badge('Undone', 'plain')}${own}</li>`;
  });
  return html`<ul class="changes">${items}</ul>`;
}

export function conflictList(place: Place, conflicts: readonly { student: string; message: string }[]): Html {
  const items = conflicts.map(({ student, message }) => html`<li>${studentLink(place, student)}: ${message}</li>`);
  return html`<ul class="conflicts">${items}</ul>`;
}

interface Undoing {
  readonly place: Place;
  readonly id: string;
  /** @default everyone whom the decision was made for */
  readonly student?: string;
  /** The student whose page comes next. Without one, the history does. */
  readonly thenShow?: string;
  readonly hasKey?: boolean;
}

export function undoButton({ place, id, student, thenShow, hasKey }: Undoing): Html {
  return html`<form method="post" action="${address('/undo', { ...place, id, student, thenShow })}" data-decides>
    <button data-waits ${hasKey && onKey('u')}>Undo ${hasKey && keyCap('u')}</button></form>`;
}
