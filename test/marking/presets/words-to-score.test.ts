import { expect, it } from 'vitest';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { readDictionary, seededRandom } from '../../../engine/index.ts';
import { wordsToScore } from '../../../marking/presets/words-to-score.ts';

const WORDS = 'ABACUS AT CAT CATS TEACH QUIET QATS TEACHER TEACHERS CATHEDRAL CATHEDRALS'.split(' ');
const exercise = { course: resolveCourse({ preset: 'princeton' }), dictionary: readDictionary(WORDS.join('\n')).value };

it.each([1, 2, 3])('asks for a word of each length and kind, each once (seed %i)', (seed) => {
  const asked = wordsToScore(exercise, [['C', 'A', 'T']], seededRandom(seed));
  const [known, unknown] = [true, false].map((isKnown) => asked.filter((word) => WORDS.includes(word) === isKnown));
  const isPrefix = (start: string) => WORDS.some((word) => word.startsWith(start));

  expect(new Set(known.map((word) => word.length))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9, 10]));
  expect(known).toEqual(expect.arrayContaining(['ABACUS', 'QUIET', 'QATS']));
  expect(new Set(unknown.filter((word) => word.length >= 3).map(isPrefix))).toEqual(new Set([true, false]));
  expect(new Set(asked).size).toBe(asked.length);
});
