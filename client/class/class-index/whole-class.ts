// A class from all its records, as `marks` works it out.
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import {
  findSimilarPrograms,
  type SimilarInClass,
  withSimilarPrograms,
} from '../../../marking/similar/with-similar-programs.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { marksOf } from '../../../pipeline/mark/confirmation.ts';
import { readMarking, recordsOf } from '../../../pipeline/mark/stored/records.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { noSuchMarkedRun } from '../../marks/marks.ts';
import { type ClassIndex, similarIn } from './class-index.ts';
import { indexStudent, workDigest } from './index-student.ts';
import { rowsNeededBy } from './student-rows.ts';

/** The outcome of an earlier search for similar programs, and the digest of what was searched. */
export interface EarlierSearch {
  readonly programs: string;
  readonly similar: SimilarInClass;
}

export const searchIn = ({ programs, students }: ClassIndex): EarlierSearch => ({
  programs,
  similar: similarIn(students),
});

export const programsDigest = ({ settings, provided }: RunRecord, records: readonly StudentRecord[]): string =>
  digestOf(JSON.stringify([settings.course, provided, records.map(workDigest)]));

export async function readWholeClass(
  store: Store,
  name: string,
  searches: readonly EarlierSearch[],
): Promise<{ marked: MarkedRun; index: ClassIndex }> {
  const stored = await readMarking(store, name);
  if (!stored.run) throw await noSuchMarkedRun(store, name);
  const run = stored.run.record;
  const records = recordsOf(stored);
  const rows = await rowsNeededBy(store, name, records);
  const marks = marksOf(name, run, records, rows.byPath);
  const programs = programsDigest(run, records);
  const similar = searches.find((search) => search.programs === programs)?.similar ?? findSimilarPrograms(marks);
  const marked = withSimilarPrograms(marks, similar);

  const saved = new Map(
    withDisplayNames(records).map(({ displayName }, place) => [displayName, stored.students[place]]),
  );
  const students = marked.students.flatMap((student) => {
    const own = saved.get(student.student);
    return own ? indexStudent(student, own, rows, similar) : [];
  });
  return { marked, index: { runVersion: stored.run.version, fromInbox: run.fromInbox === true, programs, students } };
}
