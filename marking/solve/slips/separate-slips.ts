// A slip is paid for once. Each that can be told apart takes its own evidence, and the rest is judged without it.
import { boardSizesOf, type Course } from '../../../assignment/course.ts';
import { aboutWords, cellsIn, type Evidence, foundIn, missedIn, type Slip } from './evidence.ts';
import { lowerCaseSlip, shapeSlip } from './kinds-of-board.ts';
import { hasQ, hasQuTile, quSlip } from './qu-slip.ts';

export interface Slips {
  /** The cases that ran out of time for their size. */
  readonly slow: readonly Evidence[];
  readonly qu?: Slip;
  readonly shape?: Slip;
  readonly lowerCase?: Slip;
  /** It misses every word that is shorter than `length`. */
  readonly shortest?: Slip & { readonly length: number };
  /** It misses one word wherever it lies, and no other. */
  readonly lostWord?: Slip;
  readonly rest: readonly Evidence[];
}

/** A search with no pruning finishes a board of up to this many cells. */
const MOST_CELLS_UNPRUNED = 12;

const isLarge = (each: Evidence): boolean => cellsIn(each) > MOST_CELLS_UNPRUNED;

/** Which of the slips that have a skill of their own these cases could show. */
export interface Tried {
  readonly efficiency: boolean;
  readonly qu: boolean;
  readonly shape: boolean;
  readonly lowerCase: boolean;
  readonly length: boolean;
}

export function triedBy(rightAnswers: readonly Evidence[], { game, report }: Course): Tried {
  const sizes = new Set(rightAnswers.map(({ puzzle }) => `${puzzle.rows}x${puzzle.columns}`));
  return {
    efficiency: boardSizesOf(game).length === 1 || rightAnswers.some(isLarge),
    qu: game.qIsQu && rightAnswers.some((each) => hasQuTile(each) && each.found.some(({ word }) => hasQ(word))),
    shape: sizes.size > 1,
    lowerCase: report.board.includes('{board}'),
    length: game.minLength > 1,
  };
}

/** A program that hangs on a small board, and finishes a larger one, is not slow. */
function slowCases(cases: readonly Evidence[]): Evidence[] {
  const timedOut = cases.filter(({ ending }) => ending.kind === 'timeout');
  const finished = cases.filter(({ ending, found }) => ending.kind === 'exited' && found.length > 0);
  const hangs = timedOut.some((each) => !isLarge(each)) && finished.some(isLarge);
  const isOneSize = new Set(cases.map(cellsIn)).size === 1;
  return hangs && !isOneSize ? [] : timedOut;
}

const MOST_LETTERS_TOO_MANY = 2;
const LEAST_SHORT_WORDS = 3;

function shortestSlip(cases: readonly Evidence[], minLength: number): Slips['shortest'] {
  const shortestFound = (least: number, { found }: Evidence): number =>
    found.reduce((sofar, { word }) => Math.min(sofar, word.length), least);
  const length = cases.reduce(shortestFound, Number.POSITIVE_INFINITY);
  if (length > minLength + MOST_LETTERS_TOO_MANY) return undefined;
  const short = cases.map((each) => aboutWords(each, (word) => word.length < length));
  if (short.flatMap(missedIn).length < LEAST_SHORT_WORDS) return undefined;
  const failed = short.filter((each) => missedIn(each).length > 0);
  const rest = cases.map((each) => ({ ...each, missed: each.missed.filter(({ word }) => word.length >= length) }));
  return { failed, rest, length, rate: 0, where: 'boards with short words' };
}

export const LOSES_A_WORD = 'loses a word of the dictionary';

function lostWordSlip(cases: readonly Evidence[]): Slip | undefined {
  const failed = cases.filter((each) => missedIn(each).length > 0);
  const [lost, ...others] = new Set(failed.flatMap(missedIn).map(({ word }) => word));
  const isEverFound = cases.some(({ found }) => found.some(({ word }) => word === lost));
  // On one board alone, it may have been the path that was missed.
  if (others.length > 0 || failed.length < 2 || isEverFound) return undefined;
  const rest = cases.map((each) => aboutWords(each, (word) => word !== lost));
  return { failed, rest, rate: 1 - failed.length / cases.length, where: 'boards with one word of the dictionary' };
}

export function separateSlips(cases: readonly Evidence[], course: Course, tried: Tried): Slips {
  const slow = tried.efficiency ? slowCases(cases) : [];
  let rest: readonly Evidence[] = cases.filter((each) => !slow.includes(each));
  // What was printed in time is then all that there is to go by.
  if (foundIn(rest) === 0) rest = cases;
  function takeOut<Found extends Slip>(slip: Found | undefined): Found | undefined {
    rest = slip?.rest ?? rest;
    return slip;
  }

  const shortest = takeOut(tried.length ? shortestSlip(rest, course.game.minLength) : undefined);
  let qu = takeOut(tried.qu ? quSlip(rest) : undefined);
  const lowerCase = takeOut(tried.lowerCase ? lowerCaseSlip(rest) : undefined);
  const shape = takeOut(tried.shape ? shapeSlip(rest) : undefined);
  // The boards of another shape may have hidden it.
  if (tried.qu && !qu && shape) qu = takeOut(quSlip(rest));
  const lostWord = takeOut(lostWordSlip(rest));
  return { slow, shortest, qu, lowerCase, shape, lostWord, rest };
}
