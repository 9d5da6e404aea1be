import { beforeAll, describe, expect, test } from 'vitest';
import { examCourse, type Game } from '../../../assignment/course.ts';
import { whyNoMarking } from '../../../assignment/course-faults.ts';
import type { CourseSettings } from '../../../assignment/course-schema.ts';
import { seededRandom } from '../../../engine/index.ts';
import { audit } from '../../../marking/cases/audit/audit.ts';
import { fewestCases } from '../../../marking/cases/audit/fewest-cases.ts';
import type { Case, Exercise } from '../../../marking/cases/case.ts';
import { generateCases } from '../../../marking/cases/generate/generate-cases.ts';
import { isOffensive } from '../../../marking/cases/generate/offensive.ts';
import { pick } from '../../../marking/cases/generate/pick.ts';
import { skillJudge } from '../../../marking/skills/skill-judge.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { plainReason } from '../../engine/plain.ts';
import { boardOf, exerciseOf, linesOf, plainOutput, someEnglish } from './other-games.ts';

const english = someEnglish.join('\n');
const englishWords = new Set(someEnglish);
const dictionary = 'dictionary.txt';
const repeatedLetters = true;

const casesOf = (exercise: Exercise, seed = 1, few = false) =>
  generateCases({ seed, dictionary: english, exercise, few });
const filesOf = (cases: Case[]) => cases.map(({ name, board, words }) => ({ name, board, words }));
const reportOf = ({ report }: Case) => Buffer.from(report).toString();

const failedBy = (game: Game, cases: Case[], words: ReadonlySet<string> = englishWords) =>
  cases.filter((each) => plainOutput(each, game, words) !== reportOf(each)).map(({ name }) => name);

function expectFair(cases: Case[], { course: { game, preset } }: Exercise) {
  expect(audit(cases).unfair).toEqual([]);
  for (const testCase of cases) {
    const words = linesOf(testCase.words);
    expect(words.filter((word) => word.length > 20 || isOffensive(word))).toEqual([]);
    expect(testCase.board).not.toMatch(/qu/i);
    if (!game.qIsQu) expect(testCase.words).not.toMatch(/qu/i);
    if (!game.lowerCase) expect(testCase.board + testCase.words).not.toMatch(/[a-z]/);
    const repeats = testCase.result.words.filter((each) => !each.valid && each.reason === 'repeated');
    if (preset === 'exam') expect(repeats).toEqual([]);
    if (!game.reuseCells || game.board.repeatedLetters) continue;
    // With unique letters, staying in a cell is tracing the word without its doubled letters.
    const board = boardOf(testCase, game.qIsQu);
    const doubled = words.map((word) => word.toUpperCase()).filter((word) => /(.)\1/.test(word));
    const mayBeValid = doubled.filter(
      (word) => word.length >= game.minLength && (!game.dictionary || englishWords.has(word)),
    );
    const staying = mayBeValid.filter(
      (word) => !plainReason(board, word.replace(/(.)\1+/g, '$1'), { ...game, minLength: 1 }),
    );
    expect(staying.filter((word) => !(game.qIsQu && word.includes('QUU')))).toEqual([]);
  }
}

const courses: Record<string, CourseSettings> = {
  'a shortest word of 4 and points by formula': {
    game: { minLength: 4, points: 'length - 3', dictionary, board: { repeatedLetters } },
  },
  'any square and its own table': {
    game: {
      minLength: 1,
      points: { 1: 1, 2: 2, 3: 4, 4: 6, 5: 9, 6: 12, 7: 16, 8: 20 },
      board: { rows: 'any', columns: 'any', square: true, repeatedLetters },
    },
  },
  'no diagonals, on 4x4 or 5x5': {
    game: { minLength: 2, diagonals: false, board: { rows: [4, 5], columns: [4, 5], square: true } },
  },
  'cells that may be used again': { game: { reuseCells: true } },
  'edges that touch': { game: { wrap: true } },
  'any rectangle with the Qu tile': {
    game: { qIsQu: true, lowerCase: false, dictionary, board: { rows: 'any', columns: 'any', repeatedLetters } },
  },
};

