import type { Random } from '../../../engine/index.ts';
import { isOffensive } from './offensive.ts';
import { pick } from './pick.ts';
import { type Arrangement, type Path, spell } from './shape.ts';

/** The English words from which an exam is made, in upper case. */
export interface EnglishWords {
  /** Whether the path spells one that is not offensive. */
  hasWordAlong(arrangement: Arrangement, path: Path): boolean;
  /** It may be offensive. Undefined if no word has this length. */
  randomWord(length: number, random: Random): string | undefined;
}

// One exam asks about millions of paths, and few of them even start like a word. So words are filed under their
// first letters, packed into a number with five bits for each, and most paths are ruled out without making a string.
const lettersInKey = 4;
const firstPlaces: Path = [0, 1, 2, 3];

function keyOf(letters: Arrangement | string, path: Path): number {
  let key = 0;
  for (let index = 0; index < lettersInKey && index < path.length; index++) {
    const letter = letters[path[index] ?? 0];
    if (letter) key = (key << 5) | (letter.charCodeAt(0) & 0b11111);
  }
  return key;
}

function fileUnder(groups: Map<number, string[]>, key: number, word: string): void {
  const group = groups.get(key);
  if (group) group.push(word);
  else groups.set(key, [word]);
}

export const wordsOnLines = (text: string): string[] => text.toUpperCase().match(/^[A-Z]+$/gm) ?? [];

/** `dictionary` has one word per line. */
export function englishWordsIn(dictionary: string): EnglishWords {
  const byStart = new Map<number, string[]>();
  const byLength = new Map<number, string[]>();
  for (const word of wordsOnLines(dictionary)) {
    fileUnder(byStart, keyOf(word, firstPlaces), word);
    fileUnder(byLength, word.length, word);
  }
  return {
    hasWordAlong(arrangement, path) {
      const candidates = byStart.get(keyOf(arrangement, path));
      if (!candidates) return false;
      const word = spell(arrangement, path);
      return candidates.includes(word) && !isOffensive(word);
    },
    randomWord: (length, random) => pick(byLength.get(length) ?? [], random),
  };
}
