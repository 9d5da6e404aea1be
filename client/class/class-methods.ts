import { GraderError } from '../../engine/grader-error.ts';
import type { HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { MarkedRun, MarkedStudent, StudentMark } from '../../marking/marks/marked-run.ts';
import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';

/** As much of a student as a list needs. */
export interface ListedStudent
  extends Pick<
    StudentMark,
    'student' | 'id' | 'status' | 'late' | 'mark' | 'earned' | 'review' | 'similar' | 'overrides'
  > {
  /** The ids of their diagnoses. */
  readonly mistakes: readonly string[];
  /** The ids of the source rules that they break, and that are not waived. */
  readonly brokenRules: readonly string[];
  /** Their sum, in a few words. */
  readonly why: string;
  /** For `decide`. */
  readonly revision: string;
}

/** One student with all their evidence. */
export interface StudentInDetail {
  /** Its `students` are this one, and the few whose programs are most like theirs. */
  readonly run: MarkedRun;
  readonly student: MarkedStudent;
  readonly revision: string;
  /** The oldest first. */
  readonly history: readonly HistoryEntry[];
}

/** The client's methods for looking through a large class. */
export interface ClassMethods {
  /** Every student of a marked run, in order of name, without the evidence. */
  students(run: string, options?: Reporting): Promise<ListedStudent[]>;
  /** `student` is their name in the table, or their id. */
  studentInDetail(run: string, student: string, options?: Reporting): Promise<StudentInDetail>;
}

export function classMethods(_perform: Perform): ClassMethods {
  const notBuilt = (): Promise<never> => Promise.reject(new GraderError('internal', 'Not built yet.'));
  return { students: notBuilt, studentInDetail: notBuilt };
}
