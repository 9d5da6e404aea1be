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
  readonly markBefore: number | null;
  readonly markAfter: number | null;
  readonly isUndone: boolean;
  readonly canBeUndone: boolean;
}
