// A program that assumes a size or a shape goes wrong in every way on other boards. It pays in `board-shape`, so those
// cases are no evidence of any other skill.
import type { BoardSize } from '../../../assignment/course.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import type { PrintedCase } from './printed-case.ts';

export interface CasesByShape {
  /** Every case, if the program assumes nothing. */
  readonly assumed: readonly PrintedCase[];
  readonly others: readonly PrintedCase[];
  /** Those of the others that it gets wrong. */
  readonly failed: readonly PrintedCase[];
}

export const sizeOf = ({ testCase: { result } }: PrintedCase): BoardSize => ({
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
const MOST_CHANCE = 0.005;

/** That a fault which has nothing to do with size would strike only among the others. */
function chanceOf({ assumed, others, failed }: CasesByShape): number {
  const all = assumed.length + others.length;
  return failed.reduce((chance, _, earlier) => (chance * (others.length - earlier)) / (all - earlier), 1);
}

function splitsBy(fails: (each: PrintedCase) => boolean, cases: readonly PrintedCase[]): CasesByShape[] {
  const failed = cases.filter(fails);
  if (failed.length === 0) return [];
  return assumptionsAbout(cases.map(sizeOf)).flatMap((holds) => {
    const assumed = cases.filter((each) => holds(sizeOf(each)));
    const others = cases.filter((each) => !assumed.includes(each));
    const isTelling = assumed.map(sizeOf).some((size) => Math.min(size.rows, size.columns) >= SHORTEST_TELLING_SIDE);
    const fits = isTelling && !failed.some((each) => assumed.includes(each)) && 2 * failed.length >= others.length;
    return fits ? [{ assumed, others, failed }] : [];
  });
}

export const oneShape = (cases: readonly PrintedCase[]): CasesByShape => ({ assumed: cases, others: [], failed: [] });

export function byShape(cases: readonly PrintedCase[]): CasesByShape {
  const isBeyondChance = (split: CasesByShape): boolean => chanceOf(split) <= MOST_CHANCE;
  const failsAllOthers = ({ others, failed }: CasesByShape): boolean => failed.length === others.length;
  const [likeliest] = [
    ...splitsBy(misprintsBoard, cases).filter((split) => failsAllOthers(split) || isBeyondChance(split)),
    ...splitsBy(missesAValidWord, cases).filter(isBeyondChance),
  ].sort((a, b) => chanceOf(a) - chanceOf(b));
  return likeliest ?? oneShape(cases);
}
