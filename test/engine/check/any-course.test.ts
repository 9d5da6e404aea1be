import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type Board,
  type CheckOptions,
  check,
  type Promises,
  type Rules,
  readBoard,
  readDictionary,
  readWords,
  scoreOf,
  type Wording,
} from '../../../engine/index.ts';
import * as sample from '../../support/exam.ts';
import { anyRules, anyWording } from '../any-rules.ts';
import { boards, boardText, isTraceOf, plainReason, plainReport, plainScore, wordsOf } from '../plain.ts';

const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const checkText = (board: string, words: string, options: CheckOptions, dictionary?: string) =>
  check(readBoard(board), readWords(words), dictionary === undefined ? undefined : readDictionary(dictionary), options);
const verdicts = (board: string, words: string, rules: Partial<Rules>) =>
  checkText(board, words, { rules })
    .result()
    .words.map((word) => (word.valid ? word.score : word.reason));

function expectPlainResult(board: Board, typed: string[], rules: Rules, wording: Wording) {
  const checked = checkText(boardText(board), typed.join('\n'), { rules, wording });
  const result = checked.result();
  const expected = typed.map((each) => {
    const word = each.replace(/[a-z]/g, (letter) => letter.toUpperCase());
    const reason = plainReason(board, word, rules);
    return { word, reason, score: reason ? undefined : plainScore(word, rules) };
  });
  expect(result.words.map((word) => (word.valid ? word.score : word.reason))).toEqual(
    expected.map(({ reason, score }) => reason ?? score),
  );
  expect(result.words.filter((word) => word.valid && !isTraceOf(board, word.word, word.cells, rules))).toEqual([]);
  expect(checked.status === 'graded' && text(checked.report())).toBe(plainReport(board, expected, wording));
  expect(JSON.parse(text(checked.json()))).toEqual(result);
}

describe('verdicts, report and JSON agree with the plain reference under random rules and wording', () => {
  const unique = fc
    .tuple(boards(['A'], 3), fc.shuffledSubarray([...'ABCDEFGHI'], { minLength: 9 }))
    .map(([board, letters]) => board.map((row, r) => row.map((_, c) => letters[r * row.length + c]!)));
  it.each([
    ['unique letters', unique, [...'ABCDEFGHI'], 4],
    ['repeated letters', boards([...'ABC'], 4), [...'ABCa'], 9],
    ['Q, U and Qu', boards(['Q', 'U', 'QU', 'A'], 5), ['Q', 'U', 'QU', 'A'], 6],
    ['more than 32 cells', boards(['A', 'B', 'C', 'D', 'QU'], 8, 6), ['A', 'B', 'C', 'D', 'QU'], 7],
    ['two letters, and long words', boards([...'AB'], 5, 4), [...'AB'], 11],
    ['few cells, and words that are longer', boards([...'AB'], 2), ['AB', 'ab', 'ABABABABAB'], 8],
    ['words that are not letters', boards([...'AB'], 3), [...'aßé😀\\', '{score}'], 8],
  ])('on boards with %s', (_, board, tiles, length) => {
    const words = fc.array(wordsOf(tiles, length), { minLength: 8, maxLength: 16 });
    fc.assert(fc.property(board, words, anyRules, anyWording, expectPlainResult), { seed: 13, numRuns: 80 });
  });
});

