import { Hono } from 'hono';
import { listAssignments } from '../../../client/assignments/list-assignments.ts';
import { sampleClass } from '../../../client/assignments/sample-class.ts';
import { GraderError } from '../../../client/index.ts';
import type { Upload } from '../../../client/kept/uploads.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { addressOf } from '../../addresses.ts';
import { goTo, showPage, showPart } from '../../frame/page.ts';
import { heading } from '../../frame/parts.ts';
import { required, upTo } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { addressOfUpload } from '../addresses.ts';
import { assignmentOfRun } from '../assignment-of-run.ts';
import { type Choices, choicesIn } from '../forms.ts';
import { type ChoicesPage, choicesPage } from './choices-form.ts';
import { isCsv, whereCsvGoes } from './csv-upload.ts';
import { fingerprintOfChosen } from './fingerprint.ts';
import { readingOf } from './reading.ts';
import { jobOfUpload, startOnce } from './start-work.ts';
import { discardButton, downloadDropZone } from './upload-parts.ts';

const SAMPLE_RUN = 'sample-class';

export function newRunRoutes(services: Services): Hono {
  const { jobs, uploads } = services;
  return new Hono()
    .get('/new-run', async (context) => {
      const { assignment } = await choicesIn(context);
      const body = [
        heading('New run'),
        downloadDropZone(assignment === undefined ? {} : { assignment }),
        whatToDrop(assignment),
      ];
      return showPage(context, { title: 'New run', section: 'Runs', width: 'narrow', body });
    })
    .get('/upload', async (context) => {
      const job = jobOfUpload(jobs, required(context, 'upload'));
      if (job) return goTo(context, addressOf.job(job.id));
      const upload = await uploads.get(required(context, 'upload'));
      if (isCsv(upload)) {
        const body = [heading(upload.name, discardButton(upload.id)), whereCsvGoes(await choicesIn(context))];
        return showPage(context, { title: upload.name, section: 'Runs', width: 'narrow', body });
      }
      const page = await withSuggestions(services, upload, await choicesIn(context), context.req.raw.signal);
      return showPage(context, { title: upload.name, section: 'Runs', body: choicesPage(page) });
    })
    .get('/upload/reading', async (context) => {
      const upload = await uploads.get(required(context, 'upload'));
      const choices = await choicesIn(context);
      // So that a reload keeps the choices.
      context.header('HX-Replace-Url', addressOfUpload(upload.id, choices));
      return showPart(context, await readingOf(services, upload, choices, context.req.raw.signal));
    })
    .post('/upload/start', upTo(1), async (context) => {
      const { shown, ...choices } = await choicesIn(context);
      if (shown !== undefined && shown !== (await fingerprintOfChosen(services.folder, choices))) {
        return goTo(context, addressOfUpload(choices.upload ?? '', { ...choices, outdated: 'yes' }));
      }
      const job = await startOnce(services, choices);
      return goTo(context, addressOf.job(job.id));
    })
    .post('/upload/discard', async (context) => {
      const id = required(context, 'upload');
      if (jobOfUpload(jobs, id)?.state === 'running') {
        throw new GraderError('conflict', 'That upload is being marked or graded. Cancel the work first.');
      }
      await uploads.remove(id);
      return goTo(context, addressOf.runs);
    })
    .post('/sample', async (context) => {
      const { students, cases } = await sampleClass(services.folder);
      const input = { upload: { path: students, name: 'class' }, options: { run: SAMPLE_RUN, cases } };
      const about = { title: `Marking ${SAMPLE_RUN}`, run: SAMPLE_RUN, next: addressOf.students(SAMPLE_RUN) };
      return goTo(context, addressOf.job(jobs.start('mark', input, about).id));
    });
}

/** Fills in what is not chosen yet, where there is good reason to. */
async function withSuggestions(
  services: Services,
  upload: Upload,
  given: Choices,
  signal: AbortSignal,
): Promise<ChoicesPage> {
  const { client, store, jobs, folder } = services;
  const choices = { ...given };
  if (choices.kind === undefined) {
    // Whatever keeps the upload from being opened, its reading tells.
    const outcome = await jobs.forRequest('kindOfWork', upload, signal).outcome;
    const { kind, title } = outcome.error ? { kind: 'students', title: upload.name } : outcome.result;
    choices.kind = kind;
    if (kind !== 'one-file') choices.run ??= title;
  }

  const runs = await client.runs({ signal });
  const assignments = listAssignments(folder);
  const page = { upload, choices, runs, assignments, marksRemotely: store.marksRemotely };
  if (choices.assignment !== undefined) return page;
  const existing = runs.find(({ run, kind }) => run === choices.run && kind === 'class');
  const known = existing && (await assignmentOfRun(services, existing.run, assignments, signal));
  const onlyOne = assignments.length === 1 ? assignments[0]?.path : undefined;
  const assignment = known ? known.path : onlyOne;
  if (assignment !== undefined) choices.assignment = assignment;
  return { ...page, aboutAssignment: known?.reason };
}

function whatToDrop(assignment: string | undefined): Content {
  const chosen =
    assignment !== undefined &&
    html`<p class="note">It will be marked with the assignment <b><bdi>${assignment}</bdi></b>.</p>`;
  return html`${chosen}<section><h2>What you can drop</h2><ul>
    <li><b>A class.</b> The download from Canvas, Moodle, Blackboard, Brightspace, Gradescope, Autolab or Submitty, as it came.
    Or a folder with a folder for each student. It needs <a href="${addressOf.assignments}">an assignment</a>.</li>
    <li><b>One student's file</b>, such as one that came by email. It goes into a class that is marked already.</li>
    <li><b>Pairs.</b> A folder or a zip of folders, each with a <code>board.txt</code> and a <code>words.txt</code>.</li></ul></section>`;
}
