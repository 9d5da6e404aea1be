import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Checked, check, readBoard, readDictionary, readWords, scoreOf } from '../../../engine/index.ts';
import * as sample from '../../support/exam.ts';
import { boards, boardText, plainReason, points, wordsOf } from '../plain.ts';

const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const reportOf = (checked: Checked) => (checked.status === 'graded' ? text(checked.report()) : undefined);
const checkText = (board: string, words: string, dictionary?: string) =>
  check(readBoard(board), readWords(words), dictionary === undefined ? undefined : readDictionary(dictionary));
const codes = (checked: Checked) => checked.warnings.map(({ code }) => code);

describe('exam rules', () => {
  it("give the exam's report for the exam's sample, with no warning", () => {
    const checked = checkText(sample.board, sample.words);
    expect(reportOf(checked)).toBe(sample.report);
    expect(checked.reasons).toEqual({ 'too-short': 1, 'cell-reused': 1, 'not-adjacent': 1, 'letter-not-on-board': 1 });
    const result = checked.result();
    expect(result).toMatchObject({ formatVersion: 1, status: 'graded', warnings: [], errors: [] });
    expect(result.totals).toEqual({ score: 12, valid: 5, invalid: 4 });
    expect(result.words.slice(0, 2).map((word) => JSON.stringify(word))).toEqual([
      '{"word":"LAP","line":1,"valid":true,"score":1,"cells":[[0,3],[1,2],[0,2]]}',
      '{"word":"IS","line":2,"valid":false,"score":0,"reason":"too-short"}',
    ]);
    expect(result).not.toHaveProperty('best');
  });

  it('score by length', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 40].map(scoreOf)).toEqual([0, 0, 1, 1, 2, 3, 5, 11, 11, 11]);
  });

  it('score a repeated word again', () => {
    expect(checkText(sample.board, 'actor\nACTOR').totals).toEqual({ score: 4, valid: 2, invalid: 0 });
  });

  it('count Qu as one cell and two letters, and print it as QU', () => {
    const checked = checkText('Qu I\nT E', 'quite\nqui\nqit');
    expect(reportOf(checked)).toBe(
      'Boggle board:\n\nQU I\nT E\n\nValid word: QUITE, score: 2.\nValid word: QUI, score: 1.\nInvalid word: QIT.\n\nTotal score: 3.\n',
    );
    expect(checked.result().words[1]).toHaveProperty('cells.length', 2);
  });

  it.each([
    ['ABC\nDEF', 'abc', ['board-size']],
    ['ABCDEFGHIJKLMNOA', 'abc', ['repeated-letters']],
    ['QuBCDEFGHIJKLMNOP', 'abc', ['qu-tile']],
    [sample.board, 'a'.repeat(21), ['long-word']],
    [sample.board, 'a'.repeat(20), []],
    [sample.board, 'é'.repeat(20), ['not-letters']],
    ['QBCDEFGHIJKLMNOP', 'abc', []],
  ])("warn when %j with %j breaks the exam's promises", (board, words, expected) => {
    expect(codes(checkText(board, words))).toEqual(expected);
  });

  it('write the report and the JSON that the rules give, for any words', () => {
    const word = fc.oneof(wordsOf([...'abAB'], 5), wordsOf([...'aBz'], 40), wordsOf([...'aß\\é{`😀_'], 20));
    const property = fc.property(boards([...'AB'], 3), fc.array(word, { minLength: 1 }), (board, words) => {
      const upper = words.map((each) => each.replace(/[a-z]/g, (letter) => letter.toUpperCase()));
      const scores = upper.map((each) => (plainReason(board, each) ? 0 : points(each)));
      const lines = upper.map((each, at) =>
        scores[at] ? `Valid word: ${each}, score: ${scores[at]}.` : `Invalid word: ${each}.`,
      );
      const total = `Total score: ${scores.reduce((a, b) => a + b)}.`;
      const checked = checkText(boardText(board), words.join('\n'));
      const rows = board.map((row) => row.join(' '));
      expect(reportOf(checked)).toBe(['Boggle board:', '', ...rows, '', ...lines, '', total, ''].join('\n'));
      expect(JSON.parse(text(checked.json()))).toEqual(checked.result());
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('dictionary rules', () => {
  const dictionary = "toecaps\nLap\nis\nactor\nlap\nAardvark's\nzebra\nmade\n";

  it('need a trace and a place in the dictionary, and score a word once', () => {
    const { words, totals } = checkText(
      sample.board,
      'lap\nLAP\nmashed\nmashed\nzebra\nis\nactor',
      dictionary,
    ).result();
    expect(words.map((word) => (word.valid ? word.score : word.reason))).toEqual([
      1,
      'repeated',
      'not-in-dictionary',
      'not-in-dictionary',
      'letter-not-on-board',
      'too-short',
      2,
    ]);
    expect(totals).toEqual({ score: 3, valid: 2, invalid: 5 });
  });

  it('give the best possible score, the share reached and the best words missed', () => {
    const checked = checkText(sample.board, 'lap\nactor', dictionary);
    const missed = [
      { word: 'TOECAPS', score: 5 },
      { word: 'MADE', score: 1 },
    ];
    expect(checked.best).toMatchObject({ score: 9, share: 3 / 9, missed });
    expect(JSON.parse(text(checked.json())).best).toEqual(checked.best);
  });

  it('carry nothing over from one use of a dictionary to the next', () => {
    const shared = readDictionary(dictionary);
    const bestFor = (board: string, words: string) => check(readBoard(board), readWords(words), shared).best;
    expect(bestFor(sample.board, 'toecaps')?.missed.map(({ word }) => word)).toEqual(['ACTOR', 'LAP', 'MADE']);
    expect(bestFor(sample.board, 'toecaps\nlap')?.share).toBe(6 / 9);
    expect(bestFor('LA\nPS', 'toecaps')).toMatchObject({ score: 1, share: 0 });
    expect(bestFor('XX\nXX', 'xxx')).toEqual({ score: 0, share: 1, missed: [] });
  });

  it("warn of a bare Q, and not of the exam's promises", () => {
    expect(codes(checkText('AA\nQu B', 'a'.repeat(30), dictionary))).toEqual([]);
    expect(checkText('AA\nQB', 'lap', dictionary).warnings[0]?.message).toContain('--q-is-qu');
  });

  it('still grade the words when the board is too hard to solve', () => {
    const rows = ['ABAAAAABA', 'BAAAAAAAB', ...Array(5).fill('AAAAAAAAA'), 'BAAAAAAAA', 'ABAAAAAAA'];
    const checked = checkText(rows.join('\n'), 'aaa', `aaa\n${'a'.repeat(75)}`);
    expect([checked.status, checked.totals.score, checked.best]).toEqual(['graded', 1, undefined]);
    expect(codes(checked)).toEqual(['best-unknown']);
  });
});

describe('a rejected pair', () => {
  it('gives the errors of every file, and no words', () => {
    const checked = checkText('AB\nC', '', '123');
    expect(checked.errors.map(({ file }) => file)).toEqual(['board.txt', 'words.txt', 'dictionary.txt']);
    expect(JSON.parse(text(checked.json()))).toMatchObject({ status: 'rejected', words: [], errors: checked.errors });
    expect(checked).not.toHaveProperty('report');
  });
});

it('adds extra fields to the JSON', () => {
  for (const words of ['lap', '']) {
    const checked = checkText(sample.board, words);
    const json = JSON.parse(text(checked.json({ output: { outcome: 'é"' }, absent: undefined })));
    expect(json).toEqual({ ...checked.result(), output: { outcome: 'é"' } });
  }
});

it('tells a caller who passes a bare board what it takes', () => {
  expect(() => check([['A']], readWords('lap'))).toThrow('check takes what readBoard');
});
