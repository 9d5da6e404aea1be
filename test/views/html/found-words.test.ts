import { describe, expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import type { Cell } from '../../../engine/index.ts';
import { examRules } from '../../../engine/rules.ts';
import { gradescopeResults } from '../../../marking/lms/gradescope-results.ts';
import { boardLines } from '../../../marking/marks/drawn-part.ts';
import { withoutCases } from '../../../marking/marks/without-cases.ts';
import { drawBoard } from '../../../views/html/board.ts';
import { findingsText } from '../../../views/marks/findings/findings-text.ts';
import { runOf, studentOf } from './made-up-class.ts';
import { feedbackPage } from './pages.ts';

const cellsOf = (text: string): Cell[] => text.split(' ').map((pair) => [Number(pair[0]), Number(pair[1])]);
const board = ['ABC', 'DEF', 'GHI'].map((row) => [...row]);
const count = (markup: string, text: string): number => markup.split(text).length - 1;

describe('a drawn trace', () => {
  it.each([
    ['a step across an edge, where edges touch', '00 02', { wrap: true }, 2, 0],
    ['a step across an edge, where they do not', '00 02', {}, 0, 1],
    ['a step across a corner, where diagonals are forbidden', '00 22', { wrap: true, diagonals: false }, 0, 1],
    ['a diagonal step, where that is forbidden', '00 11', { diagonals: false }, 0, 1],
    ['a cell used again, where that is allowed', '00 01 00', { reuseCells: true }, 2, 0],
    ['a cell used again, where it is not', '00 01 00', {}, 2, 1],
    ['staying in a cell', '00 00', { reuseCells: true }, 0, 1],
  ])('shows %s', (_, trace, rules, arrows, faults) => {
    const drawn = drawBoard(board, cellsOf(trace), { ...examRules, ...rules }).markup;
    expect([count(drawn, 'class="step"'), count(drawn, 'fault')]).toEqual([arrows, faults]);
  });

  it('is shown in the part of a large board that holds it', () => {
    const large = Array.from({ length: 40 }, () => Array.from({ length: 40 }, () => 'A'));
    const drawn = drawBoard(large, [
      [39, 20],
      [38, 21],
    ]).markup;
    expect([count(drawn, '<rect'), count(drawn, 'tile used')]).toEqual([100, 2]);
    expect(drawn).toContain('Rows 31 to 40, columns 17 to 26');
  });

  it('is numbered in text', () => {
    expect(
      boardLines(
        [
          ['QU', 'I'],
          ['X', 'T'],
        ],
        cellsOf('00 01 11'),
      ),
    ).toEqual(['Qu[1] I[2]', 'X     T[3]']);
  });
});

describe('feedback on a missed word', () => {
  const cells = cellsOf('00 01 02');
  const why = 'The program missed QUIT, which lies in the first row.';
  const example = { case: 'one-row', board: [['QU', 'I', 'T']], word: 'QUIT', cells, expected: 'QUIT', printed: null };
  const student = studentOf('ada', {
    diagnoses: [
      { id: 'qu-tile', message: 'Your program missed QUIT.', summary: 'Your program misses words.', example },
    ],
    results: [
      {
        outcome: 'wrong',
        credit: 0,
        ending: { kind: 'exited', code: 0 },
        differences: [{ line: 1, expected: 'QUIT', printed: null, why, cells }],
      },
    ],
  });
  const run = {
    ...runOf([student], { course: resolveCourse({ task: 'solve', game: { qIsQu: true } }) }),
    cases: [{ name: 'one-row', weight: 1, board: 'QIT\n', words: '', report: 'QUIT\n' }],
  };

  it('draws it on the page, beside the mistake and in the case', () => {
    const page = feedbackPage(run, student);
    expect(count(page, 'Board: QU I T. Trace: QU in row 1, column 1;')).toBe(2);
    expect(page).toContain(why);
  });

  it('draws it in the terminal and on Gradescope', () => {
    const results = gradescopeResults(run, student, { points: 100, hideCases: false });
    for (const text of [findingsText(run, student, 'student'), JSON.stringify(results)]) {
      expect(text).toContain('Qu[1] I[2]  T[3]');
      expect(text).toContain(why);
    }
  });

  it('gives nothing away where the cases are hidden', () => {
    const hidden = withoutCases(run);
    const texts = [
      feedbackPage(run, student, { hideCases: true }),
      JSON.stringify(gradescopeResults(run, student, { points: 100, hideCases: true })),
      hidden.students.map((each) => findingsText(hidden, each, 'student')).join(),
    ];
    for (const text of texts) expect(text).not.toMatch(/QUIT|Qu\[|one-row|Trace:/);
  });
});
