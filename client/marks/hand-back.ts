// What `mark` and `marks` both do with a marked run.
import { GraderError } from '../../engine/grader-error.ts';
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import { type Named, studentsCalled, whyNotOneStudent } from '../../marking/marks/find-student.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { withoutCases } from '../../marking/marks/without-cases.ts';
import { withoutFixes } from '../../marking/marks/without-fixes.ts';
import { summaryOf } from '../../views/marks/summary.ts';
import { failure } from '../../views/notice.ts';
import type { FeedbackOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';
import { writeFeedback } from './write-feedback.ts';

export function checkFeedbackOptions({ feedback, hideCases, hideFixes }: FeedbackOptions): void {
  if (feedback !== undefined || !(hideCases || hideFixes)) return;
  const flag = hideCases ? '--hide-cases' : '--hide-fixes';
  throw new GraderError('usage', `${flag} only applies to --feedback, and to one student's findings.`);
}

/** An unset variable must not mean whoever has no id. */
export function checkStudent(student: string | undefined): void {
  if (student?.trim() === '') throw new GraderError('usage', '--student is empty.');
}

export async function handBack(
  run: MarkedRun,
  { feedback, hideCases, hideFixes }: FeedbackOptions,
  reporter: Reporter,
): Promise<void> {
  const shown = hideFixes ? withoutFixes(run) : run;
  if (feedback !== undefined) await writeFeedback(shown, { folder: feedback, hideCases }, reporter);
  reporter.closeWith(...summaryOf(run));
}

/** Returns the run with only that student in it. Nothing is said of the rest of the class. */
export async function handBackOne(
  run: MarkedRun,
  displayName: string,
  { feedback, hideCases, hideFixes }: FeedbackOptions,
  reporter: Reporter,
): Promise<MarkedRun> {
  const shown = hideFixes ? withoutFixes(run) : run;
  if (feedback !== undefined) await writeFeedback(shown, { folder: feedback, hideCases, only: displayName }, reporter);
  const students = shown.students.filter(({ student }) => student === displayName);
  for (const { status, message } of students) {
    if (status === 'error') reporter.closeWith(failure(`could not mark ${displayName}: ${message}`));
  }
  return hideCases ? withoutCases({ ...run, students }) : { ...run, students };
}

/** The name in the table of the one student whom `name` means. */
export function displayNameOf(name: string, records: readonly StudentRecord[]): string {
  return onlyStudentCalled(name, withDisplayNames(records)).displayName;
}

export function onlyStudentCalled<Student extends Named>(name: string, students: readonly Student[]): Student {
  const [only, rival] = studentsCalled(name, students);
  if (only && !rival) return only;
  throw new GraderError(rival ? 'usage' : 'not-found', whyNotOneStudent(name, students));
}
