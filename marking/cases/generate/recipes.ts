import { touches } from '../../mistakes/habits.ts';
import { anyWrap } from '../../mistakes/step-mistakes.ts';
import {
  again,
  anyStep,
  at,
  by,
  cells,
  jump,
  type Move,
  offBoard,
  pairs,
  range,
  run,
  type Shape,
  straight,
} from './shape.ts';

/** One word of a case: any of these shapes, or a number for an English word of that length, wherever it lies. */
export type Goal = readonly Shape[] | number;

export interface Recipe {
  readonly name: string;
  readonly goals: readonly Goal[];
  /** The length to which the list is drawn out with its own words. */
  readonly length?: number;
  /** Letters that the board must hold. */
  readonly letters?: string;
  /** Where lower case must decide verdicts. Elsewhere it is put only where it cannot. */
  readonly lowerCase?: 'board' | 'words' | 'both';
  /** Cells that copy another cell's letter. */
  readonly twins?: Readonly<Record<number, number>>;
}

const each = (...shapes: Shape[]): Goal[] => shapes.map((shape) => [shape]);
const along = (path: number[]): Shape => path.map((cell) => at(cell));
const rows = range(0, 3).map((row) => range(4 * row, 4 * row + 3));
const columns = range(0, 3).map((column) => range(0, 3).map((row) => 4 * row + column));
const bothWays = (lines: number[][]): Goal[] =>
  each(...lines.flatMap((line) => [along(line), along(line.toReversed())]));

const staircases = [-1, 1].flatMap((vertical) =>
  [-1, 1].map((across) => by((down, right) => (down === vertical && right === 0) || (down === 0 && right === across))),
);

/** A plain valid word, so that rejecting everything passes nothing. It goes in as few directions as it can. */
function valid(length: number): Goal {
  if (length > 7) return [run(length)];
  if (length > 4) return staircases.map((stair) => run(length, stair));
  return [...rows, ...columns].flatMap((line) => [line, line.toReversed()]).map((line) => along(line.slice(0, length)));
}

/** A word with too many faults for any one mistake to let it through, so that accepting everything passes nothing. */
const invalid: Goal = [3, 4].map((length) => [...run(length, jump), offBoard, anyStep]);

const lengths = (name: string, ...sizes: number[]): Recipe => ({
  name,
  goals: [...sizes.map(valid), invalid],
});

const diagonal = by((down, right) => Math.abs(down * right) === 1);
const diagonals = (name: string, move: Move): Recipe => ({
  name,
  goals: [
    ...pairs(move).map(([a, b]) => [
      [at(a), at(b), diagonal],
      [diagonal, at(a, diagonal), at(b)],
    ]),
    invalid,
  ],
});

/** The gap is never a word's first or last step, which have a case of their own. */
const gaps = (name: string, control: number, move: Move): Recipe => ({
  name,
  goals: [
    valid(control),
    ...pairs((down, right) => !touches(down, right) && move(down, right)).map(([a, b]) => [
      [straight, at(a, straight), at(b), straight],
      [straight, at(a, straight), at(b), straight, straight],
      [straight, straight, at(a, straight), at(b), straight],
    ]),
  ],
});

const wraps: Move = (down, right) => anyWrap.wraps?.(down, right, 4, 4).some((step) => touches(...step)) ?? false;
const inLine: Move = (down, right) => down % 2 === 0 && right % 2 === 0;

const letterCase = (lowerCase: 'board' | 'words', letters: string, lines: number[][]): Recipe => ({
  name: `lower-case-${lowerCase}-${letters.at(0)}-to-${letters.at(-1)}`.toLowerCase(),
  goals: [...lines.map((line) => [along(line), along(line.toReversed())]), invalid],
  letters,
  lowerCase,
});

const corner = [at(5), at(6), at(10)];

