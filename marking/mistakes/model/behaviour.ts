import { type Cell, scoreOf } from '../../../engine/index.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { MIN_LENGTH } from '../../../engine/score.ts';
import type { Casing } from './letter-case.ts';
import { type Step, type StepTest, touches } from './steps.ts';

export interface ScoredWord {
  readonly word: string;
  readonly valid: boolean;
  readonly score: number;
}

export const sumOfScores = (verdicts: readonly ScoredWord[]): number =>
  verdicts.reduce((total, { score }) => total + score, 0);

/** How far the tracing of one word got. Each set of cells is a bit mask, with bit 0 for the top left cell. */
export interface Tracing {
  readonly valid: boolean;
  readonly tooShort: boolean;
  /** Whether the letters trace, whatever their number. */
  readonly traced: boolean;
  readonly enteredCells: number;
  readonly lastEnteredCell: number;
  /** The cell at which the tracing failed. */
  readonly refusedCell: number;
  /** The cells of all the word's letters, entered or not. */
  readonly allCells: number;
}

/** The cells that still count as used after a word, given those that did before it. */
export type CarryOver = (usedBefore: number, tracing: Tracing) => number;

/** Whether the letter at `index` may use the cell of the letter at `earlier`, in a word of this length. */
export type MayReuse = (earlier: number, index: number, length: number) => boolean;

/** The short steps that a long one passes for, on a board of this size. */
export type Wrapping = (down: number, right: number, rows: number, columns: number) => Step[];

/** Undefined leaves the word to be traced. `repeated` says that the word came earlier in the list. */
export type EarlyVerdict = (word: string, boardLetters: string, repeated: boolean) => boolean | undefined;

/** What becomes of a letter that is not on the board. */
type OffBoardLetter =
  /** The next step starts from the letter before it. */
  | 'skipped'
  /** The next letter may be in any cell. */
  | 'anywhere'
  /** The word is accepted if its tracing gets this far. */
  | 'ends-word'
  /** The word is accepted whatever else is wrong with it. */
  | 'passes-word'
  /** It is taken to be in this cell, which may lie outside the board. */
  | ((rows: number, columns: number) => Cell);

/** Every choice that a program makes, in the order in which it makes them. A mistake changes one or two. */
export interface Behaviour {
  readonly skipsFirstWord: boolean;
  /** The pieces in which one word of the file is read. */
  readonly splitWord?: (word: string) => string[];
  /** What the end of the file does to the list. */
  readonly atEndOfFile?: (words: readonly string[]) => string[];
  readonly mostWords: number;

  /** How letters are changed before they are compared. */
  readonly boardCase: Casing;
  readonly wordCase: Casing;
  readonly printsLowerCase?: (boardLetters: string, words: readonly string[]) => boolean;

  readonly earlyVerdict?: EarlyVerdict;
  readonly minLength: number;
  /** The steps allowed are those that it reaches and does not refuse. Two mistakes can then change one each. */
  readonly reaches: StepTest;
  readonly refuses?: StepTest;
  readonly wraps?: Wrapping;
  /** Whether the step onto the letter at `index` is checked. */
  readonly checksStep?: (index: number, length: number) => boolean;
  /** The step onto the last letter is not checked, and this says what else that letter gets away with. */
  readonly uncheckedLastLetter?: { readonly mayReuse: boolean; readonly mayBeOffBoard: boolean };
  readonly mayReuse?: MayReuse;
  readonly offBoard?: OffBoardLetter;
  /** Which of several cells with the same letter are tried. */
  readonly cellsTried?: 'first' | 'last' | 'one-start' | 'one-neighbour' | 'none';
  readonly carryOver?: CarryOver;

  readonly score: (length: number) => number;
  readonly total: (verdicts: readonly ScoredWord[]) => number;
}

/** Every field is present, so that all behaviours have one shape for the JIT. */
export const rightBehaviour: Behaviour = {
  skipsFirstWord: false,
  splitWord: undefined,
  atEndOfFile: undefined,
  mostWords: Number.POSITIVE_INFINITY,
  boardCase: upperCase,
  wordCase: upperCase,
  printsLowerCase: undefined,
  earlyVerdict: undefined,
  minLength: MIN_LENGTH,
  reaches: touches,
  refuses: undefined,
  wraps: undefined,
  checksStep: undefined,
  uncheckedLastLetter: undefined,
  mayReuse: undefined,
  offBoard: undefined,
  cellsTried: undefined,
  carryOver: undefined,
  score: scoreOf,
  total: sumOfScores,
};
