import { describe, expect, it } from 'vitest';
import { isOffensive } from '../../../../marking/cases/generate/offensive.ts';
import { solveCourse } from '../marked-course.ts';
import { generatedWords } from './generated.ts';

describe('a generated dictionary', () => {
  const words = generatedWords(solveCourse(), 1);

  it('is a sorted list of 20,000 to 30,000 inoffensive words in upper case', () => {
    expect(words).toEqual([...new Set(words)].sort());
    expect(words.length).toBeGreaterThan(20_000);
    expect(words.length).toBeLessThan(30_000);
    expect(words.filter((word) => !/^[A-Z]+$/.test(word) || isOffensive(word))).toEqual([]);
  });

  it('follows the seed', () => {
    expect(generatedWords(solveCourse(), 1)).toEqual(words);
    expect(generatedWords(solveCourse(), 2)).not.toEqual(words);
  });

  it.each([/^.$/, /^..$/, /^.{21,}$/, /^QU/, /.QU./, /QU$/, /Q[^U]/, /Q$/, /QU.*QU/, /^[AESQU]{6}$/])(
    'has a word like %s',
    (pattern) => expect(words.some((word) => pattern.test(word))).toBe(true),
  );

  it('starts and ends with words that fit on a board without repeated letters', () => {
    const own = generatedWords(solveCourse({ game: { minLength: 16, board: { repeatedLetters: false } } }), 1);
    for (const word of [own[0], own.at(-1)]) expect([word?.length, new Set(word).size]).toEqual([16, 16]);
  });

  it('doubles no tile where a word may come back to a cell', () => {
    const own = generatedWords(solveCourse({ game: { reuseCells: true, qIsQu: true } }), 1);
    expect(own.filter((word) => /(.)\1/.test(word.replaceAll('QU', 'Q')))).toEqual([]);
  });
});
