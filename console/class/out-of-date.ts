// Whether a class's assignment has changed since it was marked. That takes reading every case, so a page asks afterwards.
import { join } from 'node:path';
import { findAssignments } from '../../client/assignments/list-assignments.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address, addressOf } from '../addresses.ts';
import { assignmentOfRun, compareWithRun } from '../runs/assignment-of-run.ts';
import type { Services } from '../services.ts';

/** `untilThen` stays unless the marks turn out to be out of date. */
export const outOfDateCheck = (run: string, untilThen?: Content): Html =>
  html`<div hx-get="${address('/out-of-date', { run })}" hx-trigger="load" aria-live="polite">${untilThen}</div>`;

export async function outOfDateNote(services: Services, run: string, signal: AbortSignal): Promise<Html | undefined> {
  const assignments = findAssignments(services.folder).map((path) => ({ path }));
  if (assignments.length === 0) return undefined;
  const { path } = await assignmentOfRun(services, run, assignments, signal);
  if (path === undefined) return undefined;
  const { fault, examChanges } = await compareWithRun(services, run, join(services.folder, path), signal);
  if (fault === undefined && examChanges.length === 0) return undefined;

  const assignment = html`<a href="${addressOf.assignment(path)}">Their assignment</a>`;
  const news =
    fault === undefined
      ? html`<b>These marks are out of date.</b> ${assignment} has changed since they were given. ${examChanges.join(' ')}`
      : html`<b>These marks may be out of date.</b> ${assignment} has changed, and its cases do not fit its settings, or cannot be read.`;
  return html`<p class="note call warn"><span>${news}</span>
    <a class="button" href="${addressOf.markAgain(run)}">Mark again</a></p>`;
}
