// Words that English lacks, and that cases need.
import { type Random, shuffle } from '../../../engine/random.ts';
import { range } from '../../cases/exam-board.ts';
import { pick } from '../../cases/generate/pick.ts';
import { alphabet } from '../../cases/generate/shape.ts';

const VOWELS = [...'AEIOY'];
const CONSONANTS = alphabet.filter((letter) => !`${VOWELS.join('')}QU`.includes(letter));

/** A word with no Q that fits on so many cells. If it is longer than that, it goes back and forth over its letters. */
export function madeUpWord(length: number, cells: number, random: Random, start = ''): string {
  const vowels = shuffle(VOWELS, random);
  const mixed = shuffle(CONSONANTS, random).flatMap((letter, index) => [letter, ...vowels.slice(index, index + 1)]);
  const letters = [...new Set([...start, ...mixed, 'U'])].slice(0, cells);
  const thereAndBack = [...letters, ...letters.slice(1, -1).reverse()];
  return Array.from({ length }, (_, index) => thereAndBack[index % thereAndBack.length]).join('');
}

/** QU is twice as likely as a bare Q. */
const FEW_TILES = ['A', 'A', 'E', 'E', 'S', 'S', 'U', 'QU', 'QU', 'Q'];
const WORDS_PER_LENGTH = 120;
const LENGTHS = 6;

/** Words for boards of the letters A, E, S, Q and U. Some short ones are left out, so that wrong paths spell no word. */
export function wordsOfFewLetters(minLength: number, random: Random): string[] {
  return range(Math.max(1, minLength - 2), minLength + LENGTHS).flatMap((tiles) => {
    const count = Math.min(WORDS_PER_LENGTH, 3 ** tiles);
    return Array.from({ length: count }, () => Array.from({ length: tiles }, () => pick(FEW_TILES, random)).join(''));
  });
}

const WORDS_PER_KIND = 4;

/** Words with QU or a bare Q at the start, in the middle and at the end, of the lengths given. */
export function wordsWithQ(lengths: readonly number[], cells: number, random: Random): string[] {
  const words: string[] = [];
  for (const length of lengths) {
    for (const q of ['QU', 'Q'].filter((each) => each.length <= length)) {
      for (let count = 0; count < WORDS_PER_KIND; count++) {
        const rest = madeUpWord(length - q.length, Math.max(1, cells - 1), random);
        words.push(q + rest, rest + q, rest.slice(0, 2) + q + rest.slice(2));
      }
    }
  }
  return words;
}
