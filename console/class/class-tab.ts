// What surrounds a tab of a class, and what takes its place while there are no marks to show.
import type { Context } from 'hono';
import { GraderError, type Reporting } from '../../client/index.ts';
import { type Content, type Html, html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { statusOf } from '../frame/error-page.ts';
import { showPage } from '../frame/page.ts';
import { classHeading, emptyState, heading, noticeList } from '../frame/parts.ts';
import { listenTo, required } from '../frame/request.ts';
import { jobCard } from '../jobs/job-card.ts';
import type { Job } from '../jobs/jobs.ts';
import { isChangingMarks, isFindingHints } from '../jobs/stage.ts';
import type { Services } from '../services.ts';

type Tab = Parameters<typeof classHeading>[1];

/** `draw` reads the class that the address names. What the client says meanwhile is shown above its answer. */
export async function showClassTab(
  context: Context,
  { jobs }: Services,
  tab: Tab,
  draw: (run: string, reporting: Reporting) => Promise<Content>,
): Promise<Response> {
  const run = required(context, 'run');
  const title = `${tab} · ${run}`;
  const ownJobs = jobs.all().filter((job) => job.run === run);

  // Half way through a marking, whoever has not had their turn would be listed as an error.
  const running = ownJobs.filter(isChangingMarks);
  if (running.length > 0) {
    const body = html`${heading(run)}${running.map(jobCard)}
      <p class="quiet">The marks are shown here when this is done. You can leave the page meanwhile.</p>`;
    return showPage(context, { title, section: 'Runs', body });
  }

  const { reporting, notices } = listenTo(context);
  try {
    const content = await draw(run, reporting);
    const body = [classHeading(run, tab), ownJobs.map(hintsNote), noticeList(notices), content];
    return showPage(context, { title, section: 'Runs', body });
  } catch (error) {
    if (!(error instanceof GraderError) || !['not-found', 'not-graded'].includes(error.code)) throw error;
    return showPage(context, { title, section: 'Runs', body: noMarks(run, error, ownJobs[0]) }, statusOf(error));
  }
}

function hintsNote(job: Job): Content {
  if (job.state !== 'running' || !isFindingHints(job)) return false;
  return html`<p class="note">The marks are stored, and <a href="${addressOf.job(job.id)}">hints are still being found</a>.
    Feedback pages that you download now may lack them.</p>`;
}

function noMarks(run: string, error: GraderError, lastJob: Job | undefined): Html {
  if (error.code === 'not-graded') {
    const reload = html`<a class="button" href="${addressOf.students(run)}">Look again</a>`;
    return html`${heading(run, reload)}${emptyState('Not marked yet', html`<span class="notice">${error.message}</span>`)}`;
  }
  const advice = html`No marking of this run has finished, or the run has been deleted.
    <a href="${addressOf.markAgain(run)}">Mark it</a>, or see <a href="${addressOf.runs}">all runs</a>.`;
  return html`${heading(run)}${lastJob && lastJob.state !== 'done' && jobCard(lastJob)}${emptyState('No marks', advice)}`;
}
