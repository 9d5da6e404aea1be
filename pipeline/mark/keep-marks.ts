// The last step of a marking. Once it is stored, nothing that later happens to the run's rows can take a mark back.
import { isDeepStrictEqual } from 'node:util';
import { THE_FILE } from '../../marking/marks/decisions/change.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../all-done.ts';
import type { RowsByPath } from '../row.ts';
import { asStored } from '../stored-json.ts';
import type { MarkingStore } from '../stores.ts';
import { marksByFolder, resultsDigest } from './confirmation.ts';
import { markInClass } from './decisions/mark-in-class.ts';
import { withMarksInHistory } from './decisions/marks-in-history.ts';
import { type Standing, standingOf } from './decisions/revision.ts';
import { readStudent, recordsOf, replaceStudent, type Saved, type StoredMarking } from './stored/records.ts';

/**
 * Stores each student's mark with them. A record that another marking has changed since `stored` is left to that one.
 */
export function keepMarks(store: MarkingStore, name: string, stored: StoredMarking, rows: RowsByPath): Promise<void> {
  return keep(store, name, stored, rows, () => true);
}

/** Earlier releases kept no marks. Theirs are kept before anything moves, in case this marking is stopped half way. */
export function keepEarlierMarks(
  store: MarkingStore,
  name: string,
  stored: StoredMarking,
  rows: RowsByPath,
): Promise<void> {
  return keep(store, name, stored, rows, ({ lastMark }, { status }) => lastMark === undefined && status !== 'error');
}

async function keep(
  store: MarkingStore,
  name: string,
  stored: StoredMarking,
  rows: RowsByPath,
  isDue: (record: StudentRecord, standing: Standing) => boolean,
): Promise<void> {
  if (!stored.run) return;
  const marking = { name, run: stored.run.record, records: recordsOf(stored), rows };
  const marks = marksByFolder(name, marking.run, marking.records, rows);

  function withMark(record: StudentRecord, standing: Standing): StudentRecord {
    const confirmed = standing.status === 'error' ? record.lastMark?.confirmed : resultsDigest(record);
    const kept = { ...record, lastMark: { ...record.lastMark, ...standingOf(standing), confirmed } };
    return withMarksInHistory(kept, (overrides) => markInClass(marking, { ...record, overrides }).mark);
  }

  const updates = stored.students.flatMap((seen) => {
    const marked = marks.get(seen.record.folder);
    if (!marked || !isDue(seen.record, marked)) return [];
    const record = withMark(seen.record, marked);
    return isSameMark(record, seen.record) ? [] : [{ seen, record }];
  });
  if (updates.length === 0) return;

  // Whoever decides something stores no results, so the mark is still this marking's to keep.
  async function save(seen: Saved<StudentRecord>, record: StudentRecord): Promise<void> {
    if (await replaceStudent(store.bucket, name, record, seen)) return;
    const now = await readStudent(store.bucket, { run: name, folder: record.folder });
    if (!now || !wasOnlyDecided(now.record, seen.record)) return;
    await save(now, withMark(now.record, markInClass(marking, now.record)));
  }
  await store.batch(() => eachDone(updates, store.concurrency, ({ seen, record }) => save(seen, record)));
}

const isSameMark = (record: StudentRecord, stored: StudentRecord): boolean =>
  isDeepStrictEqual(asStored([record.lastMark, record.history]), asStored([stored.lastMark, stored.history]));

function wasOnlyDecided(now: StudentRecord, earlier: StudentRecord): boolean {
  const changes = now.history?.slice(earlier.history?.length) ?? [];
  const byPeople = changes.length > 0 && changes.every(({ by }) => by !== THE_FILE);
  return byPeople && resultsDigest(now) === resultsDigest(earlier);
}
