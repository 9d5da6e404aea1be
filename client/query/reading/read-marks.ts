// One run's part of the tables about students. Marks are not stored: they are worked out as for the command `marks`.
import { withDisplayNames } from '../../../marking/marks/display-names.ts';
import type { MarkedRun, MarkedStudent } from '../../../marking/marks/marked-run.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { marksOf } from '../../../pipeline/mark/confirmation.ts';
import { submissionOf } from '../../../pipeline/mark/stored/trial-files.ts';
import { byPath } from '../../../pipeline/row.ts';
import { letOthersRun } from '../../operation.ts';
import {
  diagnoses,
  hints,
  type OfStudent,
  PRINTED_TOTAL,
  reviews,
  similarities,
  skills,
  students,
  trials,
  violations,
} from '../tables/mark-tables.ts';
import type { Table } from '../tables/table.ts';
import { type StoredTrial, withPrintedTotals } from './printed-totals.ts';
import { readRecords } from './read-records.ts';
import type { Reading } from './reading.ts';

export async function readMarks(reading: Reading, run: string): Promise<void> {
  const { store, destination } = reading;
  await letOthersRun(reading.reporter);
  const records = await readRecords(reading, run);
  for (const { name, message } of records.unmarked) {
    await destination.add(students, [{ run, student: name, fact: { status: 'error', message } }]);
  }
  if (!records.run) return;

  let marked = marksOf(run, records.run, records.students, await byPath(store.table.query(run)));
  if (destination.wants(reviews) || destination.wants(similarities)) marked = withSimilarPrograms(marked);

  function add<Fact>(
    table: Table<OfStudent<Fact>>,
    factsOf: (student: MarkedStudent) => readonly Fact[],
  ): Promise<void> {
    const rowsOf = (each: MarkedStudent): OfStudent<Fact>[] =>
      factsOf(each).map((fact) => ({ run, student: each.student, fact }));
    return destination.add(table, marked.students.flatMap(rowsOf));
  }
  await add(students, (each) => [each]);
  await add(skills, (each) => each.skills ?? []);
  await add(diagnoses, (each) => each.diagnoses);
  await add(hints, (each) => each.hints);
  await add(violations, (each) => each.violations);
  await add(reviews, (each) => each.review);
  await add(similarities, (each) => each.similar);

  const found = trialsOf(marked, records.students);
  const needsTotals = destination.wants(trials, PRINTED_TOTAL);
  await destination.add(trials, needsTotals ? await withPrintedTotals(reading, run, records.run, found) : found);
}

function trialsOf({ run, cases, students }: MarkedRun, records: readonly StudentRecord[]): StoredTrial[] {
  const recordByName = new Map(withDisplayNames(records).map(({ displayName, record }) => [displayName, record]));
  return students.flatMap(({ student, results, mended }) => {
    // Only the output of the program as it was handed in is stored.
    const record = mended?.counts ? undefined : recordByName.get(student);
    return cases.flatMap((testCase, index) => {
      const result = results[index];
      if (!result) return [];
      const path = record && submissionOf({ run, folder: record.folder }, testCase.name).path;
      const outputVersion = record?.trials.find((trial) => trial.case === testCase.name)?.inputs['output.txt'];
      return { run, student, fact: { testCase, result, path }, outputVersion };
    });
  });
}
