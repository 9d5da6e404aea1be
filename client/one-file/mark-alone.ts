import { messageOf } from '../../engine/grader-error.ts';
import type { Exam } from '../../marking/exam.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { mergeDownload } from '../../marking/marks/merging/merge.ts';
import type { StudentRecord, Work } from '../../marking/marks/student-record.ts';
import type { RunnerName } from '../../marking/runner.ts';
import { type Assessment, assess, type RunnerFor, withoutSubmitting } from '../../pipeline/mark/assess.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { withHints } from '../../pipeline/mark/hints/with-hints.ts';
import { prepareExam, runRecordOf } from '../../pipeline/mark/stored/exams.ts';
import { hintFailureNotices } from '../marks/hint-failures.ts';
import type { Reporter } from '../reporter.ts';

interface OwnRunner {
  readonly name: RunnerName;
  readonly get: RunnerFor;
}

export interface MarkedAlone {
  readonly run: MarkedRun;
  /** What the program printed. */
  readonly attempts: Assessment['attempts'];
  /** The same run with hints. Where they cannot be found, it warns, and the mark stands. */
  withHints(reporter: Reporter): Promise<MarkedRun>;
}

/** Marks one student's work with no store, as a run of one. It is for that student, so it lists nothing for review. */
export async function markAlone(runName: string, work: Work, exam: Exam, runner: OwnRunner): Promise<MarkedAlone> {
  const prepared = prepareExam(runRecordOf(exam, runner.name));
  const [handedIn] = mergeDownload([], [work]).records;
  if (!handedIn) throw new Error('The work has no record.');
  const assessment = await assess(handedIn, new Map(), prepared, runner.get);
  const marked = withoutSubmitting(assessment);

  function runOf(record: StudentRecord): MarkedRun {
    const run = marksOf(runName, prepared.run, [record]);
    return { ...run, students: run.students.map((student) => ({ ...student, review: [] })) };
  }
  return {
    run: runOf(marked),
    attempts: assessment.attempts,
    async withHints(reporter) {
      try {
        return runOf(await withHints(marked, prepared, runner.get));
      } catch (error) {
        reporter.signal?.throwIfAborted();
        reporter.tell(...hintFailureNotices([{ student: work.name, cause: messageOf(error) }]));
        return runOf(marked);
      }
    },
  };
}
