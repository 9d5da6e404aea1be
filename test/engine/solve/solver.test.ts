import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import wordList from 'word-list';
import {
  type Board,
  bestScore,
  classicDice,
  type Dictionary,
  readDictionary,
  seededRandom,
  solve,
} from '../../../engine/index.ts';
import { accepted, boards, isTraceOf, plainSolver, points, wordsOf } from '../plain.ts';

function expectWords(board: Board, dictionary: Dictionary, expected: string[]) {
  const { words, totals } = accepted(solve(board, dictionary));
  expect(words.map(({ word }) => word).sort()).toEqual(expected);
  expect(words.filter(({ word, cells, score }) => !isTraceOf(board, word, cells) || score !== points(word))).toEqual(
    [],
  );
  const score = expected.reduce((sum, word) => sum + points(word), 0);
  expect(totals).toEqual({ score, valid: expected.length, invalid: 0 });
  expect(bestScore(board, dictionary)).toBe(score);
}

const filled = (rows: number, columns: number, tile: () => string) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, tile));

it('agrees with the plain solver on English boards of many shapes', () => {
  const text = readFileSync(wordList, 'utf8');
  const [dictionary, plain] = [accepted(readDictionary(text)), plainSolver(text.toUpperCase().split('\n'))];
  const [random, faces] = [seededRandom(1), classicDice.flat()];
  // More than 255 searches, after which the stamps of found words start again.
  const shapes = [...Array(140).fill('4x4'), ...'1x1 1x31 32x1 5x5 5x6 4x8 3x11 6x6 7x9 2x64 12x12'.split(' ')];
  for (const [rows, columns] of shapes.map((shape) => shape.split('x').map(Number))) {
    const board = filled(rows, columns, () => faces[Math.floor(random() * faces.length)]!);
    expectWords(board, dictionary, plain(board));
  }
});

it('agrees with the plain solver on boards of Q, U and Qu', () => {
  const words = fc.array(wordsOf(['Q', 'U', 'QU', 'Z'], 5), { minLength: 20, maxLength: 60 });
  const property = fc.property(boards(['Q', 'U', 'QU', 'Z'], 6), words, (board, list) => {
    expectWords(board, accepted(readDictionary(list.join('\n'))), plainSolver(list)(board));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it('finds a word again after any number of boards without it', () => {
  const dictionary = accepted(readDictionary('cat'));
  for (const gap of [253, 254, 255, 256]) {
    expect(bestScore([[...'CAT']], dictionary)).toBe(1);
    for (let board = 0; board < gap; board++) bestScore([['X']], dictionary);
  }
  expect(bestScore([[...'CAT']], dictionary)).toBe(1);
});

it.each([4, 5, 12])('solves a board of %i by that many As, whose paths are too many to keep or to walk', (side) => {
  const words = Array.from({ length: 30 }, (_, index) => 'A'.repeat(index + 1));
  const dictionary = accepted(readDictionary([...words, 'AAAB'].join('\n')));
  expectWords(
    filled(side, side, () => 'A'),
    dictionary,
    words.slice(2, side * side),
  );
});

it.each([[[]], [[['a']]], [[['A'], ['B', 'C']]], [[['TH']]]])('throws for %j, which is no board', (board) => {
  expect(() => solve(board, accepted(readDictionary('cat')))).toThrow('A board is a rectangle');
});
