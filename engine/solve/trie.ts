import { capitalCode, letterNumber } from '../letters.ts';
import { bitCount, highestBit } from '../trace/bits.ts';

/**
 * A trie in one array. A node is two numbers, and is known by the index of the first.
 *
 *   trie[node]      its mask. Bit 0: a word ends here. Bits 1 to 26: there is a child for A to Z.
 *   trie[node + 1]  its first child. The others follow it in alphabetical order.
 */
export type Trie = Int32Array;

export const ROOT = 0;
export const NO_NODE = -1;

export const endsWord = (trie: Trie, node: number): boolean => (trie[node]! & 1) === 1;

/** The child for a letter's number, or NO_NODE. */
export function childOf(trie: Trie, node: number, letter: number): number {
  const mask = trie[node]!;
  const bit = 1 << letter;
  if ((mask & bit) === 0) return NO_NODE;
  // `bit - 2` is the set of all earlier letters, without bit 0.
  const earlierChildren = bitCount(mask & (bit - 2));
  return trie[node + 1]! + 2 * earlierChildren;
}

/** The node of the word from `start` to `end`, which is all letters. NO_NODE if it is no word. */
export function wordNode(trie: Trie, text: Uint8Array, start: number, end: number): number {
  let node = ROOT;
  for (let at = start; at < end; at++) {
    node = childOf(trie, node, letterNumber(text[at]!));
    if (node === NO_NODE) return NO_NODE;
  }
  return endsWord(trie, node) ? node : NO_NODE;
}

/** Every word that uses only a set of letters, in alphabetical order. */
export function* wordsMadeOf(trie: Trie, letters: number): Generator<string> {
  const stack = [{ prefix: '', node: ROOT }];
  while (stack.length > 0) {
    const { prefix, node } = stack.pop()!;
    if (endsWord(trie, node)) yield prefix;
    // The last letter is stacked first, so that the first comes off first.
    let left = trie[node]! & letters;
    while (left !== 0) {
      const letter = highestBit(left);
      left ^= 1 << letter;
      stack.push({ prefix: prefix + String.fromCharCode(capitalCode(letter)), node: childOf(trie, node, letter) });
    }
  }
}
