import { describe, expect, it } from 'vitest';
import type { Course } from '../../../../assignment/course.ts';
import { whyNoMarking } from '../../../../assignment/course-faults.ts';
import { allowsSize } from '../../../../engine/board-shape.ts';
import { seededRandom } from '../../../../engine/index.ts';
import type { Case } from '../../../../marking/cases/case.ts';
import { auditSolving } from '../../../../marking/solve/cases/audit-solving.ts';
import { solveBoards } from '../../../../marking/solve/cases/solve-boards.ts';
import { exerciseOf, solveCourse } from '../marked-course.ts';
import type { Slips } from '../plain-solver.ts';
import { anyRectangle } from '../slips.ts';
import { english, generated } from './generated.ts';

const sizeOf = ({ result: { board } }: Case): string => `${board.length}x${board[0]?.length}`;
const cellsOf = ({ result }: Case): number => result.board.flat().length;
const wordsOn = ({ result }: Case): string[] => result.words.map(({ word }) => word);
const dropping = (isLost: (word: string) => boolean): Slips => ({ words: (all) => all.filter((w) => !isLost(w)) });

function slipsUnder({ game }: Course, words: readonly string[]): Record<string, Slips> {
  return {
    'other diagonals': { diagonals: !game.diagonals },
    'other wrapping': { wrap: !game.wrap },
    'other reuse': { reuseCells: !game.reuseCells },
    'never left': { refuses: (down, right) => down === 0 && right < 0 },
    'one letter more': { minLength: game.minLength + 1 },
    'first neighbour': { firstNeighbourOnly: true, backwards: true },
    'stops at a word': { stopsAtAWord: true },
    prefixes: { listsPrefixes: true },
    repeats: { repeats: true },
    'first word': dropping((word) => word === words[0]),
    'last word': dropping((word) => word === words.at(-1)),
    'long words': dropping((word) => word.length > 15),
    ...(game.minLength > 1 && { 'one letter fewer': { minLength: game.minLength - 1 } }),
    ...(!game.reuseCells && { unmarking: { neverUnmarks: true, backwards: true }, ends: { missesDeadEnds: true } }),
    ...(game.qIsQu && { q: { quIsQ: true }, undoing: { undoesOneLetter: true, backwards: true } }),
  };
}

function expectFairSet({ cases, exercise, fails }: ReturnType<typeof generated>): void {
  const { game } = exercise.course;
  for (const testCase of cases) {
    const { board } = testCase.result;
    expect(fails(testCase, {}), testCase.board).toBe(false);
    expect(allowsSize(game.board, board.length, board[0]?.length ?? 0)).toBe(true);
    expect(testCase.board).not.toMatch(/QU|UQ|[a-z]/);
    if (!game.board.repeatedLetters) expect(new Set(board.flat()).size).toBe(cellsOf(testCase));
  }
  expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  expect(auditSolving(cases)).toMatchObject({ missed: [], untested: [], unfair: [], redundant: [] });
}

describe.each([
  ['any rectangle with Qu', { game: anyRectangle }, false],
  ['a shortest word of 4', { game: { minLength: 4, points: 'length - 3' } }, false],
  ['any square', { game: { minLength: 1, board: { square: true } } }, false],
  ['no diagonals', { game: { minLength: 2, diagonals: false, board: { rows: [4, 5], square: true } } }, false],
  ['reuse and wrapping', { game: { reuseCells: true, wrap: true } }, false],
  ['few boards', {}, true],
] satisfies [string, Parameters<typeof solveCourse>[0], boolean][])('the boards for %s', (_, given, few) => {
  const course = solveCourse(given);
  const set = generated(course, 7, undefined, few);

  it('keep the promises, and pass an audit', () => {
    expectFairSet(set);
    expect(set.cases.length).toBeGreaterThanOrEqual(few ? 8 : 20);
    expect(set.cases.length).toBeLessThanOrEqual(few ? 11 : 27);
  });

  it('fail each slip of an independent solver on two boards or more', () => {
    for (const [name, slips] of Object.entries(slipsUnder(course, set.words))) {
      const failed = set.cases.filter((testCase) => cellsOf(testCase) <= 100 && set.fails(testCase, slips));
      const isShownByLargest = (): boolean => set.cases.some((each) => cellsOf(each) > 100 && set.fails(each, slips));
      expect(failed.length >= 2 || (failed.length === 1 && isShownByLargest()), name).toBe(true);
    }
  });

  it('have words of every letter and of each length up to 9, and a board with no words', () => {
    const found = set.cases.flatMap(wordsOn);
    expect(new Set(found.join('')).size).toBe(26);
    for (let length = course.game.minLength; length <= 9; length++) {
      expect(found.some((word) => word.length === length)).toBe(true);
    }
    expect(set.cases.some((testCase) => cellsOf(testCase) > 1 && wordsOn(testCase).length === 0)).toBe(true);
  });
});

