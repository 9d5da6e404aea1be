import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkEveryWord } from '../../../engine/check/every-word.ts';
import { type Board, bestScore, type Rules, readBoard, readDictionary, solve } from '../../../engine/index.ts';
import { anyRules } from '../any-rules.ts';
import { accepted, boards, exam, isTraceOf, plainReason, plainScore, wordsOf } from '../plain.ts';

function expectWords(board: Board, list: string[], rulesInTurn: Rules[], isOnBoard = plainlyOnBoard) {
  // One dictionary for all the rules, since its searches are kept with it.
  const dictionary = accepted(readDictionary(list.join('\n')));
  for (const rules of rulesInTurn) {
    const expected = [...new Set(list)].filter((word) => isOnBoard(board, word, rules)).sort();
    const { words, totals } = accepted(solve(board, dictionary, { rules }));
    expect(words.map(({ word }) => word).sort()).toEqual(expected);
    expect(words.filter(({ word, cells }) => !isTraceOf(board, word, cells, rules))).toEqual([]);
    expect(words.filter(({ word, score }) => score !== plainScore(word, rules))).toEqual([]);
    const score = expected.reduce((sum, word) => sum + plainScore(word, rules), 0);
    expect(totals).toEqual({ score, valid: expected.length, invalid: 0 });
    expect(bestScore(board, dictionary, { rules })).toBe(score);
  }
}

const plainlyOnBoard = (board: Board, word: string, rules: Rules) => plainReason(board, word, rules) === undefined;

it.each([
  ['one or two cells across', boards(['A', 'B', 'Q', 'QU'], 2)],
  ['small', boards(['A', 'B', 'Q', 'U', 'QU'], 5)],
  ['of more than 31 cells', boards(['A', 'B', 'C', 'Q', 'U', 'QU'], 8, 6)],
])('agrees with the plain reference under random rules on boards that are %s', (_, board) => {
  const list = fc.array(wordsOf(['A', 'B', 'Q', 'U', 'QU'], 6), { minLength: 20, maxLength: 40 });
  const rulesInTurn = fc.array(anyRules, { minLength: 2, maxLength: 2 });
  fc.assert(fc.property(board, list, rulesInTurn, expectWords), { seed: 13, numRuns: 60 });
});

it.each([
  { wrap: true, points: 'length + 300' },
  { diagonals: false, minLength: 1 },
  { reuseCells: true, minLength: 2, points: 'length - 3' },
])('solves a board of As, whose paths are too many to walk, under %j', (changes) => {
  const board = Array.from({ length: 6 }, () => [...'AAAAAA']);
  const list = [...Array.from({ length: 40 }, (_, index) => 'A'.repeat(index + 1)), 'A'.repeat(3000), 'AAAB'];
  const fits = (_: Board, word: string, { minLength, reuseCells }: Rules) =>
    !word.includes('B') && word.length >= minLength && (reuseCells || word.length <= 36);
  expectWords(board, list, [{ ...exam, ...changes }], fits);
});

it('reports every word by the rules, and a board with none', () => {
  const options = {
    rules: { minLength: 2, points: 'length' },
    wording: { board: '', valid: '{word} ', total: '{total}' },
  };
  const reportOn = (board: string) => {
    const checked = checkEveryWord(readBoard(board), readDictionary('to\ncat\nact\na'), options);
    return checked.status === 'graded' && Buffer.from(checked.report()).toString();
  };
  expect(reportOn('CA\nTO')).toBe('ACT CAT TO 8');
  expect(reportOn('XX\nXX')).toBe('0');
});
