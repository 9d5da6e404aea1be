import { type Context, Hono } from 'hono';
import { assignmentFolder, listAssignments } from '../../../client/assignments/list-assignments.ts';
import { fingerprintWithOverrides } from '../../../client/assignments/read-cases.ts';
import { GraderError } from '../../../client/index.ts';
import type { Content } from '../../../views/html/html.ts';
import { address, addressOf } from '../../addresses.ts';
import { statusOf } from '../../frame/error-page.ts';
import { goTo, showPage } from '../../frame/page.ts';
import { faultNote } from '../../frame/parts.ts';
import { required, upTo } from '../../frame/request.ts';
import { pageOfJob } from '../../jobs/job-card.ts';
import type { Job } from '../../jobs/jobs.ts';
import type { Services } from '../../services.ts';
import { assignmentOfRun, compareWithRun, doubtsAboutFolder } from '../assignment-of-run.ts';
import { unfitCasesNote } from '../assignment-warnings.ts';
import { type Choices, choicesIn, runningOptions } from '../forms.ts';
import { kindOfRun } from '../known-runs.ts';
import { markAgainPage, outcomePage, regradePage } from './pages.ts';

/** The assignment's cases do not fit its settings, or cannot be read. */
class UnfitCases extends GraderError {
  readonly assignment: string;

  constructor(assignment: string, fault: string) {
    super('bad-input', fault);
    this.assignment = assignment;
  }
}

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
        const job = await startMarking(services, required(context, 'run'), choices, context.req.raw.signal);
        return goTo(context, pageOfJob(job));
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

/**
 * `shown` is the fingerprint of the files that a dry run was made with. Other files get a dry run of their own, and so
 * does an assignment that does not seem to be the run's.
 */
async function startMarking(services: Services, run: string, form: Choices, signal: AbortSignal): Promise<Job> {
  const { jobs, folder } = services;
  const { apply, shown, ...choices } = form;
  if (choices.assignment === undefined) throw new GraderError('usage', 'Choose the assignment.');
  const cases = assignmentFolder(folder, choices.assignment);
  const compared = await compareWithRun(services, run, cases, signal);
  if (compared.fault !== undefined) throw new UnfitCases(choices.assignment, compared.fault);
  const doubts = [...compared.doubts, ...(await doubtsAboutFolder(services, run, cases))];
  const fingerprint = await fingerprintWithOverrides(cases);
  const isOutdated = shown !== undefined && shown !== fingerprint;
  const isItsDryRun = ({ state, input }: Job<'markAgain'>): boolean =>
    state === 'done' && input.run === run && input.options.cases === cases && input.fingerprint === shown;
  const needsWarning = doubts.length > 0 && !jobs.ofTask('markAgain').some(isItsDryRun);
  const dryRun = apply === undefined || isOutdated || needsWarning;
  const options = { cases, ...runningOptions(choices), dryRun };
  const title = dryRun ? `Working out what would change in ${run}` : `Marking ${run} again`;
  const page = address('/mark-again', { ...choices, run, outdated: isOutdated ? 'yes' : undefined });
  return jobs.start(
    'markAgain',
    { run, options, fingerprint, doubts },
    { title, run, next: addressOf.students(run), page },
  );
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
    fault: fault && noteOn(fault, folder),
  };
  return showPage(context, markAgainPage(form), fault && statusOf(fault));
}

const noteOn = (fault: GraderError, root: string): Content =>
  fault instanceof UnfitCases ? unfitCasesNote(root, fault.assignment, fault.message) : faultNote(fault.message);
