import { type Context, Hono } from 'hono';
import { GraderError } from '../../../client/index.ts';
import { badge } from '../../../views/html/figures.ts';
import { type Html, html } from '../../../views/html/html.ts';
import { addressOf } from '../../addresses.ts';
import { inConsoleWords } from '../../frame/console-words.ts';
import { showPage, showPart } from '../../frame/page.ts';
import { listenTo, numberIn, required } from '../../frame/request.ts';
import { pageOfJob } from '../../jobs/job-card.ts';
import type { Services } from '../../services.ts';
import { addressOfUpload } from '../addresses.ts';
import { runsAndJobs } from '../known-runs.ts';
import { jobOfUpload } from '../new-run/start-work.ts';
import { fingerprintOf, listPage, runsPart } from './list-page.ts';
import { secondsToNextLook, type Watch, watchAfter } from './polling.ts';
import { addressOfStanding, lastingLink, sizeOfRun, standingPart, stateOfJob, stateOfRun } from './run-standing.ts';

export function listRoutes(services: Services): Hono {
  const { store, jobs, uploads } = services;
  return new Hono()
    .get('/', async (context) => {
      const body = listPage({
        store,
        runs: await runsAndJobs(services, context.req.raw.signal),
        start: numberIn(context, 'start'),
        uploads: (await uploads.all()).filter(({ id }) => !jobOfUpload(jobs, id)),
        notices: jobs.get(context.req.query('deleted') ?? '')?.notices ?? [],
      });
      return showPage(context, { title: 'Runs', section: 'Runs', body });
    })
    .get('/run-list', async (context) => {
      const runs = await runsAndJobs(services, context.req.raw.signal);
      if (fingerprintOf(runs) === context.req.query('seen')) return context.body(null, 204);
      return showPart(context, runsPart({ store, runs, start: numberIn(context, 'start') }));
    })
    .get('/run-standing', async (context) => showPart(context, await standingOf(context, services)));
}

function lastWatch(context: Context): Watch | undefined {
  const { seen, moved } = context.req.query();
  return seen === undefined ? undefined : { seen, quiet: numberIn(context, 'quiet'), hasMoved: moved !== undefined };
}

async function standingOf(context: Context, { client, store, jobs, uploads }: Services): Promise<Html> {
  const run = required(context, 'run');
  const job = jobs.all().find((each) => each.run === run);
  // A job's progress is in memory, so the store is not asked meanwhile.
  if (job?.state === 'running') return standingPart(run, undefined, stateOfJob(run, job), { seconds: 1 });
  const failed =
    job?.state === 'failed' && html`<p>${badge('Failed', 'bad')} ${lastingLink(run, pageOfJob(job), job.title)}</p>`;
  const checkAgain = html`<button hx-get="${addressOfStanding(run)}" hx-target="closest .standing" hx-swap="outerHTML">Check again</button>`;

  try {
    const standing = await client.standing(run, listenTo(context).reporting);
    const watch = watchAfter(lastWatch(context), standing);
    const seconds = secondsToNextLook(standing, watch, store.isEmbedded);
    const kept = (await uploads.all()).find(({ begun }) => begun?.run === run);
    const finish = kept ? addressOfUpload(kept.id, kept.begun?.choices) : addressOf.markAgain(run);
    const state = [
      stateOfRun(run, standing, watch, finish),
      kept &&
        standing.state === 'finished' &&
        html`<p>${badge('An upload is unfinished', 'warn')} ${lastingLink(run, finish, 'Finish it')}</p>`,
      failed,
      seconds === undefined && standing.state !== 'finished' && checkAgain,
    ];
    return standingPart(run, sizeOfRun(standing), state, seconds === undefined ? undefined : { seconds, watch });
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    if (error.code === 'not-found') return standingPart(run, undefined, failed || badge('Not stored', 'warn'));
    const why = html`${badge('Cannot be read', 'bad')}<p class="quiet notice">${inConsoleWords(error.message)}</p>`;
    return standingPart(run, undefined, [why, checkAgain]);
  }
}
