// Whether a class's assignment has changed since it was marked. That takes reading every case, so a page asks afterwards.

import { join } from 'node:path';
import { withShortPaths } from '../../client/assignments/assignment-folder.ts';
import { findAssignments } from '../../client/assignments/list-assignments.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { failure } from '../../views/notice.ts';
import { someNames } from '../../views/some-names.ts';
import { address, addressOf } from '../addresses.ts';
import { someNotices } from '../frame/some-notices.ts';
import { assignmentOfRun, compareWithRun } from '../runs/assignment-of-run.ts';
import type { Services } from '../services.ts';

export interface Check {
  readonly run: string;
  /** That takes reading every student too, so only Hand back asks for it. */
  readonly withOverrides?: boolean;
}

/** `untilThen` stays unless the marks turn out to be out of date. */
export function outOfDateCheck({ run, withOverrides }: Check, untilThen?: Content): Html {
  const check = address('/out-of-date', { run, overrides: withOverrides ? 'yes' : undefined });
  return html`<div hx-get="${check}" hx-trigger="load" aria-live="polite">${untilThen}</div>`;
}

export async function outOfDateNotes(services: Services, check: Check, signal: AbortSignal): Promise<Content[]> {
  const { run, withOverrides } = check;
  const assignments = findAssignments(services.folder).map((path) => ({ path }));
  if (assignments.length === 0) return [];
  const { path } = await assignmentOfRun(services, run, assignments, signal);
  if (path === undefined) return [];
  const ofCases = await casesNotes(services, run, path, signal);
  return withOverrides ? [...ofCases, ...(await overridesNotes(services, run, path, signal))] : ofCases;
}

async function casesNotes(services: Services, run: string, path: string, signal: AbortSignal): Promise<Content[]> {
  const { fault, examChanges } = await compareWithRun(services, run, join(services.folder, path), signal);
  if (fault === undefined && examChanges.length === 0) return [];

  const assignment = html`<a href="${addressOf.assignment(path)}">Their assignment</a>`;
  const news =
    fault === undefined
      ? html`<b>These marks are out of date.</b> ${assignment} has changed since they were given. ${examChanges.join(' ')}`
      : html`<b>These marks may be out of date.</b> ${assignment} has changed, and its cases do not fit its settings, or cannot be read.`;
  return [callToMarkAgain(run, news)];
}

async function overridesNotes(services: Services, run: string, path: string, signal: AbortSignal): Promise<Content[]> {
  const cases = join(services.folder, path);
  const outcome = await services.jobs.forRequest('compareOverrides', { run, cases }, signal).outcome;
  if (outcome.error) throw outcome.error;
  const { changes, faults } = outcome.result;
  const file = html`<a href="${address('/assignment/files', { assignment: path })}">overrides.csv</a>`;

  const notes: Content[] = [];
  if (changes.length > 0) {
    const students = someNames(changes.map(({ student }) => student));
    const news = html`<b>Some overrides are not in these marks yet.</b> ${file} has changes for <bdi>${students}</bdi>.`;
    notes.push(callToMarkAgain(run, news));
  }
  if (faults.length > 0) {
    const notices = faults.map((fault) => failure(withShortPaths(fault, cases)));
    notes.push(html`<p class="note warn"><b>Some of ${file} cannot be applied.</b></p>${someNotices(notices)}`);
  }
  return notes;
}

function callToMarkAgain(run: string, news: Html): Html {
  return html`<p class="note call warn"><span>${news}</span>
    <a class="button" href="${addressOf.markAgain(run)}">Mark again</a></p>`;
}
