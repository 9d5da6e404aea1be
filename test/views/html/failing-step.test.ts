import { describe, expect, it } from 'vitest';
import { check, readBoard, readWords, seededRandom } from '../../../engine/index.ts';
import { failingStep } from '../../../views/html/results/invalid-word/failing-step.ts';
import { knownExamRules, rulesShownBy } from '../../../views/html/results/invalid-word/known-rules.ts';

const examBoard = 'BSPL\nIHAM\nRCED\nNOTF';

/** The step for each invalid word of the list. Under other `rules` than the exam's, it is told only the verdicts. */
function stepsOf(boardText: string, words: string[], rules?: object) {
  const { board, words: verdicts } = check(readBoard(boardText), readWords(words.join('\n')), undefined, {
    rules,
  }).result();
  const known = rules ? rulesShownBy([{ board, verdicts }]) : knownExamRules;
  return verdicts.flatMap((each) =>
    each.valid ? [] : { ...each, ...failingStep(each.word, each.reason, board, known), board },
  );
}

function shown(boardText: string, words: string, rules?: object) {
  const { word, sentence, letters, cells, board } = stepsOf(boardText, words.split(' '), rules).at(-1)!;
  return [sentence, letters ? word.slice(...letters) : '', cells.map(([row, column]) => board[row]![column]).join('')];
}

describe("under the exam's rules", () => {
  it.each([
    ['lap😀s', '"😀" is not a letter from A to Z.', '😀', ''],
    ['is', 'It has only 2 letters, which is too few.', '', ''],
    ['hags', 'There is no G on the board.', 'G', 'HA'],
    ['chased', 'S and E do not touch.', 'SE', 'CHASE'],
    ['deed', 'The board has one E, and a word cannot stay in its cell.', 'EE', 'DEE'],
    ['nonr', 'It comes back to the cell of N, which it has used already.', 'N', 'NON'],
  ])('%s fails at its own step', (word, ...expected) => {
    expect(shown(examBoard, word)).toEqual(expected);
  });

  it.each([
    ['Qu I T\nA B C', 'qit', 'The board has Q only as half of Qu.', 'Q', ''],
    ['Qu I T\nA B C', 'aqut', 'Qu and T do not touch.', 'QUT', 'AQUT'],
    ['Qu I T\nA B C', 'quiqu', 'It comes back to the cell of Qu, which it has used already.', 'QU', 'QUIQU'],
    ['CAXAT', 'cat', 'No way of spelling CA ends beside any T.', 'AT', 'CAT'],
    ['ABXAB', 'aba', 'Every way of spelling it uses a cell twice. This one comes back to A.', 'A', 'ABA'],
  ])('on %j, %s fails at its own step', (board, word, ...expected) => {
    expect(shown(board, word)).toEqual(expected);
  });

  it('shows no step for a word that the page has cut short', () => {
    const step = failingStep(`${'A'.repeat(70)}…`, 'not-adjacent', [['A', 'B']], knownExamRules);
    expect(step.cells).toEqual([]);
  });
});

describe('under rules that only the verdicts show', () => {
  it('blames a diagonal step where there are none', () => {
    expect(shown(examBoard, 'lap', { diagonals: false })).toEqual([
      'L and A meet only at a corner, and diagonal steps do not count.',
      'LA',
      'LA',
    ]);
  });

  it('goes across an edge where a valid word does', () => {
    expect(shown(examBoard, 'lbs lbe', { wrap: true })).toEqual(['B and E do not touch.', 'BE', 'LBE']);
  });

  it('shows only the step that surely fails, where an earlier one may fail too', () => {
    expect(shown(examBoard, 'lbe', { wrap: true })).toEqual(['B and E do not touch.', 'BE', 'BE']);
  });

  it('blames no step where either of two may be the one', () => {
    // L to B needs wrapping, and B to H needs diagonals.
    expect(shown(examBoard, 'lbh', { wrap: true, diagonals: false })).toEqual([
      expect.stringContaining('do not show which step'),
      '',
      '',
    ]);
  });
});

it('never blames a step that the rules allow, nor leads up to it by one that they forbid', () => {
  const random = seededRandom(15);
  const below = (limit: number) => Math.floor(random() * limit);
  let blamed = 0;
  for (let round = 0; round < 400; round++) {
    const rules = { diagonals: random() < 0.5, wrap: random() < 0.5, reuseCells: random() < 0.5 };
    const tiles = ['Qu', 'U', 'Q', ...'ABCDEFGHIJKLMNOP'].slice(0, 4 + below(16));
    const [rows, columns] = [2 + below(4), 1 + below(5)];
    const grid = Array.from({ length: rows }, () => Array.from({ length: columns }, () => tiles[below(tiles.length)]));
    const anyWord = () => Array.from({ length: 3 + below(3) }, () => grid.flat()[below(rows * columns)]).join('');
    const apart = (a: number, b: number, size: number) =>
      Math.min(Math.abs(a - b), rules.wrap ? size - Math.abs(a - b) : size);
    function touch(from, to) {
      const distances = [apart(from[0], to[0], rows), apart(from[1], to[1], columns)];
      return Math.max(...distances) === 1 && (rules.diagonals || distances.includes(0));
    }

    const text = grid.map((row) => row.join(' ')).join('\n');
    for (const step of stepsOf(text, Array.from({ length: 1 + below(8) }, anyWord), rules)) {
      const { cells, reason, word, board } = step;
      if (!step.blamed) continue;
      blamed++;
      const allowed = cells.slice(1).map((to, index) => touch(cells[index], to));
      const context = `${word} on ${text} under ${JSON.stringify(rules)}`;
      expect(allowed, context).toEqual([...allowed.slice(1).map(() => true), reason === 'cell-reused']);
      expect(word.indexOf(cells.map(([row, column]) => board[row]![column]).join('')), context).toBeGreaterThanOrEqual(
        0,
      );
      if (reason === 'cell-reused') expect(new Set(cells.map(String)).size, context).toBe(cells.length - 1);
    }
  }
  expect(blamed).toBeGreaterThan(500);
});
