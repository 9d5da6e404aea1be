// `mark --remote`: checks all that can be checked here, fills the run's inbox, and waits for the stack to mark it.
import { GraderError } from '../../../engine/grader-error.ts';
import { plural } from '../../../engine/wording.ts';
import { setupOf } from '../../../marking/runner.ts';
import { inboxKey } from '../../../pipeline/keys.ts';
import { deletedMeanwhile } from '../../../pipeline/mark/mark-class.ts';
import { readMarking, recordsOf } from '../../../pipeline/mark/stored/records.ts';
import { byPath } from '../../../pipeline/row.ts';
import { whyNotInTheCloud } from '../../../runners/wasm/remote/why-not-in-the-cloud.ts';
import { mostlyZeros } from '../../../views/marks/mostly-zeros.ts';
import { info, warning } from '../../../views/notice.ts';
import { examFiles } from '../../gradescope/exam-files.ts';
import { readingNotices } from '../../inbox/look-at-inbox.ts';
import { refuseRunOfAMachine } from '../../inbox/refuse-other-marker.ts';
import type { Session } from '../../operation.ts';
import { listed } from '../../uploading/upload.ts';
import { changeNotices, keptStudents } from '../mark-notices.ts';
import type { Marking } from '../mark-request.ts';
import type { MarkRequest, NewWork } from '../read-request.ts';
import { storeAppeals } from './appeals/store-appeals.ts';
import { lateAttemptNotices, passedOverNotices } from './attempt-notices.ts';
import { type PackedWork, packDownload, packOneFile } from './pack-work.ts';
import { storeWork } from './store-work.ts';
import { waitForClass } from './wait-for-class.ts';
import { zipOf } from './zip-of.ts';

export async function markRemotely(
  session: Session,
  request: MarkRequest,
  students: NewWork,
  timeout: number | undefined,
): Promise<Marking> {
  const { store, reporter } = session;
  const { name, exam, download } = request;
  refuseRunOfAMachine(name, request.earlier);
  const whyNot = whyNotInTheCloud(setupOf(exam), exam.settings.limits);
  if (whyNot !== undefined) throw new GraderError('no-runner', whyNot);

  const isOneFile = typeof students === 'object';
  const [oneFile] = isOneFile ? download.works : [];
  let work: PackedWork | undefined;
  if (isOneFile) work = await packOneFile(name, oneFile);
  else if (students !== undefined) work = await packDownload(name, students, reporter);
  const cases = await zipOf(examFiles(exam));
  await storeAppeals(session, request, !isOneFile);
  const isNew = await fillInbox(session, request, work, cases);
  if (oneFile && isNew) reporter.tell(...lateAttemptNotices(oneFile, request));

  const reading = await waitForClass(session, name, timeout);
  const stored = await readMarking(store, name);
  if (!stored.run) throw deletedMeanwhile(name);
  await refuseOtherCases(session, name, cases);
  const outcome = { run: stored.run.record, records: recordsOf(stored), rows: await byPath(store.table.query(name)) };
  // The stack's warnings have the notes on a download.
  const ofTheWork = isOneFile ? download.notes.map(warning) : keptStudents(download, request.plan);
  return {
    ...outcome,
    notices: (marked) => [
      ...ofTheWork,
      ...changeNotices(request, outcome),
      ...passedOverNotices(request, outcome.records),
      ...mostlyZeros(marked),
      ...readingNotices(reading),
    ],
  };
}

/** Says whether the work was new to the inbox. */
async function fillInbox(
  session: Session,
  request: MarkRequest,
  work: PackedWork | undefined,
  cases: Uint8Array,
): Promise<boolean> {
  const { store, reporter } = session;
  const isNew = work !== undefined && (await storeWork(store, work));
  // The cases go last, so that a new class is not summed up without its appeals. They go every time, since that is
  // what has the stack try again those whom it could not mark.
  await store.bucket.put(inboxKey(request.name, 'cases'), cases);
  const sent = plural(request.exam.cases.length, 'case');
  let message = `Uploaded ${sent}.`;
  if (isNew) message = `Uploaded ${work.name} and ${sent}.`;
  else if (work) message += ` The inbox already has ${work.name}.`;
  reporter.tell(info(`${message} The stack marks them.`));
  return isNew;
}

async function refuseOtherCases({ store }: Session, run: string, cases: Uint8Array): Promise<void> {
  const stored = await listed(store, inboxKey(run, 'cases'));
  if (stored && (await store.bucket.holds(stored, cases))) return;
  throw new GraderError(
    'conflict',
    `Someone else gave the run "${run}" other cases meanwhile, so its marks are not by yours. ` +
      'Your students and overrides are stored. Agree on the cases, and run mark again.',
  );
}
