import { type Context, Hono } from 'hono';
import { GraderError } from '../../client/index.ts';
import { html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { goTo, showPage, showPart } from '../frame/page.ts';
import { heading } from '../frame/parts.ts';
import { required } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { jobCard, jobProgress } from './job-card.ts';
import type { Job } from './jobs.ts';

export function jobRoutes({ jobs }: Services): Hono {
  function jobOf(context: Context): Job {
    const job = jobs.get(required(context, 'id'));
    if (!job) throw new GraderError('not-found', 'The console knows of no such work. It may have been restarted.');
    return job;
  }

  return new Hono()
    .get('/job', (context) => {
      const job = jobOf(context);
      const onward = job.state === 'done' && html`<a class="button primary" href="${job.next}">Continue</a>`;
      return showPage(context, { title: job.title, width: 'narrow', body: [heading(job.title, onward), jobCard(job)] });
    })
    .get('/job/progress', (context) => {
      const job = jobOf(context);
      if (job.state !== 'running') context.header('HX-Refresh', 'true');
      return showPart(context, jobProgress(job));
    })
    .post('/job/cancel', async (context) => {
      const job = jobOf(context);
      await jobs.cancel(job.id);
      return goTo(context, addressOf.job(job.id));
    });
}
