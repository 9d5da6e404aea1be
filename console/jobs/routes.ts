import { type Context, Hono } from 'hono';
import { GraderError } from '../../client/index.ts';
import { badge } from '../../views/html/figures.ts';
import { type Content, html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { linkToStudent } from '../class/class-links.ts';
import { reasonNames } from '../class/reason-names.ts';
import { goTo, showPage, showPart } from '../frame/page.ts';
import { heading } from '../frame/parts.ts';
import { required } from '../frame/request.ts';
import type { Services } from '../services.ts';
import { jobProgress, pageOfJob, titledJobCard } from './job-card.ts';
import type { Job } from './jobs.ts';
import { isFindingHints } from './stage.ts';

export function jobRoutes({ jobs }: Services): Hono {
  function jobOf(context: Context): Job {
    const job = jobs.get(required(context, 'id'));
    if (!job) throw new GraderError('not-found', 'The console knows of no such work. It may have been restarted.');
    return job;
  }

  return new Hono()
    .get('/job', (context) => {
      const job = jobOf(context);
      if (job.page !== undefined) return goTo(context, pageOfJob(job));
      const body = [heading(job.title, wayOn(job)), staleOverrides(job), titledJobCard(job, 'Progress'), footnote(job)];
      return showPage(context, {
        title: job.title,
        section: job.run === undefined ? undefined : 'Runs',
        width: 'narrow',
        body,
      });
    })
    .get('/job/progress', (context) => {
      const job = jobOf(context);
      if (job.state !== 'running') context.header('HX-Refresh', 'true');
      const marks =
        isFindingHints(job) &&
        html`<p>The marks are ready. <a href="${job.next}">See them</a> while hints are being found.</p>`;
      return showPart(context, [jobProgress(job), marks]);
    })
    .post('/job/cancel', async (context) => {
      const job = jobOf(context);
      await jobs.cancel(job.id);
      return goTo(context, pageOfJob(job));
    });
}

function wayOn({ state, task, run, next, retry }: Job): Content {
  const review =
    task === 'mark' && run !== undefined && html`<a class="button" href="${addressOf.review(run)}">Review</a>`;
  if (state === 'done') return html`${review}<a class="button primary" href="${next}">Continue</a>`;
  return state !== 'running' && retry !== undefined && html`<a class="button primary" href="${retry}">Try again</a>`;
}

/** An override holds a mark where it was, so a better program can look as if it had changed nothing. */
function staleOverrides(job: Job): Content {
  if (job.task !== 'mark') return undefined;
  const { input, result } = job as Job<'mark'>;
  return result?.staleOverrides.map(
    ({ student, message }) => html`<p class="note warn">${badge(reasonNames['stale-override'], 'warn')}
      ${linkToStudent(input.options.run, student)}<br>${message}</p>`,
  );
}

function footnote({ state, run }: Job): Content {
  if (state === 'running')
    return html`<p class="quiet">You can close this page. The work goes on while the console runs.</p>`;
  if (state !== 'cancelled' || run === undefined) return undefined;
  return html`<p class="quiet">What was stored so far is kept, and a stack goes on with what it was given.
    <a href="${addressOf.runs}">The list of runs</a> shows what is left to do.</p>`;
}
