import type { StudentRecord } from '../student-record.ts';
import { type Change, undoOf } from './change.ts';
import { whyNotUndone } from './take-back.ts';

/** One change to one student's overrides, or to their place on the review list. */
export interface HistoryEntry {
  /** Shared by all the students whom one decision was made for. */
  readonly id: string;
  readonly student: string;
  /** An ISO time. */
  readonly at: string;
  /** The person, or `overrides.csv`. */
  readonly by: string;
  /** Such as `mark 75`, `struct waived`, `checked` or `undid adjust +5`. */
  readonly what: string;
  readonly reason: string;
  /** Null where the student had no mark, or where it is not known yet. */
  readonly markBefore: number | null;
  readonly markAfter: number | null;
  readonly isUndone: boolean;
  readonly canBeUndone: boolean;
}

export function entryOf(change: Change, record: StudentRecord, student: string): HistoryEntry {
  const { id, at, by, what, reason, markBefore = null, markAfter = null } = change;
  const isUndone = undoOf(change, record.history ?? []) !== undefined;
  const canBeUndone = whyNotUndone(change, record) === undefined;
  return { id, student, at, by, what, reason, markBefore, markAfter, isUndone, canBeUndone };
}