describe('a course', () => {
  it('may forbid diagonals, join the edges, or allow a cell again', () => {
    const words = 'AEI\nACB\nABA\nAAB';
    const board = 'ABC\nDEF\nGHI';
    expect(verdicts(board, words, { diagonals: false })).toEqual([
      'not-adjacent',
      'not-adjacent',
      'cell-reused',
      'not-adjacent',
    ]);
    expect(verdicts(board, words, { wrap: true })).toEqual([1, 1, 'cell-reused', 'not-adjacent']);
    expect(verdicts(board, words, { reuseCells: true })).toEqual([1, 'not-adjacent', 1, 'not-adjacent']);
  });

  it('never makes a cell its own neighbour', () => {
    const rules = { minLength: 1, points: 'length', wrap: true, reuseCells: true };
    expect(verdicts('1 1\nA', 'A\nAA', rules)).toEqual([1, 'not-adjacent']);
    expect(verdicts('1 2\nQu A', 'QUQU\nQUAQU\nQUAQ', rules)).toEqual(['not-adjacent', 5, 'letter-not-on-board']);
  });

  it('may have a word of a million letters on four cells', () => {
    expect(verdicts('AB\nAB', 'AB'.repeat(500_000), { reuseCells: true, points: 'length' })).toEqual([1_000_000]);
  });

  it('has the best score of its own rules, though the board was just solved under others', () => {
    const dictionary = readDictionary('ab\nabc\naba');
    const best = (rules: Partial<Rules>) => check(readBoard('AB\nCD'), readWords('abc'), dictionary, { rules }).best;
    expect(best({})?.score).toBe(1);
    expect(best({ minLength: 2, points: 'length' })?.score).toBe(5);
    expect(best({ reuseCells: true })?.score).toBe(2);
  });

  it('has its rules read anew on each call', () => {
    const rules = { points: { 3: 7 } };
    expect(scoreOf(40, rules)).toBe(7);
    rules.points[3] = 8;
    expect([scoreOf(40, rules), scoreOf(40, { points: { 3: 7 } })]).toEqual([8, 7]);
  });
});

describe('warnings go by what was promised', () => {
  const anyBoard = { rows: 'any', columns: 'any', square: false, repeatedLetters: true } as const;
  const messages = (board: string, promises?: Promises, dictionary?: string) =>
    checkText(board, 'a'.repeat(21), { promises }, dictionary).warnings.map(({ message }) => message);

  it("and the exam's promises give the exam's messages, with a dictionary too", () => {
    const promises = { board: { rows: [4], columns: [4], square: false, repeatedLetters: false }, qIsQu: false };
    expect(messages('AA\nQu B')).toHaveLength(4);
    expect(messages('AA\nQu B', promises)).toEqual(messages('AA\nQu B'));
    expect(messages('AA\nQu B', promises, 'cat')).toEqual(messages('AA\nQu B'));
  });

  it('so a board that keeps the promises draws none', () => {
    expect(messages('AA\nQu B', { board: anyBoard, qIsQu: true })).toEqual([]);
    expect(messages('AA\nQB', { board: anyBoard, qIsQu: false }, 'cat')).toEqual([]);
  });

  it.each([
    [{ square: true }, 'a square board'],
    [{ square: true, rows: [4, 5, 6], columns: [4, 5] }, '4x4 or 5x5'],
    [{ rows: [5], columns: [6] }, '5x6'],
    [{ rows: [1] }, '1 row'],
    [{ rows: [3, 4], columns: [3] }, '3 or 4 rows and 3 columns'],
  ])('and name the sizes of %j', (shape, sizes) => {
    expect(messages('ABC\nDEF', { board: { ...anyBoard, ...shape }, qIsQu: false })).toEqual([
      `The board is 2x3, but the assignment promises ${sizes}, so this case is unfair to students.`,
    ]);
  });
});

it.each([
  [{ rules: 4 }, TypeError, 'rules must be an object'],
  [{ rules: { minLength: '4' } }, TypeError, 'rules.minLength must be a number'],
  [{ rules: { minLength: 0 } }, RangeError, 'rules.minLength must be a whole number from 1'],
  [{ rules: { points: 'length * 2' } }, RangeError, 'rules.points must be a formula'],
  [{ rules: { points: [1, 1, 2] } }, TypeError, 'rules.points must be a table'],
  [{ rules: { points: { three: 1 } } }, RangeError, '"three", which is no length'],
  [{ rules: { points: { 3: 0.5 } } }, RangeError, 'rules.points[3] must be a whole number'],
  [{ rules: { wrap: 'no' } }, TypeError, 'rules.wrap must be true or false'],
  [{ wording: 'terse' }, TypeError, 'wording must be an object'],
  [{ wording: { total: null } }, TypeError, 'wording.total must be a string'],
  [{ promises: { board: { rows: 4 } } }, TypeError, 'promises.board must have rows and columns'],
])('a caller who passes %j is told what is wrong', (options, kind, message) => {
  const call = () => checkText(sample.board, sample.words, options as CheckOptions);
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});
