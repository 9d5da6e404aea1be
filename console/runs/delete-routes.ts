import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, Hono } from 'hono';
import { GraderError } from '../../client/index.ts';
import { visible } from '../../engine/wording.ts';
import { html } from '../../views/html/html.ts';
import { address, addressOf } from '../addresses.ts';
import { goTo, showPage } from '../frame/page.ts';
import { faultNote, heading } from '../frame/parts.ts';
import { required, upTo } from '../frame/request.ts';
import type { Job } from '../jobs/jobs.ts';
import type { Services } from '../services.ts';
import { type Choices, choicesIn, textField } from './forms.ts';
import { kindOfRun } from './known-runs.ts';
import { sizeOfRun } from './list/run-standing.ts';

/** A deletion that takes longer gets a job's page. */
const WAIT_MS = 15_000;

export function deleteRoutes(services: Services): Hono {
  return new Hono()
    .get('/delete', (context) => showDeletePage(context, services, {}))
    .post('/delete', upTo(1), async (context) => {
      const run = required(context, 'run');
      const choices = await choicesIn(context);
      if (!isNameOf(run, choices.name)) {
        return showDeletePage(context, services, choices, "That is not the run's name, so nothing was deleted.");
      }
      const job = await startDeleting(services, run);
      await Promise.race([services.jobs.ended(job.id), sleep(WAIT_MS, undefined, { ref: false })]);
      return goTo(context, job.state === 'done' ? address(addressOf.runs, { deleted: job.id }) : addressOf.job(job.id));
    });
}

/** A keyboard may compose an accent either way, and a control character can only be typed as it is shown. */
function isNameOf(run: string, typed: string | undefined): boolean {
  return typed !== undefined && visible(typed).normalize('NFC') === visible(run).normalize('NFC');
}

async function startDeleting({ jobs }: Services, run: string): Promise<Job> {
  const other = jobs.runningOn(run);
  if (other?.task === 'delete') return other;
  if (other) await jobs.cancel(other.id);
  jobs.forget(run);
  const about = { title: `Deleting ${run}`, run, next: addressOf.runs, retry: addressOf.deleteRun(run) };
  return jobs.start('delete', { run }, about);
}

async function showDeletePage(
  context: Context,
  services: Services,
  choices: Choices,
  fault?: string,
): Promise<Response> {
  const { client, store, jobs } = services;
  const run = required(context, 'run');
  const isClass = (await kindOfRun(services, run)) === 'class';
  // A damaged run cannot be counted, and must still be deleted.
  const standing = await client.standing(run).catch((error: unknown) => {
    if (error instanceof GraderError && error.code !== 'store-unavailable') return undefined;
    throw error;
  });
  const job = jobs.runningOn(run);
  const size = standing && `${sizeOfRun(standing)}: `;
  const body = html`${heading(`Delete ${run}`)}
    <section><h2>This removes for good, from <bdi>${store.name}</bdi></h2><ul>
    <li>${size}${isClass ? 'their programs, marks, hints, decisions and history' : 'their files, results and summary'}</li>
    ${standing?.isMarkedByStack && html`<li>the inbox, the students' links and the files to hand back</li>`}
    ${!store.isEmbedded && html`<li>all old versions of those files</li>`}
    <li>any upload for the run that is still kept on this machine</li></ul>
    <p>It cannot be undone. Your assignment and your own files stay.
    ${isClass && html`To keep the marks, <a href="${addressOf.handBack(run)}">download them</a> first.`}</p>
    ${job && html`<p class="note warn"><bdi>${job.title}</bdi> is under way, and will be cancelled.</p>`}</section>
    <section><form method="post" action="${addressOf.deleteRun(run)}">${fault !== undefined && faultNote(fault)}
    ${textField("Type the run's name to confirm", 'name', choices, html`It is <b class="notice"><bdi>${visible(run)}</bdi></b>`, html`required aria-invalid="${String(fault !== undefined)}"`)}
    <p class="actions"><button class="danger">Delete this run</button>
    <a class="button" href="${addressOf.run(run)}">Keep it</a></p></form></section>`;
  return showPage(
    context,
    { title: `Delete ${run}`, section: 'Runs', width: 'narrow', body },
    fault === undefined ? 200 : 400,
  );
}
