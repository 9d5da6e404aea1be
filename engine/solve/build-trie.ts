import { BY_LETTER } from '../letters.ts';
import { lowestBit } from '../trace/bits.ts';
import { ROOT, type Trie } from './trie.ts';

/** The room that a child for every letter takes, at two numbers each. */
const ROOM_FOR_CHILDREN = 2 * 26;

function wordStarts(text: Uint8Array, count: number): Int32Array {
  const starts = new Int32Array(count);
  for (let at = 0, word = 1; word < count; at++) {
    if (text[at] === 0) starts[word++] = at + 1;
  }
  return starts;
}

function doubled(trie: Trie): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * trie.length);
  larger.set(trie);
  return larger;
}

/**
 * Builds the trie of `count` words, each followed by a zero byte, in any order and with any repeats. `size` is how many
 * of them differ.
 *
 * It is a radix sort. Each word has a cursor, which points at its next letter in `text`. A node owns a range of the
 * cursors, one for each word below it, and deals that range out among its children. The zero byte counts as letter 0,
 * so a word that ends at a node sets bit 0 of its mask.
 */
export function buildTrie(text: Uint8Array, count: number): { trie: Trie; size: number } {
  const cursors = wordStarts(text, count);
  const dealt = new Int32Array(count);
  // By letter: first how many of the node's words go on with it, and then where in `dealt` the next of those goes.
  const piles = new Int32Array(BY_LETTER);
  // A first guess, which grows if need be.
  let trie = new Int32Array(2 + ROOM_FOR_CHILDREN + (text.length >> 1));
  let nextNode = ROOT + 2;
  let size = 0;
  // Three numbers for each node that is still to be filled in: the node, and the start and end of its range.
  const pending = [ROOT, 0, count];

  while (pending.length > 0) {
    const end = pending.pop()!;
    const start = pending.pop()!;
    const node = pending.pop()!;

    // Count the words by their next letter.
    let mask = 0;
    for (let word = start; word < end; word++) {
      const letter = text[cursors[word]!]! & 31;
      mask |= 1 << letter;
      piles[letter]!++;
    }
    if (nextNode + ROOM_FOR_CHILDREN > trie.length) trie = doubled(trie);
    trie[node] = mask;
    trie[node + 1] = nextNode;
    size += mask & 1;

    // Give each letter a child, and its part of the range.
    let pileStart = start;
    for (let left = mask; left !== 0; left &= left - 1) {
      const letter = lowestBit(left);
      const pileEnd = pileStart + piles[letter]!;
      if (letter > 0) {
        pending.push(nextNode, pileStart, pileEnd);
        nextNode += 2;
      }
      piles[letter] = pileStart;
      pileStart = pileEnd;
    }

    // Deal the cursors out, each moved on by a letter.
    for (let word = start; word < end; word++) {
      const cursor = cursors[word]!;
      const letter = text[cursor]! & 31;
      dealt[piles[letter]!++] = cursor + 1;
    }
    for (let word = start; word < end; word++) cursors[word] = dealt[word]!;
    for (let left = mask; left !== 0; left &= left - 1) piles[lowestBit(left)] = 0;
  }
  return { trie: trie.subarray(0, nextNode), size };
}
