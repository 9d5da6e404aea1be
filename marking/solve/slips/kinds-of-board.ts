// A program that goes wrong on just one kind of board has one slip, however much it spoils there.
import { plural } from '../../../engine/wording.ts';
import type { Puzzle } from '../board/puzzle.ts';
import {
  cellsIn,
  type Evidence,
  endedNormally,
  foundIn,
  hasWrongBoard,
  missedIn,
  type Slip,
  sumOver,
  untraceableIn,
} from './evidence.ts';

interface Kind {
  readonly where: string;
  includes(puzzle: Puzzle): boolean;
  /** Any rare fault shows most on large boards, so it takes a gross one to blame their size. */
  readonly leastErrorRate?: number;
  /** Of the boards of this kind. */
  readonly leastShareFailed?: number;
  /** A crash alone may be from how many words such boards have. */
  readonly needsWrongWords?: boolean;
}

/** How much of a case is wrong, from 0 to 1, in the ways that a misread board makes it wrong. */
type ErrorRate = (each: Evidence) => number;

const whollyWrong: ErrorRate = (each) => (endedNormally(each) && !hasWrongBoard(each) ? 0 : 1);

const wronglySearched: ErrorRate = (each) => {
  const errors = missedIn(each).length + untraceableIn(each).length;
  return errors === 0 ? 0 : errors / (errors + each.found.length);
};

const errorRates: readonly ErrorRate[] = [
  (each) => Math.max(whollyWrong(each), wronglySearched(each)),
  // Beside a slip that shows on every kind of board.
  (each) => (endedNormally(each) ? wronglySearched(each) : 1),
  whollyWrong,
  (each) => (endedNormally(each) ? 0 : 1),
];

const LEAST_SHARE_FAILED = 1 / 3;
/** Had the fault nothing to do with the kind of board, the others would have shown it this often. */
const LEAST_ERRORS_AVOIDED = 4;

const isPlane = ({ puzzle, found }: Evidence): boolean => puzzle.rows > 1 && puzzle.columns > 1 && found.length > 0;

function slipOn(cases: readonly Evidence[], kinds: readonly Kind[]): Slip | undefined {
  for (const errorRate of errorRates) {
    const failed = cases.filter((each) => errorRate(each) > 0);
    // Wrong steps add no word on a small board, whereas a misread board loses words too.
    if (!failed.some((each) => missedIn(each).length > 0 || whollyWrong(each) > 0)) continue;
    for (const {
      where,
      includes,
      leastErrorRate = 0,
      leastShareFailed = LEAST_SHARE_FAILED,
      needsWrongWords,
    } of kinds) {
      if (!failed.every(({ puzzle }) => includes(puzzle))) continue;
      if (needsWrongWords && !failed.some(endedNormally)) continue;
      const rest = cases.filter(({ puzzle }) => !includes(puzzle));
      const tried = cases.filter((each) => includes(each.puzzle) && (each.puzzle.due.size > 0 || errorRate(each) > 0));
      const leastFailed = Math.max(leastShareFailed * tried.length, Math.min(2, tried.length));
      const errors = sumOver(failed, errorRate);
      const isMarked = failed.length >= leastFailed && errors / failed.length >= leastErrorRate;
      const isNoChance = (errors / tried.length) * foundIn(rest) >= LEAST_ERRORS_AVOIDED && rest.some(isPlane);
      if (isMarked && isNoChance) return { failed, where, rest, rate: 1 - failed.length / cases.length };
    }
  }
  return undefined;
}

const SHAPES: readonly Kind[] = [
  { where: 'boards of one row or one column', includes: ({ rows, columns }) => rows === 1 || columns === 1 },
  { where: 'boards with more rows than columns', includes: ({ rows, columns }) => rows > columns },
  { where: 'boards with more columns than rows', includes: ({ rows, columns }) => columns > rows },
  { where: 'boards that are not square', includes: ({ rows, columns }) => rows !== columns },
];

const GROSS = 0.2;
/** A smaller board is too easy to get right by chance. */
const LEAST_ASSUMED_SIDE = 3;

const ascending = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

export function shapeSlip(cases: readonly Evidence[]): Slip | undefined {
  const sides = ascending(cases.flatMap(({ puzzle }) => [puzzle.rows, puzzle.columns])).filter(
    (side) => side >= LEAST_ASSUMED_SIDE,
  );
  const sizes = new Map(cases.map(({ puzzle }) => [`${puzzle.rows}x${puzzle.columns}`, puzzle]));
  const tooLong = sides.toReversed().map(
    (side): Kind => ({
      where: `boards with more than ${plural(side, 'row')} or columns`,
      includes: ({ rows, columns }) => Math.max(rows, columns) > side,
      leastErrorRate: GROSS,
    }),
  );
  const tooLarge = ascending(cases.map(cellsIn).filter((cells) => cells >= LEAST_ASSUMED_SIDE ** 2))
    .toReversed()
    .map(
      (cells): Kind => ({
        where: `boards with more than ${plural(cells, 'cell')}`,
        includes: ({ rows, columns }) => rows * columns > cells,
        needsWrongWords: true,
        leastErrorRate: GROSS,
      }),
    );
  const allButOne = [...sizes]
    .filter(([, { rows, columns }]) => Math.min(rows, columns) >= LEAST_ASSUMED_SIDE)
    .map(
      ([size, assumed]): Kind => ({
        where: `boards that are not ${size}`,
        includes: ({ rows, columns }) => rows !== assumed.rows || columns !== assumed.columns,
        leastErrorRate: GROSS,
        // Nearly every board is of this kind, so any fault that spares one size would otherwise fit.
        leastShareFailed: 0.7,
      }),
    );
  return slipOn(cases, [...SHAPES, ...tooLong, ...tooLarge, ...allButOne]);
}

const LOWER_CASE: Kind = {
  where: 'boards with lower-case letters',
  includes: ({ testCase }) => /[a-z]/.test(testCase.board.replace(/Qu/g, 'Q')),
};

export const lowerCaseSlip = (cases: readonly Evidence[]): Slip | undefined => slipOn(cases, [LOWER_CASE]);
