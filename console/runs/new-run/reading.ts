import { GraderError, type Notice } from '../../../client/index.ts';
import type { Upload } from '../../../client/kept/uploads.ts';
import { type Content, html } from '../../../views/html/html.ts';
import { warning } from '../../../views/notice.ts';
import { faultNote } from '../../frame/parts.ts';
import { someNotices } from '../../frame/some-notices.ts';
import { pageOfJob } from '../../jobs/job-card.ts';
import type { Services } from '../../services.ts';
import { compareWithRun, doubtsAboutFolder } from '../assignment-of-run.ts';
import { unfitCasesNote } from '../assignment-warnings.ts';
import type { Choices } from '../forms.ts';
import { isCsv, whereCsvGoes } from './csv-upload.ts';
import { downloadReading } from './download-reading.ts';
import { fingerprintOfChosen } from './fingerprint.ts';
import { pairsReading } from './pairs-reading.ts';
import { gradeOptions, markOptions, NotChosen } from './start-work.ts';

const NO_EMPTY_FOLDERS = warning(
  'A browser leaves out empty folders when a folder is chosen with the button, so a student who handed in nothing ' +
    'may be missing. To keep them, drag the folder onto the page, or zip it.',
);

/** How the upload is read under these choices. A fault in either is part of the answer. */
export async function readingOf(
  services: Services,
  upload: Upload,
  choices: Choices,
  signal: AbortSignal,
): Promise<Content> {
  if (isCsv(upload)) return whereCsvGoes(choices);
  const other = choices.run === undefined ? undefined : services.jobs.runningOn(choices.run);
  const busy =
    other &&
    html`<p class="note warn"><a href="${pageOfJob(other)}">${other.title}</a> must end before this can start.</p>`;
  const names = choices.kind === 'one-file' && (await studentNames(services, choices.run));
  try {
    return [busy, await read(services, upload, choices, signal), names];
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return [
      error instanceof NotChosen
        ? html`<section class="empty"><p>${error.message}</p></section>`
        : faultNote(error.message),
      names,
    ];
  }
}

async function read(services: Services, upload: Upload, choices: Choices, signal: AbortSignal): Promise<Content> {
  const { jobs, folder } = services;
  // Taken first, so that an edit during the reading is noticed too.
  const toStartWith = { ...choices, shown: await fingerprintOfChosen(folder, choices) };
  if (choices.kind === 'pairs') {
    const input = { upload, options: gradeOptions(folder, choices) };
    const outcome = await jobs.forRequest('previewPairs', input, signal).outcome;
    if (outcome.error) return refusal(outcome.error, outcome.notices);
    return pairsReading(outcome.result, outcome.notices, toStartWith);
  }
  const options = markOptions(folder, choices);
  const { run, cases } = options;
  const outcome = await jobs.forRequest('previewDownload', { upload, options }, signal).outcome;
  if (outcome.error) {
    // If the cases cannot be looked at, the refusal still says what it can.
    const compared = await compareWithRun(services, run, cases, signal).catch(() => undefined);
    if (compared?.fault === undefined || choices.assignment === undefined)
      return refusal(outcome.error, outcome.notices);
    return unfitCasesNote(folder, choices.assignment, compared.fault);
  }
  const doubts = [...outcome.result.doubts, ...(await doubtsAboutFolder(services, run, cases))];
  const notices = upload.mayLackEmptyFolders ? [...outcome.notices, NO_EMPTY_FOLDERS] : outcome.notices;
  return downloadReading({ ...outcome.result, doubts }, notices, toStartWith);
}

const refusal = ({ message }: Error, notices: readonly Notice[]): Content => [faultNote(message), someNotices(notices)];

/** Only suggestions. If the run cannot be read, the reading says why. */
async function studentNames({ client }: Services, run: string | undefined): Promise<Content> {
  const students = run === undefined ? [] : await client.students(run).catch(() => []);
  return html`<datalist id="student-names">${students.map(({ student }) => html`<option value="${student}"></option>`)}</datalist>`;
}