describe.each(Object.entries(courses))('the cases for %s', (_, settings) => {
  const exercise = exerciseOf(settings);
  const { game } = exercise.course;
  let cases: Case[];
  beforeAll(() => {
    cases = casesOf(exercise);
  });

  test('are 15 to 25, and expose every mistake, try every rule and assess every skill', () => {
    expect(cases.length).toBeGreaterThanOrEqual(15);
    expect(cases.length).toBeLessThanOrEqual(25);
    expect(audit(cases)).toMatchObject({ missed: [], untested: [] });
    expect(skillJudge(cases, { weights: {} }).gaps).toEqual([]);
  });

  test("keep the course's promises and leave no verdict open", () => expectFair(cases, exercise));

  test("pass a plain right program, and fail one with the exam's rules or any one rule changed", () => {
    expect(failedBy(game, cases)).toEqual([]);
    const changes: Partial<Game>[] = [
      { ...examCourse.game, dictionary: undefined },
      { minLength: game.minLength + 1 },
      { points: 'length + 1' },
      { diagonals: !game.diagonals },
      { wrap: !game.wrap },
      { reuseCells: !game.reuseCells },
      { dictionary: game.dictionary ? undefined : dictionary },
      ...(game.minLength > 1 ? [{ minLength: game.minLength - 1 }] : []),
      ...(game.qIsQu ? [{ qIsQu: false }] : []),
    ];
    const shortLists = cases.filter(({ result }) => result.words.length < 100);
    expect(changes.filter((change) => failedBy({ ...game, ...change }, shortLists).length === 0)).toEqual([]);
  });

  test('can mend a set that misses mistakes', () => {
    const own = cases.slice(0, 3);
    expect(audit(own).missed).not.toEqual([]);
    const added = fewestCases(own, cases.slice(3), false);
    expect(added.length).toBeLessThan(cases.length - 3);
    expect(audit([...own, ...added]).missed).toEqual([]);
  });
});

test.each([1, 2, 3, 4, 5, 6])('the cases for random game %i are fair and expose every mistake', (seed) => {
  const random = seededRandom(seed);
  const anyOf = <T>(...items: T[]) => pick(items, random) as T;
  const side = () => anyOf<number | number[] | 'any'>(3, 4, 5, [3, 5], 'any');
  const exercise = exerciseOf({
    game: {
      minLength: anyOf(1, 2, 3, 4, 5),
      points: anyOf<Game['points']>('length', 'length - 3', { 1: 1 }, { 3: 1, 4: 2, 9: 300 }),
      diagonals: anyOf(true, false),
      wrap: anyOf(true, false),
      reuseCells: anyOf(true, false),
      qIsQu: anyOf(true, false),
      lowerCase: anyOf(true, false),
      board: { rows: side(), columns: side(), repeatedLetters: anyOf(true, false) },
      ...anyOf({}, { dictionary }),
    },
    report: anyOf({}, { invalid: '' }, { valid: '{word} counts\n' }, { board: '', total: '' }),
  });
  expect(whyNoMarking(exercise.course)).toEqual([]);
  const cases = casesOf(exercise, seed);
  expect(audit(cases).missed).toEqual([]);
  expect(failedBy(exercise.course.game, cases)).toEqual([]);
  expectFair(cases, exercise);
});

test("the exam's game has the same files in any wording and language", () => {
  const reworded = exerciseOf({
    report: { valid: 'Yes {word} {score}\n', invalid: '' },
    program: { language: 'java' },
  });
  const cases = casesOf(reworded);
  expect(filesOf(cases)).toEqual(filesOf(generateCases({ seed: 1, dictionary: english })));
  expect(failedBy(examCourse.game, cases)).toEqual([]);
});

test('a program that also finds every word gets few cases and short lists, which depend only on the seed', () => {
  const exercise = exerciseOf({ preset: 'computer-boggle' });
  const cases = casesOf(exercise, 1, true);
  expect(cases.length).toBeLessThanOrEqual(13);
  expect(Math.max(...cases.map(({ result }) => result.words.length))).toBeLessThan(60);
  const both: Exercise = { ...exercise, course: { ...exercise.course, task: 'both' } };
  expect(audit(cases.map((files) => caseFor(files, both)))).toMatchObject({ missed: [], unfair: [] });
  const reasons = cases.flatMap(({ result }) => result.words.flatMap((each) => (each.valid ? [] : each.reason)));
  expect(reasons).toContain('repeated');
  expect(filesOf(casesOf(exercise, 1, true))).toEqual(filesOf(cases));
  expect(filesOf(casesOf(exercise, 2, true))).not.toEqual(filesOf(cases));
});

test('a small dictionary is enough', () => {
  const words = 'AT IS CAT DOG THE AREA MAZE NOON RAIN TENT THAT TREE HOUSE LEVEL STONE GARDEN MONSTER'.split(' ');
  const exercise = exerciseOf({ game: { dictionary, lowerCase: false } }, words);
  const cases = casesOf(exercise);
  expect(skillJudge(cases, { weights: {} }).gaps).toEqual([]);
  expect(failedBy(exercise.course.game, cases, new Set(words))).toEqual([]);
  expect(failedBy({ ...exercise.course.game, diagonals: false }, cases, new Set(words))).not.toEqual([]);
});

test.each([
  ['are too short', ['AT', 'IS']],
  ['repeat a letter', ['NOON', 'LEVEL']],
  ['are too long for the board', ['ABCDEFGHIJKLMNOPR']],
])('a dictionary whose words %s is refused', (_, words) => {
  const message = /^No cases can be made: dictionary.txt has no word of 3 letters or more that fits/;
  expect(() => casesOf(exerciseOf({ game: { dictionary } }, words))).toThrow(
    expect.objectContaining({ code: 'bad-input', message: expect.stringMatching(message) }),
  );
});
