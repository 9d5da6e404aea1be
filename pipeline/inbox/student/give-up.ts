import { allDone } from '../../all-done.ts';
import { removeIfPresent } from '../../grade/publish.ts';
import { unmarkedKey } from '../../keys.ts';
import { listVersions } from '../../list-files.ts';
import { statesOf } from '../../mark/class-state.ts';
import { keepsChanging, MOST_ROUNDS } from '../../mark/mark-student.ts';
import { readRun, readStudent, replaceStudent, type StudentId } from '../../mark/stored/records.ts';
import { studentFolder } from '../../mark/stored/trial-files.ts';
import type { Bucket, MarkingStore } from '../../stores.ts';
import { journalKey } from './journal.ts';
import { lacksAMark } from './needs-a-job.ts';

interface Worker {
  readonly store: MarkingStore;
  askForSummary(run: string): Promise<void>;
}

/** The student becomes `error`, and the class no longer waits for them. A mark that lacks only its hints stands. */
export async function giveUp({ store, askForSummary }: Worker, id: StudentId, why: string): Promise<void> {
  await storeFault(store.bucket, id, why);
  await removeIfPresent(store.bucket, journalKey(id));
  await removeIfPresent(store.bucket, unmarkedKey(id.run, id.folder));
  await askForSummary(id.run);
}

async function storeFault(bucket: Bucket, id: StudentId, why: string): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [run, student] = await allDone([readRun(bucket, id.run), readStudent(bucket, id)]);
    if (!run || !student) return;
    const { record } = student;
    const files = await listVersions(bucket, studentFolder(id));
    const [state] = await statesOf(bucket, { name: id.run, run: run.record, records: [record], files });
    if (record.fault?.startsWith(why) || (record.fault === undefined && state && !lacksAMark(state))) return;

    const fault = record.fault === undefined ? why : `${why} The last try ended with: ${record.fault}`;
    if (await replaceStudent(bucket, id.run, { ...record, fault }, student)) return;
  }
  throw keepsChanging(id.run);
}
