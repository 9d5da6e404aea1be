import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Board, check, readBoard, readWords } from '../../../engine/index.ts';
import { graphOf } from '../../../engine/trace/graph.ts';
import { traceHardWord } from '../../../engine/trace/hard-word.ts';
import { accepted, boards, boardText, isTraceOf, plainReason, points, wordsOf } from '../plain.ts';

function expectPlainVerdicts(board: Board, words: string[]) {
  const result = check(readBoard(boardText(board)), readWords(words.join('\n'))).result();
  const reasons = words.map((word) => plainReason(board, word));
  expect(result.words.map((word) => (word.valid ? undefined : word.reason))).toEqual(reasons);
  expect(result.words.filter((word) => word.valid && !isTraceOf(board, word.word, word.cells))).toEqual([]);
  expect(result.totals.score).toBe(words.reduce((sum, word, index) => sum + (reasons[index] ? 0 : points(word)), 0));
}

const listsOf = (word: fc.Arbitrary<string>) => fc.array(word, { minLength: 10, maxLength: 20 });

describe('verdicts agree with the plain tracer', () => {
  it('on exam boards', () => {
    const letters = [...'ABCDEFGHIJKLMNOPQU'];
    const board = fc.shuffledSubarray(letters, { minLength: 16, maxLength: 16 });
    // Words are walks that mostly step to a neighbour, or nearly all would fail in the same way.
    const walk = fc.array(fc.constantFrom(1, 3, 4, 5, 11, 12, 13, 15, 7), { minLength: 1, maxLength: 10 });
    const property = fc.property(board, listsOf(walk.map(String)), (tiles, walks) => {
      const words = walks.map((steps) => {
        let cell = 0;
        return steps.replace(/(\d+),?/g, (_, step) => {
          cell = (cell + Number(step)) % 16;
          return tiles[cell]!;
        });
      });
      expectPlainVerdicts(
        [0, 4, 8, 12].map((start) => tiles.slice(start, start + 4)),
        [...words, 'ABZ', 'AB4', 'QUA'],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    ['repeated letters', ['A', 'B', 'C'], 4, 1, 10],
    ['Q, U and Qu together', ['Q', 'U', 'QU', 'A'], 4, 1, 7],
    ['Qu but no Q', ['QU', 'U', 'A'], 5, 1, 6],
    ['more than 32 cells', ['A', 'B', 'C', 'D', 'QU'], 8, 6, 8],
    ['long words of two letters', ['A', 'B'], 4, 3, 13],
  ])('on boards with %s', (_, tiles, maxSide, minSide, length) => {
    const words = listsOf(fc.oneof(wordsOf(tiles, length), wordsOf([...tiles.join(''), 'Q'], 5)));
    fc.assert(fc.property(boards(tiles, maxSide, minSide), words, expectPlainVerdicts), { seed: 2, numRuns: 60 });
  });

  it('in the search for hard words, taken alone', () => {
    const tiles = ['A', 'A', 'A', 'B', 'QU', 'U'];
    const seen = new Set<boolean>();
    const cases = boards(tiles, 4, 2)
      .filter((board) => board.flat().length <= 12)
      .chain((board) => fc.tuple(fc.constant(board), fc.shuffledSubarray(board.flat(), { minLength: 3 })));
    const property = fc.property(cases, ([board, letters]) => {
      const word = letters.join('');
      const codes = Uint8Array.from(word, (letter) => letter.charCodeAt(0) - 64);
      const found = traceHardWord(graphOf(board), graphOf(board, { backwards: true }), codes, { steps: 1e9 });
      seen.add(found === 'none');
      if (plainReason(board, word)) return void expect(found).toBe('none');
      const width = board[0]!.length;
      const cells = [...new Set(found as Uint16Array)].map((cell) => [Math.floor(cell / width), cell % width] as const);
      expect(isTraceOf(board, word, cells)).toBe(true);
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
    expect(seen.size).toBe(2);
  });
});

describe('hard words', () => {
  const as = (count: number) => 'A'.repeat(count);
  const allAs = `${as(64)}\n`.repeat(64);

  it.each([
    [as(16), `${as(15)}B`, 'letter-not-on-board'],
    [as(16), as(16), undefined],
    [as(16), as(17), 'cell-reused'],
    [`${as(15)}B`, `${as(15)}B`, undefined],
    [`B${as(14)}C`, `${as(14)}BC`, 'not-adjacent'],
    [`${'Qu '.repeat(16)}`, 'QU'.repeat(16), undefined],
    // The Bs wall off a corner, so no path takes in all thirteen As.
    [`ABAABB${as(10)}`, as(13), 'cell-reused'],
    [`ABAAABB${as(18)}`, as(22), 'cell-reused'],
    [`${as(10)}C${as(14)}`, `AC${as(23)}`, undefined],
    [allAs, as(4096), undefined],
    [as(36), as(37), 'cell-reused'],
  ])('get their answer (%#)', (text, word, reason) => {
    const [verdict] = check(readBoard(text), readWords(word)).result().words;
    expect(verdict).toMatchObject(reason ? { valid: false, reason } : { valid: true });
    if (verdict?.valid) expect(isTraceOf(accepted(readBoard(text)), word, verdict.cells)).toBe(true);
  });

  it('get the same answer, with a trace, each time they are repeated', () => {
    const board = accepted(readBoard(`${as(10)}C${as(14)}`));
    const words = [`AC${as(23)}`, `AAAC${as(21)}`, `AC${as(23)}`.toLowerCase(), `AAAC${as(21)}`];
    const result = check(readBoard(boardText(board)), readWords(words.join('\n'))).result();
    expect(result.words.filter((word) => word.valid && isTraceOf(board, word.word, word.cells))).toHaveLength(4);
  });

  it('are never too many for a 4x4 board', () => {
    const checked = check(readBoard(`ABAABB${as(10)}`), readWords(`${as(13)}\n`.repeat(500_000)));
    expect(checked.reasons).toEqual({ 'cell-reused': 500_000 });
  });

  it('are an error that names the word when the steps run out, never a guess', () => {
    // Three corners that each have one way in, and a word that needs every A: a path has only two ends.
    const rows = ['ABAAAAABA', 'BAAAAAAAB', ...Array(5).fill(as(9)), 'BAAAAAAAA', 'ABAAAAAAA'];
    const checked = check(readBoard(rows.join('\n')), readWords(`AAA\n${as(75)}`));
    expect(checked.status).toBe('rejected');
    expect(checked.errors).toMatchObject([{ file: 'words.txt', line: 2, code: 'too-hard' }]);
    expect(checked.errors[0]!.message).toContain(as(40));
  });
});
