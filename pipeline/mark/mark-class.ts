// Runs marking jobs in this process until a whole class is up to date.
import { isDeepStrictEqual } from 'node:util';
import { GraderError } from '../../engine/grader-error.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../all-done.ts';
import { listRunFiles } from '../list-files.ts';
import type { RowsByPath } from '../row.ts';
import { type Class, statesOf } from './class-state.ts';
import { disputedTrials, keepsChanging, type Marker, MOST_ROUNDS, markStudent } from './mark-student.ts';
import { buildDigest } from './stored/digests.ts';
import { readMarking, readRun, recordsOf, type StoredMarking } from './stored/records.ts';
import { storeRunFiles, usesRunFiles } from './stored/run-files.ts';
import { submissionOf } from './stored/trial-files.ts';
import { needsMarking, type StudentState } from './what-holds.ts';

export interface ClassMarker extends Marker {
  /** How many students to mark at once. */
  readonly atOnce: number;
  /** The run's rows, once they describe its files. */
  freshRows(): Promise<RowsByPath>;
  /** The run's rows, once the pipeline has graded these paths again. */
  regrade(paths: readonly string[]): Promise<RowsByPath>;
  onProgress?(done: number, total: number): void;
}

export interface MarkedClass {
  readonly run: RunRecord;
  readonly records: readonly StudentRecord[];
  readonly rows: RowsByPath;
  readonly stored: StoredMarking;
}

interface Snapshot extends Class {
  readonly stored: StoredMarking;
}

/** Returns what is stored at a moment when nothing is left to do. That may include another marking's changes. */
export async function markClass(marker: ClassMarker, name: string): Promise<MarkedClass> {
  // A fault of ours is tried once in each marking.
  const tried = new Set<string>();
  const programOf = ({ id, record, run }: StudentState): string => `${id.folder}/${buildDigest(record, run)}`;
  const isGivenUp = (state: StudentState): boolean => state.record.fault !== undefined && tried.has(programOf(state));

  let seen = await snapshot(marker, name);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (await bringRunFilesInStep(marker, seen)) {
      seen = await snapshot(marker, name, seen);
      continue;
    }
    const students = await statesOf(marker.store.bucket, seen, marker.formerCases);
    const due = students.filter((state) => needsMarking(state) && !isGivenUp(state));
    if (due.length > 0) {
      for (const state of due) tried.add(programOf(state));
      await markEach(marker, due);
      seen = await snapshot(marker, name, seen);
      continue;
    }

    const rows = await confirm(marker, students);
    const now = await snapshot(marker, name, seen);
    if (isDeepStrictEqual(now, seen)) return { run: seen.run, records: seen.records, rows, stored: seen.stored };
    seen = now;
  }
  throw keepsChanging(name);
}

async function snapshot({ store }: Marker, name: string, earlier?: Snapshot): Promise<Snapshot> {
  const stored = await readMarking(store, name, earlier?.stored);
  if (!stored.run) throw deletedMeanwhile(name);
  const files = await listRunFiles(store.bucket, name);
  return { name, run: stored.run.record, records: recordsOf(stored), files, stored };
}

/** Says whether it changed any. Another marking or a deletion may come in between, so whoever writes looks again. */
async function bringRunFilesInStep({ store }: Marker, { name, run, files }: Snapshot): Promise<boolean> {
  if (!usesRunFiles(name, run, files)) return false;
  let latest: RunRecord | undefined = run;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const hasChanged = await store.batch(() => storeRunFiles(store.bucket, name, latest));
    if (!hasChanged) return round > 0;
    latest = (await readRun(store.bucket, name))?.record;
  }
  throw keepsChanging(name);
}

export const deletedMeanwhile = (run: string): GraderError =>
  new GraderError(
    'conflict',
    `The run "${run}" was deleted while it was being marked. Run mark again to start afresh.`,
  );

async function markEach(marker: ClassMarker, students: readonly StudentState[], rows?: RowsByPath): Promise<void> {
  let done = 0;
  marker.onProgress?.(done, students.length);
  await eachDone(students, marker.atOnce, async ({ id }) => {
    await markStudent(marker, id, rows);
    done++;
    marker.onProgress?.(done, students.length);
  });
}

/** Waits for the pipeline's rows. Where one disputes a trial, each side looks again: the pipeline, then marking. */
async function confirm(marker: ClassMarker, students: readonly StudentState[]): Promise<RowsByPath> {
  const first = await marker.freshRows();
  const disputedPaths = students.flatMap((state) =>
    disputedTrials(state, first).map((trial) => submissionOf(state.id, trial.case).path),
  );
  if (disputedPaths.length === 0) return first;

  const rows = await marker.regrade(disputedPaths);
  const stillDisputed = students.filter((state) => disputedTrials(state, rows).length > 0);
  await markEach(marker, stillDisputed, rows);
  return rows;
}
