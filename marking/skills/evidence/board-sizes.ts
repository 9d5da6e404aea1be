// A program that assumes a size or a shape goes wrong in every way on other boards. It pays in `board-shape`, so those
// cases are no evidence of any other skill.
import type { BoardSize } from '../../../assignment/course.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import type { Case } from '../../cases/case.ts';
import type { PrintedCase } from './printed-case.ts';

interface OnCase {
  readonly testCase: Case;
}

export interface CasesByShape<Each extends OnCase = PrintedCase> {
  /** Every case, if the program assumes nothing. */
  readonly assumed: readonly Each[];
  readonly others: readonly Each[];
  /** Those of the others that it gets wrong. */
  readonly failed: readonly Each[];
}

export const sizeOf = ({ testCase: { result } }: OnCase): BoardSize => ({
  rows: result.board.length,
  columns: result.board[0]?.length ?? 0,
});

type Assumption = (size: BoardSize) => boolean;

function assumptionsAbout(sizes: readonly BoardSize[]): Assumption[] {
  return [
    ({ rows, columns }) => rows === columns,
    ({ rows, columns }) => rows <= columns,
    ({ rows, columns }) => rows >= columns,
    ({ rows, columns }) => rows > 1 && columns > 1,
    ...sizes.flatMap((size): Assumption[] => [
      ({ rows, columns }) => rows === size.rows && columns === size.columns,
      ({ rows, columns }) => rows <= size.rows && columns <= size.columns,
    ]),
  ];
}

const misprintsBoard = ({ board, isWhole, testCase }: PrintedCase): boolean =>
  isWhole && testCase.reader.hasBoard && upperCase(board) !== testCase.letters;

/** A word with a Qu tile is left to that skill. */
function missesAValidWord({ lines, isWhole, testCase }: PrintedCase): boolean {
  const accepted = new Set(lines.map(({ valid, place }) => (valid ? place : undefined)));
  return (
    isWhole &&
    testCase.testWords.some(({ breaks, hasQu }, place) => breaks.length === 0 && !hasQu && !accepted.has(place))
  );
}

/** On a smaller board, many faults of tracing cannot show. */
const SHORTEST_TELLING_SIDE = 3;
const MOST_CHANCE = 0.01;

/** That a fault which has nothing to do with size would strike only among the others. */
function chanceOf({ assumed, others, failed }: CasesByShape<OnCase>): number {
  const all = assumed.length + others.length;
  return failed.reduce((chance, _, earlier) => (chance * (others.length - earlier)) / (all - earlier), 1);
}

const isBeyondChance = (split: CasesByShape<OnCase>): boolean => chanceOf(split) <= MOST_CHANCE;

/** Each assumption that holds on no case that fails, the likeliest first. */
function splitsOf<Each extends OnCase>(cases: readonly Each[], fails: (each: Each) => boolean): CasesByShape<Each>[] {
  const failed = cases.filter(fails);
  if (failed.length === 0) return [];
  const splits = assumptionsAbout(cases.map(sizeOf)).flatMap((holds) => {
    const assumed = cases.filter((each) => holds(sizeOf(each)));
    const others = cases.filter((each) => !assumed.includes(each));
    const isTelling = assumed.map(sizeOf).some((size) => Math.min(size.rows, size.columns) >= SHORTEST_TELLING_SIDE);
    const fits = isTelling && !failed.some((each) => assumed.includes(each)) && 2 * failed.length >= others.length;
    return fits ? [{ assumed, others, failed }] : [];
  });
  return splits.sort((a, b) => chanceOf(a) - chanceOf(b));
}

export const oneShape = (cases: readonly PrintedCase[]): CasesByShape => ({ assumed: cases, others: [], failed: [] });

/**
 * Undefined unless the boards that are printed wrongly are told from the rest by their size. A small board that is
 * read as a larger one may still have its letters printed in order, so a case that `goesWrong` counts too.
 */
export function byPrintedBoard<Each extends OnCase>(
  cases: readonly Each[],
  misprints: (each: Each) => boolean,
  goesWrong: (each: Each) => boolean,
): CasesByShape<Each> | undefined {
  if (!cases.some(misprints)) return undefined;
  const failsAllOthers = ({ others, failed }: CasesByShape<Each>): boolean => failed.length === others.length;
  const wider = splitsOf(cases, (each) => misprints(each) || goesWrong(each)).find(isBeyondChance);
  return wider ?? splitsOf(cases, misprints).find((split) => failsAllOthers(split) || isBeyondChance(split));
}

export function byShape(cases: readonly PrintedCase[]): CasesByShape {
  const byBoard = byPrintedBoard(cases, misprintsBoard, missesAValidWord);
  return byBoard ?? splitsOf(cases, missesAValidWord).find(isBeyondChance) ?? oneShape(cases);
}
