import { isLetter } from '../read/lines.ts';
import { buildTrie, childOf, type Trie } from './trie.ts';

/** A set of words of the letters A to Z. Look-up ignores letter case. */
export interface Dictionary {
  /** How many different words there are, those of one or two letters included. */
  readonly size: number;
  has(word: string): boolean;
  /** Whether any word starts with these letters, or is them. */
  hasPrefix(prefix: string): boolean;
  /** @internal */
  readonly trie: Trie;
}

/** The dictionary of `count` words, each followed by a zero byte. */
export function dictionaryOf(text: Uint8Array, count: number): Dictionary {
  const { trie, size } = buildTrie(text, count);

  function maskAfter(letters: string): number {
    let node = 0;
    for (let at = 0; at < letters.length && node >= 0; at++) {
      const code = letters.charCodeAt(at);
      node = isLetter(code) ? childOf(trie, node, code & 31) : -1;
    }
    return node < 0 ? 0 : trie[node]!;
  }

  return { size, trie, has: (word) => (maskAfter(word) & 1) === 1, hasPrefix: (prefix) => maskAfter(prefix) !== 0 };
}
