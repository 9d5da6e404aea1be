import { scoreOf } from '../../engine/index.ts';
import { upperCase } from '../../engine/read/lines.ts';

/** A move, as rows down and columns to the right. */
export type Step = readonly [down: number, right: number];

export interface Scored {
  readonly word: string;
  readonly valid: boolean;
  readonly score: number;
}

/** The cells of one word, as bit masks, for a program that forgets to clear its marks. */
export interface Marks {
  readonly valid: boolean;
  readonly short: boolean;
  /** Whether the letters trace, whatever their number. */
  readonly traced: boolean;
  /** The cells that the trace entered, the last of them, the one it could not enter, and the cells of all letters. */
  readonly entered: number;
  readonly last: number;
  readonly refused: number;
  readonly all: number;
}

/** Every choice that a program makes, in the order in which it makes them. A mistake changes one or two. */
export interface Habits {
  /** The pieces in which one word of the file is read. */
  readonly split?: (word: string) => string[];
  /** What the end of the file does to the list. */
  readonly finish: (words: string[]) => string[];
  readonly mostWords: number;

  /** How letters are changed before they are compared, and whether any are printed as typed or in lower case. */
  readonly boardCase: (letters: string) => string;
  readonly wordCase: (word: string) => string;
  readonly printsLowerCase?: (board: string, words: readonly string[]) => boolean;

  readonly shortest: number;
  readonly reaches: (down: number, right: number) => boolean;
  readonly refuses?: (down: number, right: number) => boolean;
  /** The short steps that a long one passes for. */
  readonly wraps?: (down: number, right: number, rows: number, columns: number) => Step[];
  /** Whether the step onto the letter at `index` is checked. */
  readonly checksStep?: (index: number, length: number) => boolean;
  /** What is not checked of the last letter. */
  readonly lastLetter?: { readonly reuse: boolean; readonly onBoard: boolean };
  readonly mayReuse?: (earlier: number, index: number, length: number) => boolean;
  /** What becomes of a letter that is not on the board; a function gives the cell that it is taken to be in. */
  readonly offBoard?: 'skipped' | 'anywhere' | 'ends-word' | 'passes-word' | ((rows: number, columns: number) => Step);
  /** Which of several cells with the same letter are tried. */
  readonly tries?: 'first' | 'last' | 'one-start' | 'one-neighbour' | 'none';
  /** The cells that still count as used after a word. */
  readonly carries?: (carried: number, marks: Marks) => number;
  /** A verdict reached without tracing. */
  readonly prejudges?: (word: string, letters: string, repeated: boolean) => boolean | undefined;

  readonly score: (length: number) => number;
  readonly total: (verdicts: readonly Scored[]) => number;
}

/** Only a-z is upper-cased. The test is a short cut for the usual word. */
export const upper = (text: string): string => (/[a-z]/.test(text) ? upperCase(text) : text);

export const sum = (verdicts: readonly Scored[]): number => verdicts.reduce((total, { score }) => total + score, 0);

export const touches = (down: number, right: number): boolean => Math.abs(down) <= 1 && Math.abs(right) <= 1;

/** The habits of a right program. Every field is present, so that all habits have one shape for the JIT. */
export const rules: Habits = {
  split: undefined,
  mostWords: Number.POSITIVE_INFINITY,
  finish: (words) => words,
  boardCase: upper,
  wordCase: upper,
  printsLowerCase: undefined,
  shortest: 3,
  reaches: touches,
  refuses: undefined,
  wraps: undefined,
  checksStep: undefined,
  lastLetter: undefined,
  mayReuse: undefined,
  offBoard: undefined,
  tries: undefined,
  carries: undefined,
  prejudges: undefined,
  score: scoreOf,
  total: sum,
};
