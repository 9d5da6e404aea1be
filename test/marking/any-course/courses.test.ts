import { describe, expect, it } from 'vitest';
import type { CourseSettings } from '../../../assignment/course-schema.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { examWording } from '../../../engine/report-wording.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { skillJudge } from '../../../marking/skills/skill-judge.ts';
import { exam } from '../../engine/plain.ts';
import type { Slip } from './program.ts';
import { randomCases, sitting } from './sitting.ts';

const dictionary = 'dictionary.txt';
const anyRectangle = {
  qIsQu: true,
  dictionary,
  board: { rows: 'any', columns: 'any', repeatedLetters: true },
} as const;
const onlyWords = { board: '', valid: '{word}\n', invalid: '', total: '' };

type Row = [slip: string, Slip, paidIn: string[], diagnosis: string, says: string];

// The other courses' rules, each as a task of judging a list.
const courses: [string, CourseSettings, Row[]][] = [
  [
    'four letters, a formula and a dictionary',
    { game: { minLength: 4, points: 'length - 3', dictionary, board: { repeatedLetters: true } } },
    [
      ["the exam's points", { rules: { points: exam.points } }, ['scoring'], 'scoring', 'instead of'],
      ["the exam's shortest word", { rules: { minLength: 3 } }, ['length'], 'min-length', 'accepts words of three'],
      ['no dictionary', { ignoresDictionary: true }, ['dictionary'], 'ignores-dictionary', 'not in the dictionary'],
      ['a word scored twice', { scoresRepeats: true }, ['dictionary'], 'repeated-word', 'scored already'],
      ['the last word read twice', { readsLastTwice: true }, ['words'], 'last-word', 'twice'],
      ['a cell used twice', { rules: { reuseCells: true } }, ['no-reuse'], 'reuses-cells', 'twice'],
      ['no adjacency check', { touchesAll: true }, ['tracing'], 'loose-adjacency', 'it accepted'],
    ],
  ],
  [
    'one letter, a table and any square',
    {
      game: {
        minLength: 1,
        points: { 1: 1, 2: 2, 3: 4, 4: 6, 5: 9, 6: 12, 7: 16, 8: 20 },
        board: { square: true, repeatedLetters: true },
      },
    },
    [
      ["the exam's points", { rules: { points: exam.points } }, ['scoring'], 'scoring', 'instead of 1'],
      ['a 4x4 board assumed', { assumes4x4: true }, ['board-shape'], 'board-shape', 'on a board of'],
    ],
  ],
  [
    'two letters, no diagonals and two sizes',
    { game: { minLength: 2, diagonals: false, board: { rows: [4, 5], square: true } } },
    [
      ['diagonal steps', { rules: { diagonals: true } }, ['tracing'], 'takes-diagonals', 'meet only at a corner'],
      ["the exam's shortest word", { rules: { minLength: 3 } }, ['length'], 'min-length', '2 letters are enough'],
      ['a 4x4 board assumed', { assumes4x4: true }, ['board-shape'], 'board-shape', 'on a board of 5x5'],
    ],
  ],
  [
    'cells that may be used again',
    { game: { reuseCells: true } },
    [['no coming back', { rules: { reuseCells: false } }, ['tracing'], 'refuses-reuse', 'comes back to a cell']],
  ],
  [
    'edges that touch',
    { game: { wrap: true } },
    [['no wrapping', { rules: { wrap: false } }, ['tracing'], 'no-wrapping', 'across an edge']],
  ],
  [
    'a Qu tile and any rectangle',
    { game: anyRectangle },
    [
      ['a plain Q', { plainQ: true }, ['qu-tile'], 'qu-tile', 'plain Q'],
      ['Qu scored as one letter', { quScoresOne: true }, ['qu-tile'], 'qu-tile', 'one letter'],
      ['no diagonals', { rules: { diagonals: false } }, ['tracing'], 'no-diagonals', 'touch at a corner'],
      ['a 4x4 board assumed', { assumes4x4: true }, ['board-shape'], 'board-shape', 'some sizes only'],
    ],
  ],
  [
    'a report of valid words alone',
    { game: anyRectangle, report: onlyWords },
    [
      ['a plain Q', { plainQ: true }, ['qu-tile'], 'qu-tile', 'plain Q'],
      ['a 4x4 board assumed', { assumes4x4: true }, ['board-shape'], 'board-shape', '4x4'],
      ['CRLF', { edit: (text) => text.replaceAll('\n', '\r\n') }, ['form'], 'format', 'ends lines with'],
    ],
  ],
  [
    'other words, and no scores',
    {
      game: { points: 'length' },
      report: { valid: 'Accepted {word}\n', invalid: 'Rejected {word}\n', total: 'Sum {total}\n' },
    },
    [
      ["the exam's points", { rules: { points: exam.points } }, ['total'], 'total', 'the wrong points'],
      ['words of two letters', { rules: { minLength: 2 } }, ['length'], 'min-length', 'only 2 letters'],
      ['no total', { wording: { total: '' } }, ['total'], 'no-total', '"Sum '],
      ['no board', { wording: { board: '' } }, ['board'], 'no-board', 'left out'],
    ],
  ],
];

describe.each(courses)('a course with %s', (_, settings, rows) => {
  const course = resolveCourse(settings);
  const mark = sitting(randomCases(course, 1));

  it('gives a right program 100, and no diagnosis', () => {
    expect(mark({}).points).toBe(100);
    expect(mark({}).diagnoses()).toEqual([]);
  });

  it('gives less to a program that was written for the exam, and little to one that is not judging', () => {
    expect(mark({ rules: exam, wording: examWording, ignoresDictionary: true }).points).toBeLessThan(100);
    expect(mark({ verdict: (right) => !right }).points).toBeLessThan(45);
    expect(mark({ verdict: () => true }).points).toBeLessThan(45);
  });

  it.each(rows)('charges once for %s, and names it', (_, slip, skills, id, says) => {
    const { paidIn, diagnoses } = mark(slip);
    expect(paidIn).toEqual(skills);
    expect(diagnoses()).toMatchObject([{ id, message: expect.stringContaining(says) }]);
  });
});

it('leaves out the skills that the cases cannot assess, so that a right program gets 100', () => {
  const course = resolveCourse({ game: { qIsQu: true, board: { rows: 'any', columns: 'any' } } });
  const cases = [caseOf({ name: 'one', board: 'CAT\nXYZ\n', words: 'CAT\nCT\n' }, { course })];
  const leftOut = skillJudge(cases, { weights: {} }).gaps.filter((gap) => gap.leftOut);
  expect(leftOut.map(({ id }) => id)).toEqual(['no-reuse', 'on-board', 'length', 'qu-tile', 'board-shape']);
  expect(sitting({ cases })({}).points).toBe(100);
});
