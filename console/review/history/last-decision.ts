// What the person's last decision changed. It stays at the top as they go on to other students.
import type { Client, HistoryEntry, Reporting } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { type Content, html } from '../../../views/html/html.ts';
import type { Place } from '../place.ts';
import { changeList, markChange, studentLink, undoButton, whatWasDone } from './changes.ts';

export async function lastDecision(
  client: Client,
  { run, last }: Place,
  reporting: Reporting,
): Promise<HistoryEntry[]> {
  if (last === undefined) return [];
  return (await client.history(run, reporting)).filter(({ id }) => id === last);
}

/** `shown` is the student whose page this is. */
export function lastDecisionNote(entries: readonly HistoryEntry[], place: Place, shown?: string): Content {
  const [first, second] = entries;
  if (!first) return false;
  const what = whatWasDone(entries);
  const summary = second
    ? html`<details ${entries.some(({ student }) => student === shown) && 'open'}>
      <summary><b>Saved</b> for ${plural(entries.length, 'student')}: ${what}</summary>${changeList(place, entries)}</details>`
    : html`<p><b>Saved</b> for ${studentLink(place, first.student)}: ${what} ${markChange(first)}</p>`;
  const thenShow = second ? shown : first.student;
  return html`<div class="note good last-decision" role="status">${summary}
    ${entries.some(({ canBeUndone }) => canBeUndone) && undoButton({ place, id: first.id, thenShow, hasKey: true })}</div>`;
}
