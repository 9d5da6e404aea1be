// The cases of a generated exam, in order. Cells are numbered:
//    0  1  2  3
//    4  5  6  7
//    8  9 10 11
//   12 13 14 15
import { anyWrapping, type StepTest, touches } from '../../mistakes/model/steps.ts';
import { cellPairs, cells, columns, range, rows, side } from '../exam-board.ts';
import type { Recipe, WordPlan } from './recipe.ts';
import { along, anyStep, at, backTo, byStep, diagonal, jump, offBoard, type Shape, straight, walk } from './shape.ts';

const oneWordEach = (...shapes: Shape[]): WordPlan[] => shapes.map((shape) => [shape]);

const eitherWay = (line: number[]): Shape[] => [along(line), along(line.toReversed())];
const bothWays = (lines: number[][]): WordPlan[] => oneWordEach(...lines.flatMap(eitherWay));

/** Each keeps to one vertical and one horizontal direction. */
const staircases = [-1, 1].flatMap((vertical) =>
  [-1, 1].map((across) =>
    byStep((down, right) => (down === vertical && right === 0) || (down === 0 && right === across)),
  ),
);
const longestStaircase = 2 * side - 1;

/** A plain valid word, so that rejecting everything passes nothing. It goes in as few directions as it can. */
function validWord(length: number): WordPlan {
  if (length > longestStaircase) return [walk(length)];
  if (length > side) return staircases.map((staircase) => walk(length, staircase));
  return [...rows, ...columns].flatMap(eitherWay).map((line) => line.slice(0, length));
}

/** A word with too many faults for any one mistake to let it through, so that accepting everything passes nothing. */
const invalidWord: WordPlan = [3, 4].map((length) => [...walk(length, jump), offBoard, anyStep]);

const lengthsRecipe = (name: string, ...lengths: number[]): Recipe => ({
  name,
  words: [...lengths.map(validWord), invalidWord],
});

/** A word for every such diagonal step on the board. */
function diagonalsRecipe(name: string, isWanted: StepTest): Recipe {
  const words = cellPairs(isWanted).map(({ from, to }) => [
    [at(from), at(to), diagonal],
    [diagonal, at(from, diagonal), at(to)],
  ]);
  return { name, words: [...words, invalidWord] };
}

/** A word for every such gap. The gap is never a word's first or last step, which have a case of their own. */
function gapsRecipe(name: string, validLength: number, isWanted: StepTest): Recipe {
  const gaps = cellPairs((down, right) => !touches(down, right) && isWanted(down, right));
  const words = gaps.map(({ from, to }) => [
    [straight, at(from, straight), at(to), straight],
    [straight, at(from, straight), at(to), straight, straight],
    [straight, straight, at(from, straight), at(to), straight],
  ]);
  return { name, words: [validWord(validLength), ...words] };
}

const wrapsAround: StepTest = (down, right) => anyWrapping(down, right, side, side).some((step) => touches(...step));
const inLine: StepTest = (down, right) => down % 2 === 0 && right % 2 === 0;

/** A word along each line, so that every letter of the board is used. */
const letterCaseRecipe = (lowerCase: 'board' | 'words', letters: string, lines: number[][]): Recipe => ({
  name: `lower-case-${lowerCase}-${letters.at(0)}-to-${letters.at(-1)}`.toLowerCase(),
  words: [...lines.map(eitherWay), invalidWord],
  letters,
  lowerCase,
});

const sharedCells = along([5, 6, 10]);

