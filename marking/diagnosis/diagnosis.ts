import type { Board, Cell } from '../../engine/index.ts';
import type { MistakeId, ModelledId } from '../mistakes/mistake.ts';
import type { SolveMistakeId } from '../solve/mistakes/solve-mistake.ts';

export type { MistakeId };
export type DiagnosisId =
  | ModelledId
  | SolveMistakeId
  | 'no-board'
  | 'no-total'
  | 'same-report'
  | 'unfinished'
  | 'player-move'
  | 'shuffle'
  | 'format'
  | 'crash'
  | 'timeout'
  | 'output-limit'
  | 'unexplained';

/** The smallest place where a mistake shows. All of it is plain JSON, and all of it gives a case away. */
export interface Example {
  /** The name of the case. */
  readonly case: string;
  /** Rows of upper-case tiles. */
  readonly board: Board;
  /** In upper case. Absent when the mistake is not about one word. */
  readonly word?: string;
  /** The word's cells in order, as [row, column]. They need not touch, and letters not on the board have none. */
  readonly cells?: readonly Cell[];
  /** The right line and the program's, with invisible characters spelt out; null where there is no such line. */
  readonly expected: string | null;
  readonly printed: string | null;
}

export interface Diagnosis {
  readonly id: DiagnosisId;
  /** One sentence for the student, with the example in it. */
  readonly message: string;
  /** The sentence without the example. It gives away nothing of any case. */
  readonly summary: string;
  readonly example: Example;
}

/** A diagnosis is written to the student. This gives one of its sentences another subject, or none. */
export const withSubject = (sentence: string, subject: string): string =>
  sentence.replace(/^Your program/, subject).trimStart();
