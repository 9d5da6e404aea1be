import { expect, it } from 'vitest';
import { check, cleanWordsText, readBoard, readWords } from '../../../engine/index.ts';
import { accepted } from '../plain.ts';

const wordsIn = (text: string) => check(readBoard('AB'), readWords(text)).result().words;

it.each([
  ['laP\nIs\n', []],
  ['laP\nIs', []],
  ['laP\r\nIs\r\n', []],
  ['laP\rIs\r', []],
  ['\ufeff\n \tlaP\u00a0\n\n\u200bIs  \n\n\x1a', []],
  ['Words:\nlaP\nIs', ['title-skipped']],
  ['# one, two\nlaP\nIs', ['title-skipped']],
  ...[' ', '\t', ',', '; '].map((between): [string, string[]] => [`laP${between}Is`, ['several-words']]),
  ['"laP","Is"', ['several-words']],
  ['"laP Is"', ['several-words']],
  ["“laP”\n'Is'", ['marks-dropped', 'marks-dropped']],
  ['laP,,\n,,\nIs', ['marks-dropped']],
])('reads %j as the clean list, with the warnings %j', (text, codes) => {
  expect(cleanWordsText(text)).toBe('laP\nIs\n');
  expect(readWords(text).warnings.map(({ code }) => code)).toEqual(codes);
});

it('keeps the line of each word', () => {
  expect(wordsIn('a\r\n\r\nb c\rd\n\ne').map(({ line }) => line)).toEqual([1, 3, 3, 4, 6]);
  expect(wordsIn('a\n\nb\n').map(({ line }) => line)).toEqual([1, 3]);
});

it.each([
  ["don't", "DON'T"],
  ["'tis", "'TIS"],
  ['café', 'CAFé'],
  ['straße', 'STRAßE'],
  ['b4', 'B4'],
  ['#late', '#LATE'],
  ['a\x1b[2Jb', 'A\ufffd[2JB'],
])('takes %j as an invalid word, with a warning that names the line', (written, word) => {
  expect(wordsIn(`cat\n${written}`)[1]).toEqual({ word, line: 2, valid: false, score: 0, reason: 'not-letters' });
  expect(readWords(`cat\n${written}`).warnings).toMatchObject([{ line: 2, code: 'not-letters' }]);
});

it('sums up many warnings of one kind', () => {
  const { warnings } = readWords('b4\n'.repeat(2000));
  expect(warnings.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(warnings[5]?.message).toContain('1,995 more');
});

it.each(['\n', '\r\n', ' '])('takes 500,000 words split by %j, and no more', (between) => {
  expect(accepted(readWords(`a${between}`.repeat(500_000))).count).toBe(500_000);
  expect(readWords(`a${between}`.repeat(500_001))).toMatchObject({ errors: [{ code: 'too-many-words' }] });
});
