// Whether a class is settled: its inbox is read, every student is marked, and the pipeline has graded every trial.
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import { eachDone } from '../../all-done.ts';
import { isRunFileKey } from '../../keys.ts';
import { type FileVersions, listRunFiles } from '../../list-files.ts';
import { statesOf } from '../../mark/class-state.ts';
import { readMarking, recordsOf, type StoredMarking, studentKey } from '../../mark/stored/records.ts';
import { byStudentFolder, ORIGIN } from '../../mark/stored/trial-files.ts';
import { byPath, type RowsByPath } from '../../row.ts';
import type { MarkingStore } from '../../stores.ts';
import { progressOf, type RunProgress } from '../../summary/run-progress.ts';
import { currentReading, type InboxReading } from '../inbox-reading.ts';
import { queuedStudents, queueStudents } from '../notes.ts';
import { lacksAMark } from '../student/needs-a-job.ts';

export interface SettledClass {
  readonly reading: InboxReading;
  readonly run: RunRecord;
  readonly stored: StoredMarking;
  readonly rows: RowsByPath;
  readonly progress: RunProgress;
}

/** Undefined while something is under way, which will ask again when it ends. The cheap questions come first. */
export async function settledClass(store: MarkingStore, name: string): Promise<SettledClass | undefined> {
  const { bucket, table } = store;
  if ((await queuedStudents(bucket, name)).length > 0) return undefined;
  const reading = await currentReading(bucket, name);
  if (reading?.cases === undefined) return undefined;

  const stored = await readMarking(store, name);
  const run = stored.run?.record;
  if (!run) return undefined;
  const files = await listRunFiles(bucket, name);
  const students = await statesOf(bucket, { name, run, records: recordsOf(stored), files });
  // Someone may have deleted or replaced a trial's files, and nobody else would notice.
  const due = students.filter(lacksAMark).map(({ id }) => id.folder);
  await queueStudents(store, name, due);
  if (due.length > 0 || (await removeFormerStudents(store, name, stored, files))) return undefined;

  const rows = await byPath(table.query(name));
  const progress = await progressOf(name, files, undefined, rows.values());
  if (progress.pending.length > 0) return undefined;

  // Whoever was queued meanwhile may have a mark by now, and still lack their hints.
  if ((await queuedStudents(bucket, name)).length > 0) return undefined;
  const now = await currentReading(bucket, name);
  return now?.files === reading.files && now.cases === reading.cases
    ? { reading, run, stored, rows, progress }
    : undefined;
}

/** Removes the trials of students who have left the class, and says whether there were any. */
async function removeFormerStudents(
  { bucket, concurrency }: MarkingStore,
  run: string,
  stored: StoredMarking,
  files: FileVersions,
): Promise<boolean> {
  const inClass = new Set(recordsOf(stored).map(({ folder }) => folder));
  let hasRemoved = false;
  for (const [folder, own] of byStudentFolder(run, files)) {
    const keys = [...own.keys()].filter((key) => !isRunFileKey(key));
    if (inClass.has(folder) || keys.length === 0) continue;
    // They may have joined since the records were read.
    if (await bucket.head(studentKey({ run, folder }))) continue;
    await eachDone(keys, concurrency, async (key) => {
      if ((await bucket.head(key))?.origin !== ORIGIN) return;
      await bucket.delete(key);
      hasRemoved = true;
    });
  }
  return hasRemoved;
}
