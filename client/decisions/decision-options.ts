import type { HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { Reporting } from '../reporter.ts';

export interface DecidedStudent {
  readonly student: string;
  /** Their `revision` when the decision was made. If it has changed since, the student is left as they are. */
  readonly revision: string;
}

/** `mark`, `adjust`, `waive` and `deadline` are read as the cells of a line of overrides.csv are. */
export interface DecideOptions extends Reporting {
  readonly students: readonly DecidedStudent[];
  /** `none` withdraws the student's overrides. */
  readonly mark?: number | string;
  readonly adjust?: number | string;
  readonly waive?: string;
  readonly deadline?: string;
  /** Takes the student off the review list, until their program or a reason to review them changes. */
  readonly checked?: boolean;
  /** The student sees it. Needed for all but `checked`. */
  readonly reason?: string;
  /** Who decided. No student sees it. */
  readonly by: string;
}

export interface UndoOptions extends Reporting {
  /** Of a decision in the history. */
  readonly id: string;
  /** @default everyone whom the decision was made for */
  readonly student?: string;
  readonly by: string;
}

export interface Decided {
  readonly id: string;
  /** One for each student who was changed. */
  readonly changed: readonly HistoryEntry[];
  /** The students who were left as they are, each with a sentence that says who changed what meanwhile. */
  readonly conflicts: readonly { readonly student: string; readonly message: string }[];
}
