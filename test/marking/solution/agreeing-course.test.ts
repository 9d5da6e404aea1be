import { expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { readDictionary } from '../../../engine/index.ts';
import { agreeingCourse } from '../../../marking/solution/agreeing-course.ts';
import { changedSettings } from '../../../marking/solution/changed-settings.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';

// A B C D
// E F G H
// I J K L
// M N O P
const board = 'ABCD\nEFGH\nIJKL\nMNOP\n';
const words = ['AB', 'ABC', 'AFK', 'ABA', 'ADC', 'ABCD', 'ABCDH', 'ABCDHG', 'ABCDHGF', 'ZZZ', 'AKP'];
const list = `${words.join('\n')}\n`;

/** The settings that are suggested for a program that prints this. */
function suggestedFor(printed, given = {}) {
  const course = resolveCourse(given);
  const exercise = { course, dictionary: course.game.dictionary ? readDictionary(list).value : undefined };
  const testCase = caseFor({ name: 'a', board, words: list }, exercise);
  const attempt = { printed: Buffer.from(printed), ending: { kind: 'exited', code: 0 } };
  const agreeing = agreeingCourse(new Map([[testCase, attempt]]), exercise);
  return agreeing && Object.fromEntries(changedSettings(course, agreeing).map(({ key, value }) => [key, value]));
}

const rows = 'A B C D\nE F G H\nI J K L\nM N O P\n';
const byTheExam = { ABC: 1, AFK: 1, ABCD: 1, ABCDH: 2, ABCDHG: 3, ABCDHGF: 5 };
const sumOf = (scores) => Object.values(scores).reduce((sum, score) => sum + (score ?? 0), 0);

function report(scores) {
  const lines = words.map((word) =>
    scores[word] === undefined ? `Invalid word: ${word}.\n` : `Valid word: ${word}, score: ${scores[word]}.\n`,
  );
  return `Boggle board:\n\n${rows}\n${lines.join('')}\nTotal score: ${sumOf(scores)}.\n`;
}

it.each([
  [byTheExam, {}],
  [{ ...byTheExam, AB: 0 }, { 'game.minLength': 1 }],
  [{ ...byTheExam, AFK: undefined }, { 'game.diagonals': false }],
  [{ ...byTheExam, ADC: 1 }, { 'game.wrap': true }],
  [{ ...byTheExam, ABA: 1 }, { 'game.reuseCells': true }],
  [{ ...byTheExam, ABCDHGF: 4 }, { 'game.points': { 3: 1, 5: 2, 6: 3, 7: 4 } }],
  [
    { ABCD: 1, ABCDH: 2, ABCDHG: 3, ABCDHGF: 4 },
    { 'game.minLength': 4, 'game.points': 'length - 3' },
  ],
])('names the rules that give the scores %j', (scores, settings) => {
  expect(suggestedFor(report(scores))).toEqual(settings);
});

it('reads the wording from the output, beside a changed rule', () => {
  const scores = { ...byTheExam, AFK: undefined };
  const lines = words.map((word) => (scores[word] ? `${scores[word]} for ${word}\n` : `${word} is out\n`));
  expect(suggestedFor(`${rows}--\n${lines.join('')}Sum = 12\n`)).toEqual({
    'game.diagonals': false,
    'report.board': '{board}\n--\n',
    'report.valid': '{score} for {word}\n',
    'report.invalid': '{word} is out\n',
    'report.total': 'Sum = {total}\n',
  });
});

it('reads a list of found words, in any order', () => {
  expect(suggestedFor('ABCDHGF\nABCD\nABCDHG\nABCDH\n', { task: 'solve' })).toEqual({
    'game.minLength': 4,
    'report.board': '',
    'report.valid': '{word}\n',
    'report.total': '',
  });
});

it('names nothing for an answer that no setting explains', () => {
  expect(suggestedFor(report({ ...byTheExam, AKP: 1 }))).toBeUndefined();
});
