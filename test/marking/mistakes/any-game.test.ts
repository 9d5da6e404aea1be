import { expect, test } from 'vitest';
import type { CourseSettings } from '../../../assignment/course-schema.ts';
import { audit } from '../../../marking/cases/audit/audit.ts';
import { modelReport } from '../../../marking/cases/audit/model-report.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { prepareCase } from '../../../marking/cases/prepared-case.ts';
import { mistakesOf } from '../../../marking/mistakes/known-mistakes.ts';
import { behaviourWith } from '../../../marking/mistakes/mistake.ts';
import { predict } from '../../../marking/mistakes/model/predict.ts';
import { exerciseOf } from '../cases/other-games.ts';

type GameSettings = CourseSettings['game'];

const dictionaryWords = ['ABC', 'ABCD', 'QUA', 'AQUA'];
const anySize = { rows: 'any', columns: 'any', repeatedLetters: true } as const;
const asLines = (text: string) => `${text.replaceAll(' ', '\n')}\n`;

function prepared(settings: CourseSettings, rows: string, words: string) {
  const files = { name: 'case', board: asLines(rows), words: asLines(words) };
  return prepareCase(caseOf(files, exerciseOf(settings, dictionaryWords)));
}

const square = 'ABCD EFGH IJKL MNOP';
const large = 'ABCDEF GHIJKL MNOPRS ZZZZZZ ZZZZZZ ZZTUVW';

test.each<[string, GameSettings, string, string, string]>([
  ['moves diagonally, which the rules forbid', { diagonals: false }, square, 'ABC AFK AKP', 'ABC AFK'],
  ['never steps across an edge of the board', { wrap: true }, square, 'ABC CDA EAM', 'ABC'],
  [
    'steps across the bottom and right edges, but not the top and left',
    { wrap: true },
    square,
    'CDA ADC IMA EAM',
    'CDA IMA',
  ],
  ['does not let a word come back to a cell', { reuseCells: true }, square, 'ABC ABA AAB', 'ABC'],
  ['accepts words of three or four letters', { minLength: 5 }, square, 'AB ABC ABCDH', 'ABC ABCDH'],
  ['does not look words up in the dictionary', { dictionary: 'd.txt' }, square, 'ABC EFG ABC AKP', 'ABC EFG'],
  ['scores a word again when the list repeats it', { dictionary: 'd.txt' }, square, 'ABC EFG ABC', 'ABC ABC'],
  ['takes the Qu tile for a plain Q', { qIsQu: true }, 'AQBC DEFG HIJK LMNO', 'AQUB AQB', 'AQB'],
  ['counts the Qu tile as one letter', { qIsQu: true }, 'AQBC DEFG HIJK LMNO', 'QUA AQUB', 'AQUB'],
  ['takes every board to be 4x4', { board: anySize }, large, 'ABC DEF TUV', 'ABC'],
  ['takes the board to be square', { board: anySize }, 'ABCD EFGH', 'ABF BCD', 'ABF'],
  ['leaves cells marked as used after a valid word', { board: anySize }, large, 'TUV ABC UVW DEF', 'TUV ABC DEF'],
])('a program that %s accepts what it should', (does, game, rows, words, acceptedWords) => {
  const { exercise, input, modelled } = prepared({ game }, rows, words);
  const mistakes = mistakesOf(exercise).knownMistakes.filter((mistake) => mistake.does === does);
  const { verdicts } = predict(behaviourWith(mistakes.slice(0, 1), exercise), input);
  expect([modelled, mistakes.length > 0]).toEqual([true, true]);
  expect(verdicts.flatMap(({ word, valid }) => (valid ? word : [])).join(' ')).toBe(acceptedWords);
});

test.each<[CourseSettings, string[]]>([
  [{}, ['takes-diagonals', 'no-wrapping', 'refuses-reuse', 'ignores-dictionary', 'qu-tile', 'board-shape']],
  [{ game: { diagonals: false } }, ['no-diagonals']],
  [{ game: { wrap: true } }, ['wraps-around']],
  [{ game: { reuseCells: true } }, ['state-leak']],
  [{ game: { lowerCase: false } }, ['letter-case']],
  [{ game: { board: { rows: 2, columns: 2 } } }, ['loose-adjacency', 'wraps-around']],
  [{ report: { valid: '{word}\n', total: '' } }, ['scoring', 'total']],
])('under %j, nobody can make the mistakes %j', (settings, impossible) => {
  const ids = mistakesOf(exerciseOf(settings)).knownMistakes.map(({ id }) => id);
  expect(ids).toContain('missing-direction');
  expect(ids.filter((id) => impossible.includes(id))).toEqual([]);
});

test("a model prints in the course's wording, and may use the exam's points", () => {
  const report = { board: '{board}\n', valid: '+ {word} {score}\n', invalid: '', total: '= {total}\n' };
  const testCase = prepared({ game: { points: 'length', qIsQu: true }, report }, 'aq BC', 'AQUBC AQB');
  const usualTable = mistakesOf(testCase.exercise).knownMistakes.filter(({ does }) => does.includes('usual table'));
  expect(modelReport(behaviourWith(usualTable, testCase.exercise), testCase)).toBe('A QU\nB C\n+ AQUBC 2\n= 2\n');
});

test('a mistake that the report does not show is missed', () => {
  const skipsLastWord = (settings: CourseSettings) =>
    audit([prepared(settings, square, 'ABC AKP')]).missed.some(({ variants }) =>
      variants.includes('skips the last word'),
    );
  expect(skipsLastWord({})).toBe(false);
  expect(skipsLastWord({ report: { invalid: '' } })).toBe(true);
});

test("a case is unfair by its own course's promises", () => {
  const codes = (game: GameSettings) => audit([prepared({ game }, 'ABA DEF', 'abe')]).unfair.map(({ code }) => code);
  expect(codes({ board: anySize })).toEqual([]);
  expect(codes({ board: anySize, lowerCase: false })).toEqual(['lower-case']);
  expect(codes({ board: { rows: 2, columns: 3 } })).toEqual(['repeated-letters']);
});
