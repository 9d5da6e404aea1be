// The marking job. Like grading, it is told only whom to look at, and takes everything else from the bucket.
import { GraderError } from '../../engine/grader-error.ts';
import type { Trial } from '../../marking/marks/student-record.ts';
import { allDone, eachDone } from '../all-done.ts';
import { listVersions } from '../list-files.ts';
import type { RowsByPath } from '../row.ts';
import type { Bucket, Listed, MarkingStore } from '../stores.ts';
import { type Assessment, assess, type RunnerFor, trialOf } from './assess.ts';
import { disputes, rowOf } from './confirmation.ts';
import { readAttempts } from './stored/attempts.ts';
import type { Exams, PreparedExam } from './stored/exams.ts';
import { readStudent, replaceStudent, type StudentId } from './stored/records.ts';
import { ownFiles, studentFolder, submitAttempt, trialKeys } from './stored/trial-files.ts';
import { currentTrials, needsMarking, outdatedFiles, type StudentState } from './what-holds.ts';

/** What marking jobs work with. */
export interface Marker {
  readonly store: MarkingStore;
  readonly exams: Exams;
  readonly runnerFor: RunnerFor;
  /** The names of cases that the run had before, whose files are to go. */
  readonly formerCases?: readonly string[];
  readonly signal?: AbortSignal;
}

/** A student as a job found them. */
interface Seen extends StudentState {
  readonly exam: PreparedExam;
  readonly runObject: Listed;
  readonly studentObject: Listed;
}

/** Each further round takes a write by someone else, so this is reached only if something writes without end. */
export const MOST_ROUNDS = 50;

/**
 * Makes a student's results and files describe the program and the exam now in the bucket. It never changes what the
 * instructor stored. With `rows`, it also looks into the outcomes that they dispute.
 */
export async function markStudent(marker: Marker, id: StudentId, rows?: RowsByPath): Promise<void> {
  const { store, signal } = marker;
  const written = new Set<string>();

  // A job that read an older program may write its files after one that read a newer, so whoever writes looks again.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    signal?.throwIfAborted();
    const seen = await lookAt(marker, id);
    if (!seen) {
      if (written.size === 0) return;
      // The run was deleted, and these files may have landed after that.
      await store.batch(() => eachDone(written, store.concurrency, (key) => store.bucket.delete(key)));
      written.clear();
      continue;
    }
    if (!needsMarking(seen) && disputedTrials(seen, rows).length === 0) return;

    const kept = await readAttempts(store, seen, seen.exam.cases, rows);
    const assessment = await assess(seen.record, kept, seen.exam, marker.runnerFor);
    // Stopping closes the runner, which is not a fault to store.
    signal?.throwIfAborted();
    const saved = await store.batch(() => save(store, seen, assessment, written));
    if (!saved) continue;
    if (assessment.record.fault !== undefined) return;
    // They were stored before the record, so a deletion that comes now will find them.
    written.clear();
  }
  throw keepsChanging(id.run);
}

export const keepsChanging = (run: string): GraderError =>
  new GraderError('conflict', `Something else keeps changing the run "${run}". Run mark again when it has finished.`);

export function disputedTrials({ id, record, run }: StudentState, rows: RowsByPath | undefined): Trial[] {
  if (!rows || record.unreadable || record.fault !== undefined) return [];
  return currentTrials(record, run).filter((trial) => disputes(rowOf(rows, id, trial), trial, run));
}

/** Undefined once the run or the student is gone. */
async function lookAt({ store, exams, formerCases = [] }: Marker, id: StudentId): Promise<Seen | undefined> {
  const [run, student] = await allDone([exams(id.run), readStudent(store.bucket, id)]);
  if (!run || !student) return undefined;
  // After the record, which is written after its files: a finished student then never looks damaged.
  const listed = await listVersions(store.bucket, studentFolder(id));
  const caseNames = [...run.record.cases.map(({ name }) => name), ...formerCases];
  return {
    id,
    run: run.record,
    record: student.record,
    files: await ownFiles(store.bucket, id.run, student.record, listed, caseNames),
    exam: run.exam,
    runObject: run,
    studentObject: student,
  };
}

/** Stores the files, then the record. False if someone else wrote first. The keys of the files join `written`. */
async function save(
  store: MarkingStore,
  seen: Seen,
  { record, attempts }: Assessment,
  written: Set<string>,
): Promise<boolean> {
  const { bucket, concurrency } = store;
  // A program runs for seconds, and files cannot be written on a condition. This spares most writes that would be undone.
  if (await hasChanged(bucket, [seen.runObject, seen.studentObject])) return false;

  await eachDone(outdatedFiles(seen, record.trials), concurrency, (key) => bucket.delete(key));
  const trials = new Map(record.trials.map((trial) => [trial.case, trial]));
  await eachDone(attempts, concurrency, async ([testCase, attempt]) => {
    for (const key of trialKeys(seen.id, testCase.name)) written.add(key);
    const inputs = await submitAttempt(bucket, seen.id, testCase, attempt);
    trials.set(testCase.name, trialOf(testCase, attempt, inputs));
  });

  const inOrder = seen.run.cases.flatMap(({ name }) => trials.get(name) ?? []);
  return replaceStudent(bucket, seen.id.run, { ...record, trials: inOrder }, seen.studentObject);
}

async function hasChanged(bucket: Bucket, objects: readonly Listed[]): Promise<boolean> {
  const now = await allDone(objects.map(({ key }) => bucket.head(key)));
  return objects.some(({ version }, index) => now[index]?.version !== version);
}
