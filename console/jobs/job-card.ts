import { badge, figure, type Tone } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address, addressOf } from '../addresses.ts';
import { inConsoleWords } from '../frame/console-words.ts';
import { someNotices } from '../frame/some-notices.ts';
import type { Job } from './jobs.ts';

const states: Record<Job['state'], [name: string, tone: Tone]> = {
  running: ['Running', 'plain'],
  done: ['Done', 'good'],
  failed: ['Failed', 'bad'],
  cancelled: ['Cancelled', 'warn'],
};

export function pageOfJob({ id, page }: Job): string {
  if (page === undefined) return addressOf.job(id);
  return `${page}${page.includes('?') ? '&' : '?'}job=${id}`;
}

/** A job on any page. While it runs, its progress is asked for again, and the page is reloaded when it ends. */
export const jobCard = (job: Job): Html => titledJobCard(job, job.title);

export function titledJobCard(job: Job, title: string): Html {
  const isRunning = job.state === 'running';
  const cancel = html`<form method="post" action="${address('/job/cancel', { id: job.id })}"><button>Cancel</button></form>`;
  return html`<section class="job" aria-label="${job.title}">
    <div class="heading"><h2><bdi>${title}</bdi> ${badge(...states[job.state])}</h2>${isRunning && cancel}</div>
    ${isRunning && html`<div hx-get="${address('/job/progress', { id: job.id })}" hx-trigger="every 500ms">${jobProgress(job)}</div>`}
    ${job.state === 'failed' && html`<p class="note notice bad">${inConsoleWords(job.error ?? '')}</p>`}
    ${!isRunning && someNotices(job.notices)}</section>`;
}

/** The last notice may say why nothing moves, as when the store does not answer. */
export function jobProgress({ progress, notices }: Job): Content {
  const last = notices.at(-1);
  return [progressBar(progress), last && html`<p class="quiet notice">${inConsoleWords(last.message)}</p>`];
}

export function progressBar(progress: Job['progress']): Html {
  if (!progress) return html`<progress aria-label="Working"></progress><p class="quiet">Working…</p>`;
  const { task, done, total } = progress;
  return html`<progress aria-label="${task}" max="${total}" value="${done}"></progress>
    <p class="quiet">${task}: ${figure(done)} of ${figure(total)}</p>`;
}
