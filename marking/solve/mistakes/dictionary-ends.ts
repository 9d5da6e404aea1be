import { capitalCode } from '../../../engine/letters.ts';
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import { childOf, ROOT, type Trie, wordsMadeOf } from '../../../engine/solve/trie.ts';
import { highestBit } from '../../../engine/trace/bits.ts';

/** The set of the letters A to Z, as the trie writes it. */
const EVERY_LETTER = 2 ** 27 - 2;

/** Whether a longer word starts with the node's letters. */
export const isContinued = (trie: Trie, node: number): boolean => ((trie[node] ?? 0) & EVERY_LETTER) !== 0;

/** In alphabetical order. */
export const everyWordOf = ({ trie }: Dictionary): Iterable<string> => wordsMadeOf(trie, EVERY_LETTER);

/** The first and last words in alphabetical order, which is the order of nearly every dictionary's file. */
export function endsOf(dictionary: Dictionary): { readonly first: string; readonly last: string } {
  const { trie } = dictionary;
  const [first = ''] = everyWordOf(dictionary);
  let last = '';
  let node = ROOT;
  while (isContinued(trie, node)) {
    const letter = highestBit(trie[node] ?? 0);
    last += String.fromCharCode(capitalCode(letter));
    node = childOf(trie, node, letter);
  }
  return { first, last };
}
