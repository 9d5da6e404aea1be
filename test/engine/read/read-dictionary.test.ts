import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDictionary } from '../../../engine/index.ts';
import { accepted, wordsOf } from '../plain.ts';

it('loads a list that is unsorted, in mixed case, with duplicates, short words and odd entries', () => {
  const read = readDictionary("zoo\r\nAardvark's\r\nCat\r\na\r\n\r\ncat \r\ncafé\r\nCATS");
  const dictionary = accepted(read);
  expect([dictionary.size, read.warnings]).toEqual([4, []]);
  const asked = ['zoo', 'CAT', 'cAts', 'a', 'ca', 'aardvark', 'aardvarks', 'caf', '', '#at', 'ca\u0114'];
  expect(asked.filter(dictionary.has)).toEqual(['zoo', 'CAT', 'cAts', 'a']);
});

it('looks up words and prefixes as a plain list does', () => {
  const word = wordsOf([...'abz'], 6);
  const property = fc.property(
    fc.array(word, { minLength: 1, maxLength: 200, size: 'max' }),
    fc.array(word),
    (words, others) => {
      const dictionary = accepted(readDictionary(words.join('\n')));
      expect(dictionary.size).toBe(new Set(words).size);
      for (const each of [...words, ...others]) {
        expect(dictionary.has(each)).toBe(words.includes(each));
        expect(dictionary.hasPrefix(each)).toBe(words.some((entry) => entry.startsWith(each)));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it.each([
  ['cat\ndog\nice cream\n', ['cat', 'dog'], ['phrases-skipped']],
  ['cat dog\nice cream\n', ['cat', 'dog', 'ice', 'cream'], ['several-words']],
  ['cat, dog;ice\n', ['cat', 'dog', 'ice'], ['several-words']],
  ['cat\ndog\nice, cream\n', ['cat', 'dog', 'ice', 'cream'], ['several-words']],
  ['"cat",12\n"dog",7\n', ['cat', 'dog'], []],
  ['# ice\ncat\n', ['cat'], ['title-skipped']],
  ['cat\ndog/S\nice/M\n', ['cat'], ['entries-skipped']],
])('reads %j as %j', (text, words, codes) => {
  const read = readDictionary(text);
  expect(['cat', 'dog', 'ice', 'cream'].filter(accepted(read).has)).toEqual(words);
  expect(read.warnings.map(({ code }) => code)).toEqual(codes);
});

it('loads an entry of any length', () => {
  expect(accepted(readDictionary('ab'.repeat(100_000))).has('ab'.repeat(100_000))).toBe(true);
});
