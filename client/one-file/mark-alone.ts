import type { Exam } from '../../marking/exam.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { mergeDownload } from '../../marking/marks/merging/merge.ts';
import type { StudentRecord, Work } from '../../marking/marks/student-record.ts';
import type { RunnerName } from '../../marking/runner.ts';
import { assess, type RunnerFor, withoutSubmitting } from '../../pipeline/mark/assess.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { prepareExam, runRecordOf } from '../../pipeline/mark/stored/exams.ts';

/** Marks one student's work with no store, as a run of one. It is for that student, so it lists nothing for review. */
export async function markAlone(
  runName: string,
  work: Work,
  exam: Exam,
  runner: { readonly name: RunnerName; readonly get: RunnerFor },
): Promise<MarkedRun> {
  const prepared = prepareExam(runRecordOf(exam, runner.name));
  const records: StudentRecord[] = [];
  for (const record of mergeDownload([], [work]).records) {
    records.push(withoutSubmitting(await assess(record, new Map(), prepared, runner.get)));
  }
  const run = marksOf(runName, prepared.run, records);
  return { ...run, students: run.students.map((student) => ({ ...student, review: [] })) };
}
