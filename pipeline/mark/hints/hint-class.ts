// Finds hints once a class's marks are stored. Whatever goes wrong here, or stops it, the marks stand.
import { messageOf } from '../../../engine/grader-error.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { eachDone } from '../../all-done.ts';
import type { ClassMarker, MarkedClass } from '../mark-class.ts';
import { type Marker, MOST_ROUNDS } from '../mark-student.ts';
import { type PreparedExam, prepareExam } from '../stored/exams.ts';
import { readStudent, replaceStudent, type StudentId } from '../stored/records.ts';
import { hintsDigest, needsHints } from './current-hints.ts';
import { withHints } from './with-hints.ts';

export interface HintedClass {
  readonly records: readonly StudentRecord[];
  /** Why some students have no hints: a fault of ours or of the machine. The next marking tries them again. */
  readonly failures: readonly { readonly student: string; readonly cause: string }[];
}

export async function hintClass(
  marker: ClassMarker,
  name: string,
  { run, records }: MarkedClass,
): Promise<HintedClass> {
  const due = records.filter((record) => needsHints(record, run));
  const hinted = new Map<StudentRecord, StudentRecord>();
  const failures: HintedClass['failures'][number][] = [];
  if (due.length === 0) return { records, failures };

  const exam = prepareExam(run);
  marker.onProgress?.(0, due.length);
  await eachDone(due, marker.atOnce, async (record) => {
    marker.signal?.throwIfAborted();
    try {
      hinted.set(record, await hintStudent(marker, name, record, exam));
    } catch (error) {
      marker.signal?.throwIfAborted();
      failures.push({ student: record.name, cause: messageOf(error) });
    }
    marker.onProgress?.(hinted.size + failures.length, due.length);
  });
  return { records: records.map((record) => hinted.get(record) ?? record), failures };
}

/** Finds and stores one student's hints, and returns the record with them. A fault of the machine throws. */
export async function hintStudent(
  marker: Marker,
  name: string,
  record: StudentRecord,
  exam: PreparedExam,
): Promise<StudentRecord> {
  const found = await withHints(record, exam, marker.runnerFor);
  const isStillTheirs = (now: StudentRecord): boolean =>
    hintsDigest(now, exam.run) === hintsDigest(record, exam.run) && now.mending?.digest === record.mending?.digest;
  await storeHints(marker, { run: name, folder: record.folder }, found, isStillTheirs);
  return found;
}

/** They are added to the record as it is now, so that an appeal or new work that came meanwhile is never undone. */
async function storeHints(
  { store }: Marker,
  id: StudentId,
  { hints, mending }: StudentRecord,
  isStillTheirs: (now: StudentRecord) => boolean,
): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const now = await readStudent(store.bucket, id);
    if (!now || !isStillTheirs(now.record)) return;
    if (await store.batch(() => replaceStudent(store.bucket, id.run, { ...now.record, hints, mending }, now))) return;
  }
}
