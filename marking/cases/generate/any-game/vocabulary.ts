import type { Random } from '../../../../engine/index.ts';
import { dictionaryOf } from '../../../../engine/solve/dictionary.ts';
import type { Trie } from '../../../../engine/solve/trie.ts';
import { quAsOneTile } from '../../../mistakes/model/behaviour.ts';
import { groupBy } from '../../../names.ts';
import { LONGEST_WORD } from '../../board-sizes.ts';
import { pick } from '../pick.ts';

/** The words that cases are made from. Each is held as its tiles, so the Qu tile is one Q. They may be offensive. */
export interface Vocabulary {
  /** The words of exactly this many tiles. */
  trieOf(tiles: number): Trie | undefined;
  /** Spelt in full, and without the Qu tile. */
  randomWord(length: number, random: Random): string | undefined;
}

function trieOfWords(words: readonly string[]): Trie {
  return dictionaryOf(new TextEncoder().encode(`${words.join('\0')}\0`), words.length).trie;
}

/** A word is left out if it has a QU that only looks like a tile, or a Q that the Qu tile cannot spell. */
export function vocabularyOf(words: Iterable<string>, qIsQu: boolean): Vocabulary {
  const leftOut = qIsQu ? /Q(?!U)/ : /QU/;
  const usable = [...words].filter((word) => word.length <= LONGEST_WORD && !leftOut.test(word));
  const byLength = groupBy(qIsQu ? usable.map(quAsOneTile) : usable, (tiles) => tiles.length);
  const tries = new Map<number, Trie>();
  return {
    trieOf(tiles) {
      const ofLength = byLength.get(tiles);
      if (ofLength && !tries.has(tiles)) tries.set(tiles, trieOfWords(ofLength));
      return tries.get(tiles);
    },
    randomWord(length, random) {
      const word = pick(byLength.get(length) ?? [], random);
      return qIsQu && word?.includes('Q') ? undefined : word;
    },
  };
}
