import { listRunFiles } from '../../list-files.ts';
import { statesOf } from '../../mark/class-state.ts';
import { needsHints } from '../../mark/hints/current-hints.ts';
import { recordsOf } from '../../mark/stored/records.ts';
import type { MarkingStore } from '../../stores.ts';
import { queuedStudents, queueStudents } from '../notes.ts';
import { needsAJob } from '../student/needs-a-job.ts';
import type { StoredClass } from './store-class.ts';

/** Queues each student with something left to do. One whose job is waiting is left to it, unless they have changed. */
export async function queueWhoeverIsDue(
  store: MarkingStore,
  name: string,
  { marking, changed }: StoredClass,
  isNewExam: boolean,
): Promise<void> {
  const run = marking.run?.record;
  if (!run) return;
  const files = await listRunFiles(store.bucket, name);
  const students = await statesOf(store.bucket, { name, run, records: recordsOf(marking), files });
  const due = students.filter((state) => needsAJob(state) || needsHints(state.record, run)).map(({ id }) => id.folder);

  // That job may be about to give up, and new work deserves tries of its own.
  const waiting = new Set(isNewExam ? [] : await queuedStudents(store.bucket, name));
  const toQueue = due.filter((folder) => changed.has(folder) || !waiting.has(folder));
  await queueStudents(store, name, toQueue);
}