export const recipes: readonly Recipe[] = [
  { name: 'single-word', words: [validWord(4)] },
  { name: 'steps-across', words: [...bothWays(rows), invalidWord] },
  { name: 'steps-up-and-down', words: [...bothWays(columns), invalidWord] },
  diagonalsRecipe('steps-on-falling-diagonals', (down, right) => down * right === 1),
  diagonalsRecipe('steps-on-rising-diagonals', (down, right) => down * right === -1),
  { name: 'too-short', words: [validWord(4), ...oneWordEach(walk(2), walk(1), walk(2), walk(1), walk(2))] },
  {
    name: 'three-letters-from-every-cell',
    words: [...oneWordEach(...cells.map((cell) => [at(cell), ...walk(2)])), invalidWord],
  },
  lengthsRecipe('five-letters', 5),
  lengthsRecipe('six-letters', 6),
  lengthsRecipe('seven-letters', 7),
  lengthsRecipe('eight-to-sixteen-letters', ...range(8, 16)),
  { name: 'too-long-to-trace', words: [...range(17, 20), [[...walk(16), backTo(3), offBoard, offBoard, offBoard]]] },
  gapsRecipe('no-wrapping', 3, wrapsAround),
  gapsRecipe('no-jumping-in-line', 4, inLine),
  gapsRecipe('no-other-jumps', 5, (down, right) => !wrapsAround(down, right) && !inLine(down, right)),
  {
    name: 'a-gap-at-any-step',
    words: [
      validWord(4),
      ...oneWordEach(...range(2, 9).map((before) => [...walk(before), jump])),
      ...oneWordEach(...range(1, 4).map((after) => [straight, jump, ...walk(after)])),
      ...oneWordEach(...range(4, 10).map((before) => [...walk(before), jump, straight])),
    ],
  },
  {
    name: 'no-cell-twice',
    words: [
      validWord(3),
      // Back to the same cell at once, after one letter, and round a loop: at a word's start, middle and end.
      ...[1, 2, 4].flatMap((back) =>
        oneWordEach(
          [...walk(back), backTo(back), ...walk(2)],
          [...walk(back + 1), backTo(back), straight],
          [...walk(back + 2), backTo(back)],
        ),
      ),
      ...oneWordEach(
        [...walk(2), backTo(2)],
        [...walk(4), backTo(4)],
        [...walk(3), backTo(3), straight],
        [...walk(10), backTo(8), straight],
      ),
      ...oneWordEach(...cells.map((cell) => [straight, at(cell, straight), straight, backTo(2), anyStep])),
    ],
  },
  {
    name: 'letters-not-on-the-board',
    words: [
      validWord(5),
      ...oneWordEach(...[1, 2, 3, 9].map((before) => [...walk(before), offBoard, ...walk(2)])),
      ...oneWordEach([...walk(3), offBoard], [...walk(2), offBoard]),
      ...oneWordEach(walk(3, offBoard), [...walk(2), offBoard, jump, straight]),
      // A letter that was not found is often taken to lie in or just outside a corner.
      ...[0, 1, 4, 12, 14, 15].flatMap((cell) =>
        oneWordEach([offBoard, at(cell), ...walk(3)], [...walk(2), at(cell, straight), offBoard]),
      ),
      ...oneWordEach([straight, at(1, straight), offBoard, at(4), straight]),
    ],
  },
  {
    name: 'words-that-share-cells',
    words: [
      // Used cells that are carried over spare a word elsewhere on the board; a verdict that is carried over does not.
      ...oneWordEach(along([0, 1, 3]), along([12, 13, 14, 15])),
      ...oneWordEach([at(1), ...sharedCells, jump], [at(0), ...sharedCells], along([1, 0, 4, 8]), along([2, 3])),
      ...oneWordEach(
        [...along([3, 7, 11]), anyStep],
        [at(13), ...walk(4, anyStep)],
        walk(4, anyStep),
        walk(6, anyStep),
      ),
      invalidWord,
      ...oneWordEach(walk(5, anyStep), walk(7, anyStep)),
    ],
    listLength: 18,
    lowerCase: 'both',
  },
  letterCaseRecipe('board', 'ABCDEFGHIJKLM', rows),
  letterCaseRecipe('board', 'NOPQRSTUVWXYZ', columns),
  letterCaseRecipe('words', 'ABCDEFGHIJKLM', columns),
  letterCaseRecipe('words', 'NOPQRSTUVWXYZ', rows),
  {
    name: 'long-list',
    words: [
      ...oneWordEach(...[4, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8].map((length) => walk(length))),
      invalidWord,
      invalidWord,
      invalidWord,
    ],
    listLength: 1100,
  },
];

export const repeatedLetterRecipes: readonly Recipe[] = [
  {
    name: 'a-repeated-letter',
    copies: { 7: 5 },
    words: [
      // Each of the two cells is the only one that will do, first at a word's start and then beside the other.
      ...oneWordEach([...along([5, 4]), ...walk(2)], [...along([7, 11]), ...walk(2)]),
      ...oneWordEach([...along([6, 5, 4]), straight], [...along([6, 7, 11]), straight], along([4, 5, 6, 7])),
      ...oneWordEach([...along([5, 4]), backTo(2), straight]),
      invalidWord,
    ],
  },
  {
    name: 'many-repeated-letters',
    copies: { 2: 0, 8: 0, 10: 0, 4: 1, 9: 1, 7: 6, 14: 6, 15: 12 },
    words: range(1, 6).flatMap(() => oneWordEach(walk(4), walk(5), walk(6), walk(7), [...walk(4), backTo(2), jump])),
  },
];

/** A program that misreads the later rows of the board can still show its other skills on these. */
const inTheFirstRow = oneWordEach(
  along([0, 1, 2]),
  [...along([0, 1, 2]), backTo(2)],
  [...along([3, 2, 1]), backTo(2)],
  [...along([1, 2]), backTo(2)],
);

/**
 * Elsewhere nearly every word with a diagonal step has three letters, and the short words are in one case. This keeps
 * one mistake from hiding another. Each long diagonal is taken both ways, and then with straight steps after it.
 */
export const skillsRecipe: Recipe = {
  name: 'longer-diagonals-and-short-words',
  words: [
    ...[
      [0, 5, 10, 15],
      [3, 6, 9, 12],
    ]
      .flatMap(eitherWay)
      .flatMap((line, index) =>
        oneWordEach(line, walk(2), [...line, straight], [...line, ...walk(2 + index)], walk(1)),
      ),
    ...inTheFirstRow,
    invalidWord,
  ],
};
