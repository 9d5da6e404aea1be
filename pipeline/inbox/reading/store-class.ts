import { isDeepStrictEqual } from 'node:util';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { eachDone } from '../../all-done.ts';
import { keepsChanging, MOST_ROUNDS } from '../../mark/mark-student.ts';
import { readMarking, recordsOf, replaceStudent, type StoredMarking } from '../../mark/stored/records.ts';
import { asStored } from '../../stored-json.ts';
import type { MarkingStore } from '../../stores.ts';
import { removeStudent } from '../decisions/former-students.ts';

export interface StoredClass {
  readonly marking: StoredMarking;
  /** The folders of the students whose records were written. */
  readonly changed: ReadonlySet<string>;
}

/**
 * Makes the records what `plan` says, and looks again until nothing is left to write. It stops early once the plan is
 * of an inbox that has changed: a newer reading may have stored what this one would undo.
 */
export async function storeClass(
  store: MarkingStore,
  run: string,
  first: StoredMarking,
  plan: (stored: readonly StudentRecord[]) => readonly StudentRecord[],
  isOutdated: () => Promise<boolean>,
): Promise<StoredClass> {
  const changed = new Set<string>();
  let marking = first;

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = new Map(marking.students.map((student) => [student.record.folder, student]));
    const records = plan(recordsOf(marking));
    const toWrite = records.filter((record) => !isDeepStrictEqual(asStored(record), before.get(record.folder)?.record));
    const staying = new Set(records.map(({ folder }) => folder));
    const toRemove = [...before.keys()].filter((folder) => !staying.has(folder));
    if (round > 0 && toWrite.length + toRemove.length === 0) return { marking, changed };
    if (round > 0 && (await isOutdated())) return { marking, changed };

    await eachDone(toWrite, store.concurrency, async (record) => {
      if (await replaceStudent(store.bucket, run, record, before.get(record.folder))) changed.add(record.folder);
    });
    await eachDone(toRemove, store.concurrency, (folder) => removeStudent(store.bucket, { run, folder }));
    marking = await readMarking(store, run, marking);
  }
  throw keepsChanging(run);
}
