import type { HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { Diagnosis, MarkedRun, MarkedStudent, StudentMark } from '../../marking/marks/marked-run.ts';

/** As much of a student as a list needs. */
export interface ListedStudent
  extends Pick<
    StudentMark,
    'student' | 'id' | 'status' | 'late' | 'mark' | 'earned' | 'review' | 'similar' | 'overrides'
  > {
  /** The ids of their diagnoses. */
  readonly mistakes: readonly Diagnosis['id'][];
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
