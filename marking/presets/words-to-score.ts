// The words.txt of a case of the preset princeton: the words that `scoreOf` is asked for.
import type { Board } from '../../engine/board.ts';
import { type Random, shuffle } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Dictionary } from '../../engine/solve/dictionary.ts';
import type { Exercise } from '../cases/case.ts';
import { isOffensive } from '../cases/generate/offensive.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Words that are too short, words of each length, words with a Q, starts of words, and words that are unknown. */
export function wordsToScore({ course, dictionary }: Exercise, board: Board, random: Random): string[] {
  if (!dictionary) throw new Error('Words cannot be scored without a dictionary.');
  const letters = shuffle(ALPHABET, random);
  const onBoard = letters.filter((letter) => board.some((row) => row.join('').includes(letter)));
  const find = (isWanted: (word: string) => boolean, tried = letters): string[] =>
    firstWord(dictionary, '', tried, isWanted);

  const longest = lastLengthToTry(course.game);
  const lengths = Array.from({ length: longest }, (_, index) => index + 1);
  const words = lengths.flatMap((length) => find((word) => word.length === length));
  const longer = find((word) => word.length > longest);
  const special = [
    ...find((word) => word.length >= course.game.minLength, onBoard),
    // A Q that is taken for one letter shows only at a length where the points go up.
    ...lengths.flatMap((length) => firstWord(dictionary, 'QU', letters, (word) => word.length === length)),
    ...firstWord(dictionary, 'Q', letters, (word) => word[1] !== 'U'),
    ...find(() => true, ALPHABET),
  ];
  const starts = words.map((word) => word.slice(0, -1));
  const unknown = shuffle(words, random).map((word, index) => {
    const letter = letters[index % letters.length];
    return index % 2 === 0 ? `${word}${letter}` : `${letter}${word.slice(1)}`;
  });
  const notWords = [...starts, ...unknown].filter((word) => word !== '' && !dictionary.has(word) && !isOffensive(word));
  return [...new Set([...words, ...longer, ...special, ...notWords])];
}

/** One more than the last length at which a table's points change. A formula's change at every length. */
function lastLengthToTry({ minLength, points }: Rules): number {
  const lengths = typeof points === 'string' ? [minLength + 5] : Object.keys(points).map(Number);
  return Math.max(minLength, ...lengths) + 1;
}

/** The first wanted word that goes on from `start`, where `letters` are the alphabet. None if there is no such word. */
function firstWord(
  dictionary: Dictionary,
  start: string,
  letters: readonly string[],
  isWanted: (word: string) => boolean,
): string[] {
  if (!dictionary.hasPrefix(start)) return [];
  if (dictionary.has(start) && isWanted(start)) return [start];
  for (const letter of letters) {
    const found = firstWord(dictionary, start + letter, letters, isWanted);
    if (found.length > 0) return found;
  }
  return [];
}
