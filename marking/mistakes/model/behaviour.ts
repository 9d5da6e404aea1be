import type { Cell } from '../../../engine/index.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { type Rulebook, rulebookOf } from '../../../engine/rulebook.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Exercise } from '../../cases/case.ts';
import type { Casing } from './letter-case.ts';
import { aroundEveryEdge, type Stepping, sharesASide, touches } from './steps.ts';

export interface ScoredWord {
  readonly word: string;
  readonly valid: boolean;
  readonly score: number;
}

export const sumOfScores = (verdicts: readonly ScoredWord[]): number =>
  verdicts.reduce((total, { score }) => total + score, 0);

/** How far the tracing of one word got, in one block of 32 cells. Each set of cells is a bit mask. */
export interface Tracing {
  /** The cell of bit 0. Cells are counted from 0, row after row. */
  readonly firstCell: number;
  readonly valid: boolean;
  /** The word is too short, or is not in the dictionary, so a program need not trace it. */
  readonly turnedAway: boolean;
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

/** One letter for each cell, row after row. A Qu tile has its Q. */
export interface Grid {
  readonly letters: string;
  readonly columns: number;
}

/** Stands for a letter that no cell can match. */
export const NO_TILE = '?';

/** One letter for each tile that a word takes, where every Q on the board is the Qu tile. */
export const quAsOneTile = (word: string): string =>
  word.replace(/qu?/gi, (letters) => (letters.length === 2 ? letters.charAt(0) : NO_TILE));

/** Undefined leaves the word to be traced. `repeated` says that the word came earlier in the list. */
export type EarlyVerdict = (word: string, board: Grid, repeated: boolean) => boolean | undefined;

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
export interface Behaviour extends Stepping {
  readonly skipsFirstWord: boolean;
  /** The pieces in which one word of the file is read. */
  readonly splitWord?: (word: string) => string[];
  /** What the end of the file does to the list. */
  readonly atEndOfFile?: (words: readonly string[]) => string[];
  readonly mostWords: number;

  readonly misreadBoard?: (board: Grid) => Grid;
  /** How letters are changed before they are compared. */
  readonly boardCase: Casing;
  readonly wordCase: Casing;
  readonly printsLowerCase?: (boardLetters: string, words: readonly string[]) => boolean;

  readonly earlyVerdict?: EarlyVerdict;
  readonly minLength: number;
  /** What counts towards the shortest word and the score, where that is not every letter. */
  readonly lengthOf?: (word: string) => number;
  /** Looks a word up in the dictionary. */
  readonly isWord?: (word: string) => boolean;
  /** A word that came earlier in the list is invalid. */
  readonly scoresOnce: boolean;
  /** The letters that are looked for on the board, where those are not the word's own. */
  readonly tilesOf?: (word: string) => string;
  /** Whether the step onto the letter at `index` is checked. */
  readonly checksStep?: (index: number, length: number) => boolean;
  /** The step onto the last letter is not checked, and this says what else that letter gets away with. */
  readonly uncheckedLastLetter?: { readonly mayReuse: boolean; readonly mayBeOffBoard: boolean };
  readonly mayReuse?: MayReuse;
  readonly offBoard?: OffBoardLetter;
  /** Which of several cells with the same letter are tried. */
  readonly cellsTried?: 'first' | 'last' | 'one-start' | 'one-neighbour' | 'none';
  /** The cells of a path that failed stay used until the next start. What that loses depends on the search's order. */
  readonly keepsFailedCells?: 'searching-forwards' | 'searching-backwards';
  readonly carryOver?: CarryOver;

  readonly score: (length: number) => number;
  readonly total: (verdicts: readonly ScoredWord[]) => number;
}

const comesBack: MayReuse = (earlier, index) => index - earlier > 1;

/** A diagnosis makes thousands of behaviours, and each scores whole lists. */
const rulebooks = new WeakMap<Rules, Rulebook>();

/** Every field is present, so that all behaviours have one shape for the JIT. */
export function rightBehaviourOf({ course: { game }, dictionary }: Exercise): Behaviour {
  const rulebook = rulebooks.get(game) ?? rulebookOf(game);
  rulebooks.set(game, rulebook);
  return {
    skipsFirstWord: false,
    splitWord: undefined,
    atEndOfFile: undefined,
    mostWords: Number.POSITIVE_INFINITY,
    misreadBoard: undefined,
    boardCase: upperCase,
    wordCase: upperCase,
    printsLowerCase: undefined,
    earlyVerdict: undefined,
    minLength: game.minLength,
    lengthOf: undefined,
    isWord: dictionary?.has,
    scoresOnce: dictionary !== undefined,
    tilesOf: game.qIsQu ? quAsOneTile : undefined,
    reaches: game.diagonals ? touches : sharesASide,
    refuses: undefined,
    wraps: game.wrap ? aroundEveryEdge : undefined,
    checksStep: undefined,
    uncheckedLastLetter: undefined,
    mayReuse: game.reuseCells ? comesBack : undefined,
    offBoard: undefined,
    cellsTried: undefined,
    keepsFailedCells: undefined,
    carryOver: undefined,
    score: rulebook.scoreOf,
    total: sumOfScores,
  };
}