export const recipes: readonly Recipe[] = [
  { name: 'single-word', goals: [valid(4)] },
  { name: 'steps-across', goals: [...bothWays(rows), invalid] },
  { name: 'steps-up-and-down', goals: [...bothWays(columns), invalid] },
  diagonals('steps-on-falling-diagonals', (down, right) => down * right === 1),
  diagonals('steps-on-rising-diagonals', (down, right) => down * right === -1),
  { name: 'too-short', goals: [valid(4), ...each(run(2), run(1), run(2), run(1), run(2))] },
  { name: 'three-letters-from-every-cell', goals: [...each(...cells.map((cell) => [at(cell), ...run(2)])), invalid] },
  lengths('five-letters', 5),
  lengths('six-letters', 6),
  lengths('seven-letters', 7),
  lengths('eight-to-sixteen-letters', ...range(8, 16)),
  { name: 'too-long-to-trace', goals: [17, 18, 19, 20, [[...run(16), again(3), offBoard, offBoard, offBoard]]] },
  gaps('no-wrapping', 3, wraps),
  gaps('no-jumping-in-line', 4, inLine),
  gaps('no-other-jumps', 5, (down, right) => !wraps(down, right) && !inLine(down, right)),
  {
    name: 'a-gap-at-any-step',
    goals: [
      valid(4),
      ...each(...range(2, 9).map((before) => [...run(before), jump])),
      ...each(...range(1, 4).map((after) => [straight, jump, ...run(after)])),
      ...each(...range(4, 10).map((before) => [...run(before), jump, straight])),
    ],
  },
  {
    name: 'no-cell-twice',
    goals: [
      valid(3),
      // Back to the same cell at once, after one letter, and round a loop: at a word's start, middle and end.
      ...[1, 2, 4].flatMap((back) =>
        each(
          [...run(back), again(back), ...run(2)],
          [...run(back + 1), again(back), straight],
          [...run(back + 2), again(back)],
        ),
      ),
      ...each(
        [...run(2), again(2)],
        [...run(4), again(4)],
        [...run(3), again(3), straight],
        [...run(10), again(8), straight],
      ),
      ...each(...cells.map((cell) => [straight, at(cell, straight), straight, again(2), anyStep])),
    ],
  },
  {
    name: 'letters-not-on-the-board',
    goals: [
      valid(5),
      ...each(...[1, 2, 3, 9].map((before) => [...run(before), offBoard, ...run(2)])),
      ...each([...run(3), offBoard], [...run(2), offBoard], run(3, offBoard), [...run(2), offBoard, jump, straight]),
      // A letter that was not found is often taken to lie in or just outside a corner.
      ...[0, 1, 4, 12, 14, 15].flatMap((cell) =>
        each([offBoard, at(cell), ...run(3)], [...run(2), at(cell, straight), offBoard]),
      ),
      ...each([straight, at(1, straight), offBoard, at(4), straight]),
    ],
  },
  {
    name: 'words-that-share-cells',
    goals: [
      // Used cells that are carried over spare a word elsewhere on the board; a verdict that is carried over does not.
      ...each(along([0, 1, 3]), along([12, 13, 14, 15])),
      ...each([at(1), ...corner, jump], [at(0), ...corner], [at(1), at(0), at(4), at(8)], [at(2), at(3)]),
      ...each([at(3), at(7), at(11), anyStep], [at(13), ...run(4, anyStep)], run(4, anyStep), run(6, anyStep)),
      invalid,
      ...each(run(5, anyStep), run(7, anyStep)),
    ],
    length: 18,
    lowerCase: 'both',
  },
  letterCase('board', 'ABCDEFGHIJKLM', rows),
  letterCase('board', 'NOPQRSTUVWXYZ', columns),
  letterCase('words', 'ABCDEFGHIJKLM', columns),
  letterCase('words', 'NOPQRSTUVWXYZ', rows),
  {
    name: 'long-list',
    goals: [
      ...each(...[4, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8].map((size) => run(size))),
      invalid,
      invalid,
      invalid,
    ],
    length: 1100,
  },
];

export const repeatRecipes: readonly Recipe[] = [
  {
    name: 'a-repeated-letter',
    twins: { 7: 5 },
    goals: [
      // Each twin is the only one that will do, first at a word's start and then beside the other.
      ...each([...along([5, 4]), ...run(2)], [...along([7, 11]), ...run(2)]),
      ...each([...along([6, 5, 4]), straight], [...along([6, 7, 11]), straight], along([4, 5, 6, 7])),
      ...each([...along([5, 4]), again(2), straight]),
      invalid,
    ],
  },
  {
    name: 'many-repeated-letters',
    twins: { 2: 0, 8: 0, 10: 0, 4: 1, 9: 1, 7: 6, 14: 6, 15: 12 },
    goals: range(0, 29).flatMap((n) => each(n % 5 === 4 ? [...run(4), again(2), jump] : run(4 + (n % 5)))),
  },
];
