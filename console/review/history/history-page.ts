import type { Context } from 'hono';
import type { HistoryEntry } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { groupBy } from '../../../marking/names.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import { pageAskedFor } from '../../frame/paging.ts';
import { emptyState } from '../../frame/parts.ts';
import type { Place } from '../place.ts';
import { areAlike, changeList, localTime, markChange, studentLink, undoButton, whatWasDone } from './changes.ts';

export function historyPage(context: Context, place: Place, history: readonly HistoryEntry[]): Html {
  const { run } = place;
  if (history.length === 0) {
    const advice = html`Each change to a mark is kept here, with who made it and when.
      <a href="${addressOf.review(run)}">Review the class</a> to make one.`;
    return emptyState('No decisions yet', advice);
  }

  const decisions = [...groupBy(history, ({ id }) => id).values()];
  const { rows, pager } = pageAskedFor(context, decisions);
  return html`<section><div class="heading"><h2>${plural(decisions.length, 'decision')}, the newest first</h2>
    <a class="button" href="${address('/history.csv', { run })}" download>Save as CSV</a></div>
    <ul class="lines history">${rows.map((entries) => decisionLine(place, entries))}</ul>${pager}</section>`;
}

function decisionLine(place: Place, entries: readonly HistoryEntry[]): Content {
  const [first, second] = entries;
  if (!first) return false;
  const { id, reason } = first;
  const whom = second
    ? html`<details><summary>${plural(entries.length, 'student')}</summary>${changeList(place, entries)}</details>`
    : html`<div>${studentLink(place, first.student)} ${markChange(first)}</div>`;
  return html`<li><div><bdi>${first.by}</bdi><p class="quiet">${localTime(first.at)}</p></div>
    <div>${whatWasDone(entries)}<p><bdi>${areAlike(entries) && reason}</bdi></p></div>
    ${whom}${entries.some(({ canBeUndone }) => canBeUndone) && undoButton({ place, id })}</li>`;
}
