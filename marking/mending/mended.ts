import type { Rule } from '../../assignment/rules.ts';

/** One thing that was done to let a program run. */
export interface MendingEdit {
  /** Counted from 1. Null where there is none. */
  readonly line: number | null;
  /** The student's other file that holds the line. Absent for the program's own. */
  readonly file?: string;
  /** A whole sentence that gives the edit, with code between backticks. It gives no case away. */
  readonly message: string;
}

/** What mending did for a student, as `--format json` prints it. */
export interface Mended {
  readonly edits: readonly MendingEdit[];
  /** What the mended program's output earns, out of 100. */
  readonly earned: number;
  /** The run's `mendedCredit`: the percentage of that which the student can get. */
  readonly credit: number;
  /** Whether the mark, the skills, the diagnoses and the results are those of the mended program. */
  readonly counts: boolean;
  /** The rules that the mended program breaks, and that are not waived. It then earns nothing. Absent for none. */
  readonly brokenRules?: readonly Rule[];
}
