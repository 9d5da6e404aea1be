import { badge, figure, type Tone } from '../../views/html/figures.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { address } from '../addresses.ts';
import { noticeList } from '../frame/parts.ts';
import type { Job } from './jobs.ts';

const states: Record<Job['state'], [name: string, tone: Tone]> = {
  running: ['Running', 'plain'],
  done: ['Done', 'good'],
  failed: ['Failed', 'bad'],
  cancelled: ['Cancelled', 'warn'],
};

/** A job on any page. While it runs, its progress is asked for again, and the page is reloaded when it ends. */
export function jobCard(job: Job): Html {
  const isRunning = job.state === 'running';
  const cancel = html`<form method="post" action="${address('/job/cancel', { id: job.id })}"><button>Cancel</button></form>`;
  return html`<section class="job" aria-label="${job.title}">
    <div class="heading"><h2><bdi>${job.title}</bdi> ${badge(...states[job.state])}</h2>${isRunning && cancel}</div>
    ${isRunning && html`<div hx-get="${address('/job/progress', { id: job.id })}" hx-trigger="every 500ms">${jobProgress(job)}</div>`}
    ${job.state === 'failed' && html`<p class="note notice bad">${job.error}</p>`}
    ${!isRunning && noticeList(job.notices)}</section>`;
}

export function jobProgress({ progress }: Job): Content {
  if (!progress) return html`<progress aria-label="Starting"></progress><p class="quiet">Starting…</p>`;
  const { task, done, total } = progress;
  return html`<progress aria-label="${task}" max="${total}" value="${done}"></progress>
    <p class="quiet">${task}: ${figure(done)} of ${figure(total)}</p>`;
}
