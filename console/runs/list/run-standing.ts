// The part of a run's line that changes: its size, its state, and what to do about that.
import type { RunStanding } from '../../../client/index.ts';
import { plural } from '../../../engine/wording.ts';
import { badge, figure } from '../../../views/html/figures.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { inConsoleWords } from '../../frame/console-words.ts';
import { pageOfJob, progressBar } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import { isMoving, type Watch } from './polling.ts';

export interface NextLook {
  readonly seconds: number;
  readonly watch?: Watch;
}

export function addressOfStanding(run: string, watch?: Watch): string {
  return address('/run-standing', {
    run,
    seen: watch?.seen,
    quiet: watch?.quiet,
    moved: watch?.hasMoved ? 1 : undefined,
  });
}

/** With `next`, it has itself replaced after that pause. */
export function standingPart(run: string, size: Content, state: Content, next?: NextLook): Html {
  const look =
    next &&
    html`hx-get="${addressOfStanding(run, next.watch)}" hx-trigger="load delay:${next.seconds * 1000}ms" hx-swap="outerHTML"`;
  return html`<div class="standing" ${look}><div>${size}</div><div>${state}</div></div>`;
}

/** htmx keeps the focus on an element that it replaces only if that has an id. */
export function lastingLink(run: string, to: string, text: string): Html {
  return html`<a id="run-${Buffer.from(run + text).toString('hex')}" href="${to}">${text}</a>`;
}

export function sizeOfRun({ kind, total, mayBeMore }: RunStanding): string {
  return `${plural(total, kind === 'class' ? 'student' : 'pair')}${mayBeMore ? ' or more' : ''}`;
}

export function stateOfJob(run: string, job: Job): Html {
  return html`${badge('Running', 'plain')} ${lastingLink(run, pageOfJob(job), job.title)}${progressBar(job.progress)}`;
}

/** `finish` is the page on which an unfinished run can be finished. */
export function stateOfRun(run: string, standing: RunStanding, watch: Watch, finish: string): Content {
  const { kind, state, problems, message, isMarkedByStack } = standing;
  const [doing, finished] = kind === 'class' ? ['Marking', 'Marked'] : ['Grading', 'Graded'];
  const ofProblems = problems > 0 && badge(plural(problems, 'problem'), 'warn');
  if (state === 'counting') return html`<span class="quiet">Counting…</span>`;
  if (state === 'finished') return [badge(isMarkedByStack ? 'Marked by the stack' : finished, 'good'), ofProblems];
  if (state === 'waiting')
    return html`${badge('Waiting', 'warn')}<p class="quiet notice">${inConsoleWords(message ?? '')}</p>`;

  const howFar = html`<p class="quiet">${progressInWords(standing, finished.toLowerCase())}</p>`;
  const { done, total } = standing;
  const bar = html`<progress aria-label="${doing}" ${done !== undefined && total > 0 && html`max="${total}" value="${done}"`}></progress>`;
  if (state === 'working') return [badge(`${doing} on the stack`, 'plain'), bar, howFar];
  if (isMoving(watch)) return [badge(`${doing} elsewhere`, 'plain'), bar, howFar];
  return html`${badge('Unfinished', 'warn')} ${lastingLink(run, finish, 'Finish it')}${howFar}`;
}

function progressInWords({ done, total, filesWaiting = 0 }: RunStanding, verb: string): string {
  const parts: string[] = [];
  if (done !== undefined && total > 0) parts.push(`${figure(done)} of ${figure(total)} ${verb}`);
  if (filesWaiting > 0) parts.push(`${plural(filesWaiting, 'file')} to go`);
  return parts.join(', ');
}
