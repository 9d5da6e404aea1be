// The last step of a marking. Once it is stored, nothing that later happens to the run's rows can take a mark back.
import { isDeepStrictEqual } from 'node:util';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../all-done.ts';
import type { RowsByPath } from '../row.ts';
import { asStored } from '../stored-json.ts';
import type { MarkingStore } from '../stores.ts';
import { marksByFolder, resultsDigest } from './confirmation.ts';
import { recordsOf, replaceStudent, type Saved, type StoredMarking } from './stored/records.ts';

interface Update {
  readonly seen: Saved<StudentRecord>;
  readonly record: StudentRecord;
}

/** Stores each student's mark with them. A record that has changed since `stored` is left to whoever changed it. */
export function keepMarks(store: MarkingStore, name: string, stored: StoredMarking, rows: RowsByPath): Promise<void> {
  return save(store, name, updatesOf(name, stored, rows));
}

/** Earlier releases kept no marks. Theirs are kept before anything moves, in case this marking is stopped half way. */
export function keepEarlierMarks(
  store: MarkingStore,
  name: string,
  stored: StoredMarking,
  rows: RowsByPath,
): Promise<void> {
  const isFirstMark = ({ seen, record }: Update): boolean =>
    seen.record.lastMark === undefined && record.lastMark?.status !== 'error';
  return save(store, name, updatesOf(name, stored, rows).filter(isFirstMark));
}

function updatesOf(name: string, stored: StoredMarking, rows: RowsByPath): Update[] {
  if (!stored.run) return [];
  const marks = marksByFolder(name, stored.run.record, recordsOf(stored), rows);
  return stored.students.flatMap((seen) => {
    const { record } = seen;
    const marked = marks.get(record.folder);
    if (!marked) return [];
    const { status, late, mark, earned } = marked;
    const confirmed = status === 'error' ? record.lastMark?.confirmed : resultsDigest(record);
    const lastMark = { ...record.lastMark, status, late, mark, earned, confirmed };
    return isDeepStrictEqual(asStored(lastMark), record.lastMark) ? [] : [{ seen, record: { ...record, lastMark } }];
  });
}

async function save(store: MarkingStore, name: string, updates: readonly Update[]): Promise<void> {
  if (updates.length === 0) return;
  await store.batch(() =>
    eachDone(updates, store.concurrency, ({ seen, record }) => replaceStudent(store.bucket, name, record, seen)),
  );
}