describe('generated boards', () => {
  it('are mostly small, square and without Q where any size is allowed, and have every shape', () => {
    const { cases } = generated(solveCourse({ game: anyRectangle }), 3);
    const share = (isOfKind: (testCase: Case) => boolean): number => cases.filter(isOfKind).length / cases.length;
    expect(share((testCase) => cellsOf(testCase) <= 12)).toBeGreaterThan(0.6);
    expect(share(({ result: { board } }) => board.length === board[0]?.length)).toBeGreaterThan(0.6);
    expect(share(({ board }) => !board.includes('Q'))).toBeGreaterThan(0.6);
    const sizes = ['1x1', '1x8', '8x1', '3x4', '4x3', '4x4', '5x5', '10x10', '20x20'];
    expect(cases.map(sizeOf)).toEqual(expect.arrayContaining(sizes));
    expect(Math.max(...cases.map(({ report }) => report.length))).toBeLessThan(256 * 1024);
  });

  const someWords = english
    .toUpperCase()
    .split('\n')
    .filter((_, index) => index % 97 === 0);

  it('follow the seed', () => {
    const boardsOf = (seed: number) => solveBoards(exerciseOf(solveCourse(), someWords), seed, { few: true });
    expect(boardsOf(1)).toEqual(boardsOf(1));
    expect(boardsOf(1)).not.toEqual(boardsOf(2));
  });

  it('hold no word that needs a cell twice running, where a word may come back to a cell', () => {
    const words = ['ALL', 'BEE', 'LAB', 'LABEL', 'SEA', 'SEE', 'SELL', 'SEAS'];
    const { cases } = generated(solveCourse({ game: { reuseCells: true } }), 1, words);
    for (const testCase of cases) {
      const cells = testCase.result.board.flatMap((tiles, row) => tiles.map((tile, column) => ({ tile, row, column })));
      const goesOn = (rest: string, from?: (typeof cells)[number]): boolean =>
        rest === '' ||
        cells.some(
          (to) =>
            to.tile === rest[0] &&
            (!from || (Math.abs(to.row - from.row) <= 1 && Math.abs(to.column - from.column) <= 1)) &&
            goesOn(rest.slice(1), to),
        );
      expect(wordsOn(testCase)).toEqual(words.filter((word) => goesOn(word)).sort());
    }
  });

  it('try lower case where the game allows it, and each size that it lists', () => {
    const course = solveCourse({ game: { lowerCase: true, board: { rows: [2, 3, 7], columns: 2 } } });
    const { cases, fails } = generated(course, 1, someWords);
    expect(cases.filter((testCase) => fails(testCase, { keepsLowerCase: true }))).toHaveLength(2);
    expect(new Set(cases.map(sizeOf))).toEqual(new Set(['2x2', '3x2', '7x2']));
  });

  it('are refused, with the reason, where no word of the dictionary fits', () => {
    const exercise = exerciseOf(solveCourse({ game: { board: { repeatedLetters: false } } }), ['AT', 'TOOT']);
    const message = expect.stringMatching(/^dictionary.txt: No cases can be made: .* word of 3 letters or more/);
    expect(() => solveBoards(exercise, 1)).toThrow(expect.objectContaining({ code: 'bad-input', message }));
  });

  it.each(Array.from({ length: 4 }, (_, seed) => seed))('are fair under the random rules of seed %i', (seed) => {
    const random = seededRandom(seed);
    const oneOf = <Item>(...items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
    const side = () => oneOf<number | number[]>(2, 3, 4, 5, [1, 6], [2, 3, 7]);
    const board = { rows: side(), columns: side(), repeatedLetters: oneOf(true, true, false) };
    const [diagonals, wrap, reuseCells, qIsQu] = Array.from({ length: 4 }, () => oneOf(true, false));
    const course = solveCourse({ game: { board, diagonals, wrap, reuseCells, qIsQu, minLength: oneOf(1, 2, 3, 4) } });
    const words = ['CART', ...someWords.filter(() => seed % 2 === 0 || random() < 0.002)];
    expect(whyNoMarking(course)).toEqual([]);
    expectFairSet(generated(course, seed, words));
  });
});
