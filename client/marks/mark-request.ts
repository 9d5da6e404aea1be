import { availableParallelism } from 'node:os';
import { courseOf } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { setupOf } from '../../marking/runner.ts';
import { type Class, statesOf } from '../../pipeline/mark/class-state.ts';
import { type Enrolment, enrol, isSameExam } from '../../pipeline/mark/enrol.ts';
import { hintClass } from '../../pipeline/mark/hints/hint-class.ts';
import { keepEarlierMarks, keepMarks } from '../../pipeline/mark/keep-marks.ts';
import { type ClassMarker, deletedMeanwhile, markClass } from '../../pipeline/mark/mark-class.ts';
import { previewClass } from '../../pipeline/mark/preview-class.ts';
import { setupDigest, setupDigestOf } from '../../pipeline/mark/stored/digests.ts';
import { cacheExams, runRecordOf } from '../../pipeline/mark/stored/exams.ts';
import { needsMendingForMark, needsRuleCheck, needsRunning } from '../../pipeline/mark/what-holds.ts';
import { byPath, type RowsByPath } from '../../pipeline/row.ts';
import { removeLeftovers } from '../../runners/native/leftovers.ts';
import { aboutTo, type Notice } from '../../views/notice.ts';
import type { Session } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import { askToRegrade, waitForRegrade } from '../uploading/ask-to-regrade.ts';
import { refuseIfTooOld } from '../uploading/stack-features.ts';
import { submit } from '../uploading/submit.ts';
import { hintFailureNotices } from './hint-failures.ts';
import type { LazyRunner } from './lazy-runner.ts';
import type { MarkRequest } from './read-request.ts';

/** The run once it is marked. A dry run has no rows. */
export interface MarkOutcome {
  readonly run: RunRecord;
  readonly records: readonly StudentRecord[];
  readonly rows?: RowsByPath;
  readonly enrolment: Enrolment;
}

/** What `mark` hands back from, wherever the programs ran. */
export interface Marking extends Omit<MarkOutcome, 'enrolment'> {
  /** What to say at the very end. */
  notices(marked: MarkedRun): Notice[];
}

/** Stores the request, and brings every student of the run up to date. Nothing that still holds is done again. */
export async function markRequest(
  session: Session,
  request: MarkRequest,
  runner: LazyRunner,
  options: MarkOptions,
): Promise<MarkOutcome> {
  const { name, intake, earlier, plan } = request;
  if (!options.dryRun) refuseIfTooOld(session.store, courseOf(request.exam.settings));
  // Also where nothing is left to run, or the wasm runner runs it.
  removeLeftovers();
  const planned = await planClass(session, request, runner, options);
  const marker = markerFor(session, request, runner, options);
  if (options.dryRun) {
    return { run: planned.run, records: await previewClass(marker, planned, request.earlierRows), enrolment: plan };
  }

  session.reporter.signal?.throwIfAborted();
  await keepEarlierMarks(session.store, name, earlier, request.earlierRows);
  const enrolment = await enrol(session.store, name, planned.run, intake, earlier);
  const marked = await markClass(marker, name);
  const folders = new Set(marked.records.map(({ folder }) => folder));
  if (enrolment.own.some(({ folder }) => !folders.has(folder))) throw deletedMeanwhile(name);
  if (!isSameExam(marked.run, planned.run)) throw otherExamMeanwhile(name);
  await keepMarks(session.store, name, marked.stored, marked.rows);
  if (options.hints === false) return { ...marked, enrolment };

  const onProgress = (done: number, total: number): void => session.reporter.progress('Finding hints', done, total);
  const { records, failures } = await hintClass({ ...marker, onProgress }, name, marked);
  session.reporter.tell(...hintFailureNotices(failures));
  return { ...marked, records, enrolment };
}

/** The class as it is about to be stored. If any program must run, the runner is shown to work first. */
async function planClass(
  { store, reporter }: Session,
  { name, exam, earlier, earlierFiles, plan }: MarkRequest,
  runner: LazyRunner,
  options: MarkOptions,
): Promise<Class> {
  const runnerName = earlier.run ? (options.runner ?? earlier.run.record.runner) : (await runner.get()).name;
  const planned = { name, run: runRecordOf(exam, runnerName), records: plan.records, files: earlierFiles };
  const students = await statesOf(store.bucket, planned);
  const programs = students.filter(needsRunning).length;
  const sources = students.filter(needsRuleCheck).length;
  const toMend = students.filter((state) => !needsRunning(state) && needsMendingForMark(state)).length;
  if (programs > 0 || sources > 0 || toMend > 0) await runner.get();
  const say = (message: string): void => reporter.tell(aboutTo(message));
  if (earlier.run) say(`Running ${plural(programs, 'program')}; the results of the rest still hold.`);
  if (sources > 0) say(`Checking ${plural(sources, 'program')} against rules that were switched off.`);
  if (toMend > 0) say(`Trying to mend ${plural(toMend, 'program')}.`);
  return planned;
}

function markerFor(session: Session, request: MarkRequest, runner: LazyRunner, { timeout }: MarkOptions): ClassMarker {
  const { store, reporter } = session;
  const { name, earlier } = request;
  const ourSetup = setupDigest(setupOf(request.exam));
  return {
    store,
    exams: cacheExams(store.bucket),
    formerCases: earlier.run?.record.cases.map((testCase) => testCase.name),
    // One more than the cores, since each student also waits: for this thread, for the store, or for a program that sleeps.
    atOnce: availableParallelism() + 1,
    signal: reporter.signal,
    onProgress: (done, total) => reporter.progress('Marking', done, total),
    async runnerFor(run) {
      const ours = await runner.get();
      if (ours.name !== run.runner || setupDigestOf(run) !== ourSetup) throw otherExamMeanwhile(name);
      return ours;
    },
    async freshRows() {
      const submitted = await submit(session, name, []);
      return byPath(await submitted.rows(timeout));
    },
    async regrade(paths) {
      const before = await byPath(store.table.query(name));
      await askToRegrade(store, name, paths);
      return byPath(await waitForRegrade(session, name, paths, before, timeout));
    },
  };
}

function otherExamMeanwhile(run: string): GraderError {
  return new GraderError(
    'conflict',
    `Someone else gave the run "${run}" other cases or settings meanwhile, so its marks are not by yours. ` +
      'Your students and overrides are stored. Agree on the cases, and run mark again.',
  );
}
