import { isLetter, letterNumber } from '../letters.ts';
import { buildTrie } from './build-trie.ts';
import { childOf, endsWord, NO_NODE, ROOT, type Trie } from './trie.ts';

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

function nodeOf(trie: Trie, prefix: string): number {
  let node = ROOT;
  for (let at = 0; at < prefix.length && node !== NO_NODE; at++) {
    const code = prefix.charCodeAt(at);
    if (!isLetter(code)) return NO_NODE;
    node = childOf(trie, node, letterNumber(code));
  }
  return node;
}

/** The dictionary of `count` words, each followed by a zero byte. There is at least one. */
export function dictionaryOf(text: Uint8Array, count: number): Dictionary {
  const { trie, size } = buildTrie(text, count);
  return {
    size,
    trie,
    has(word): boolean {
      const node = nodeOf(trie, word);
      return node !== NO_NODE && endsWord(trie, node);
    },
    hasPrefix: (prefix) => nodeOf(trie, prefix) !== NO_NODE,
  };
}
