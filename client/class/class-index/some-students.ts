// A few students of a class from their records, with the index standing in for everyone else.
import pMap from 'p-map';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { marksByFolder, marksOf } from '../../../pipeline/mark/confirmation.ts';
import { readRun, readStudent } from '../../../pipeline/mark/stored/records.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { type ClassIndex, type IndexedStudent, similarIn } from './class-index.ts';
import { indexStudent, workDigest } from './index-student.ts';
import { rowsNeededBy } from './student-rows.ts';

export interface SomeStudents {
  /** With only these students. */
  readonly marked: MarkedRun;
  /** Both by folder. */
  readonly records: ReadonlyMap<string, StudentRecord>;
  readonly indexed: ReadonlyMap<string, IndexedStudent>;
}

/** Undefined if the run, or the work of one of them, is no longer what the index was made from. */
export async function readSomeStudents(
  store: Store,
  name: string,
  index: ClassIndex,
  wanted: readonly IndexedStudent[],
): Promise<SomeStudents | undefined> {
  const run = await readRun(store.bucket, name);
  if (run?.version !== index.runVersion) return undefined;

  // A student who was stored twice has no mark, and only the two records together show that.
  const identities = new Set(wanted.map(identityOf));
  const needed = index.students.filter((student) => identities.has(identityOf(student)));
  const read = async (known: IndexedStudent) => ({
    known,
    saved: await readStudent(store.bucket, { run: name, folder: known.folder }),
  });
  const found = [];
  for (const { known, saved } of await pMap(needed, read, { concurrency: store.concurrency })) {
    if (!saved || workDigest(saved.record) !== known.work) return undefined;
    found.push({ known, saved });
  }

  const records = found.map(({ saved }) => saved.record);
  const rows = await rowsNeededBy(store, name, records);
  const marks = marksByFolder(name, run.record, records, rows.byPath);
  // Namesakes are told apart among the whole class.
  const students = needed.flatMap(({ folder, listed }) => {
    const student = marks.get(folder);
    return student ? { ...student, student: listed.student } : [];
  });
  const similar = similarIn(needed);
  const marked = withSimilarPrograms({ ...marksOf(name, run.record, []), students }, similar);

  const indexed = new Map<string, IndexedStudent>();
  for (const [place, { saved }] of found.entries()) {
    const student = marked.students[place];
    if (student) indexed.set(saved.record.folder, indexStudent(student, saved, rows, similar));
  }
  return { marked, records: new Map(records.map((record) => [record.folder, record])), indexed };
}
