export type HintKind = 'fix' | 'crash' | 'hang' | 'warning' | 'unset-variable' | 'missing-file' | 'reads-stdin';

/** Something to tell a student about their source. It never changes a mark. */
export interface Hint {
  readonly kind: HintKind;
  /** Counted from 1. Null where there is none. */
  readonly line: number | null;
  /** The student's other file that holds the line. Absent for the program's own. */
  readonly file?: string;
  /** Whole sentences, with code between backticks. That of a `fix` gives the edit. */
  readonly message: string;
  /** The message without what the program made of a case. Absent where the message gives nothing away. */
  readonly summary?: string;
  /** What the program then prints depends on what lies beside the array. */
  readonly overrunsArray?: boolean;
}
