import { type Context, Hono } from 'hono';
import { assignmentFolder, listAssignments } from '../../../client/assignments/list-assignments.ts';
import { fingerprintWithOverrides } from '../../../client/assignments/read-cases.ts';
import { GraderError } from '../../../client/index.ts';
import { address, addressOf } from '../../addresses.ts';
import { statusOf } from '../../frame/error-page.ts';
import { goTo, showPage } from '../../frame/page.ts';
import { required, upTo } from '../../frame/request.ts';
import { pageOfJob } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import type { Services } from '../../services.ts';
import { assignmentOfRun } from '../assignment-of-run.ts';
import { type Choices, choicesIn, runningOptions } from '../forms.ts';
import { kindOfRun } from '../known-runs.ts';
import { markAgainPage, outcomePage, regradePage } from './pages.ts';

export function markAgainRoutes(services: Services): Hono {
  const { jobs } = services;
  return new Hono()
    .get('/mark-again', async (context) => {
      const run = required(context, 'run');
      const { job: id, outdated, ...choices } = await choicesIn(context);
      const job = jobs.ofTask('markAgain').find((each) => each.id === id && each.run === run);
      if (job) return showPage(context, outcomePage(job, choices, outdated !== undefined));
      if ((await kindOfRun(services, run)) === 'pairs') return showPage(context, regradePage(run, jobs.runningOn(run)));
      return showForm(context, services, choices);
    })
    .post('/mark-again', upTo(1), async (context) => {
      const choices = await choicesIn(context);
      try {
        return goTo(context, pageOfJob(await startMarking(services, required(context, 'run'), choices)));
      } catch (error) {
        if (!(error instanceof GraderError)) throw error;
        return showForm(context, services, choices, error);
      }
    })
    .post('/regrade', (context) => {
      const run = required(context, 'run');
      const about = { title: `Grading ${run} again`, run, next: addressOf.pairs(run), retry: addressOf.markAgain(run) };
      return goTo(context, pageOfJob(jobs.start('regrade', { run }, about)));
    });
}

/** `shown` is the fingerprint of the files that a dry run was made with. Other files get a dry run of their own. */
async function startMarking({ jobs, folder }: Services, run: string, form: Choices): Promise<Job> {
  const { apply, shown, ...choices } = form;
  if (choices.assignment === undefined) throw new GraderError('usage', 'Choose the assignment.');
  const cases = assignmentFolder(folder, choices.assignment);
  const fingerprint = await fingerprintWithOverrides(cases);
  const isOutdated = shown !== undefined && shown !== fingerprint;
  const dryRun = apply === undefined || isOutdated;
  const options = { cases, ...runningOptions(choices), dryRun };
  const title = dryRun ? `Working out what would change in ${run}` : `Marking ${run} again`;
  const page = address('/mark-again', { ...choices, run, outdated: isOutdated ? 'yes' : undefined });
  return jobs.start('markAgain', { run, options, fingerprint }, { title, run, next: addressOf.students(run), page });
}

async function showForm(context: Context, services: Services, given: Choices, fault?: GraderError): Promise<Response> {
  const { client, jobs, folder } = services;
  const run = required(context, 'run');
  const assignments = listAssignments(folder);
  const { isMarkedByStack = false } = await client.standing(run);
  const { path, reason } = await assignmentOfRun(services, run, assignments, context.req.raw.signal);
  const choices = path === undefined ? given : { assignment: path, ...given };
  const form = {
    run,
    choices,
    assignments,
    reason,
    isMarkedByStack,
    otherJob: jobs.runningOn(run),
    fault: fault?.message,
  };
  return showPage(context, markAgainPage(form), fault && statusOf(fault));
}
