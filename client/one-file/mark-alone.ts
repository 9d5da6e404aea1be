import type { Exam } from '../../marking/exam.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { mergeDownload } from '../../marking/marks/merging/merge.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import type { RunnerName } from '../../marking/runner.ts';
import { type Assessment, assess, type RunnerFor, withoutSubmitting } from '../../pipeline/mark/assess.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { prepareExam, runRecordOf } from '../../pipeline/mark/stored/exams.ts';

interface OwnRunner {
  readonly name: RunnerName;
  readonly get: RunnerFor;
}

/** Marks one student's work with no store, as a run of one. It is for that student, so it lists nothing for review. */
export async function markAlone(runName: string, work: Work, exam: Exam, runner: OwnRunner): Promise<MarkedRun> {
  return (await assessAlone(runName, work, exam, runner)).run;
}

/** The same, with what the program printed. */
export async function assessAlone(
  runName: string,
  work: Work,
  exam: Exam,
  runner: OwnRunner,
): Promise<{ run: MarkedRun; attempts: Assessment['attempts'] }> {
  const prepared = prepareExam(runRecordOf(exam, runner.name));
  const [record] = mergeDownload([], [work]).records;
  if (!record) throw new Error('The work has no record.');
  const assessment = await assess(record, new Map(), prepared, runner.get);
  const run = marksOf(runName, prepared.run, [withoutSubmitting(assessment)]);
  const students = run.students.map((student) => ({ ...student, review: [] }));
  return { run: { ...run, students }, attempts: assessment.attempts };
}
