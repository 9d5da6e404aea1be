// Stores the instructor's half of a marking: the students' work, their overrides, and the exam. It runs no program.
import { isDeepStrictEqual } from 'node:util';
import { folded } from '../../assignment/spelling.ts';
import { mergeDownload } from '../../marking/marks/merging/merge.ts';
import { applyOverrides } from '../../marking/marks/overrides/apply-overrides.ts';
import type { OverrideLine } from '../../marking/marks/overrides/read-overrides.ts';
import { type RunRecord, updatedRunRecord } from '../../marking/marks/run-record.ts';
import type { StudentRecord, Work } from '../../marking/marks/student-record.ts';
import { groupBy, safeName } from '../../marking/names.ts';
import { eachDone } from '../all-done.ts';
import { asStored } from '../stored-json.ts';
import type { Bucket, Store } from '../stores.ts';
import { asNewcomer, withFileChange } from './decisions/file-changes.ts';
import { keepsChanging, MOST_ROUNDS } from './mark-student.ts';
import { noteOnNewOverrides, withOverridesDated } from './stale-overrides.ts';
import { readMarking, readRun, recordsOf, replaceRun, replaceStudent, type StoredMarking } from './stored/records.ts';

/** What the instructor brings to a run. */
export interface Intake {
  readonly works: readonly Work[];
  /** Whatever is new or changed among the works is late. */
  readonly late?: boolean;
  readonly overrides?: readonly OverrideLine[];
}

export interface Enrolment {
  /** Every student of the run, with the intake merged in. */
  readonly records: readonly StudentRecord[];
  /** Those whom the intake speaks of. */
  readonly own: readonly StudentRecord[];
  /** How many stored students the download lacks. */
  readonly absent: number;
  readonly notes: readonly string[];
  /** Why some overrides were not applied. */
  readonly refused: readonly string[];
}

export function planEnrolment(stored: readonly StudentRecord[], { works, late, overrides }: Intake): Enrolment {
  const merged = mergeDownload(stored, works, late);
  const before = new Map(stored.map((record) => [record.folder, record]));
  const dated = merged.records.map((record) => {
    const old = before.get(record.folder);
    return old ? withOverridesDated(record, old) : asNewcomer(record);
  });
  const overridden = overrides && applyOverrides(dated, overrides);
  const records = dated.map((record, index) => withFileChange(overridden?.records[index] ?? record, record));
  const onNewOverrides = records.flatMap((record) => noteOnNewOverrides(record, before.get(record.folder)));
  const folders = new Set([...merged.folders, ...(overridden?.folders ?? [])]);
  return {
    records,
    own: records.filter(({ folder }) => folders.has(folder)),
    absent: merged.absent,
    notes: [...merged.notes, ...(overridden?.notes ?? []), ...onNewOverrides],
    refused: overridden?.refused ?? [],
  };
}

/**
 * Every student is stored before the exam is, and so before any is run: a marking that is killed leaves errors, never
 * absences. `earlier` only saves reading again what has not changed.
 */
export function enrol(
  store: Store,
  name: string,
  run: RunRecord,
  intake: Intake,
  earlier?: StoredMarking,
): Promise<Enrolment> {
  return store.batch(async () => {
    const enrolment = await storeStudents(store, name, intake, earlier);
    await storeRun(store.bucket, name, run);
    return enrolment;
  });
}

/** Where someone else writes first, the intake is merged again into what they wrote. */
async function storeStudents(store: Store, name: string, intake: Intake, earlier?: StoredMarking): Promise<Enrolment> {
  // A student is stored once. A second time could undo a later marking's work with this older one.
  const done = new Map<string, StudentRecord>();
  let stored = earlier;

  for (let round = 0; round < MOST_ROUNDS; round++) {
    stored = await readMarking(store, name, stored);
    const before = new Map(stored.students.map((student) => [student.record.folder, student]));
    const plan = planEnrolment(recordsOf(stored), intake);

    // Namesakes go in turn: the second's folder is numbered on the assumption that the first got the plain one.
    const due = plan.own.filter(({ folder }) => !done.has(folder));
    const namesakes = groupBy(due, (record) => folded(safeName(record.name)));
    await eachDone(namesakes.values(), store.concurrency, async (records) => {
      for (const record of records) {
        const seen = before.get(record.folder);
        const isStored = isDeepStrictEqual(asStored(record), seen?.record);
        if (!isStored && !(await replaceStudent(store.bucket, name, record, seen))) return;
        done.set(record.folder, record);
      }
    });
    if (due.every(({ folder }) => done.has(folder))) return { ...plan, own: [...done.values()] };
  }
  throw keepsChanging(name);
}

export async function storeRun(bucket: Bucket, name: string, run: RunRecord): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const seen = await readRun(bucket, name);
    if (seen && isSameExam(seen.record, run)) return;
    if (await replaceRun(bucket, name, updatedRunRecord(seen?.record, run), seen)) return;
  }
  throw keepsChanging(name);
}

export const isSameExam = (stored: RunRecord, wanted: RunRecord): boolean =>
  isDeepStrictEqual(asStored(updatedRunRecord(stored, wanted)), stored);
