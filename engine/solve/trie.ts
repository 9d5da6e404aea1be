/**
 * A trie in one array. A node is two numbers, and is known by the index of the first; the root is 0.
 *
 *   trie[node]      bit 0: a word ends here; bits 1 to 26: there is a child for A to Z
 *   trie[node + 1]  the first child; the others follow it in alphabetical order
 *
 * A letter is its character code & 31, which is 1 to 26 in either case.
 */
export type Trie = Int32Array;

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The child for a letter, or -1. */
export function childOf(trie: Trie, node: number, letter: number): number {
  const bit = 1 << letter;
  return trie[node]! & bit ? trie[node + 1]! + 2 * bitCount(trie[node]! & (bit - 2)) : -1;
}

/** The node at which the word from `start` to `end`, which is all letters, ends; -1 if it is no word. */
export function wordNode(trie: Trie, text: Uint8Array, start: number, end: number): number {
  let node = 0;
  for (let at = start; at < end && node >= 0; at++) node = childOf(trie, node, text[at]! & 31);
  return node >= 0 && trie[node]! & 1 ? node : -1;
}

/** Every word that uses only the letters in a mask, in alphabetical order. */
export function* wordsOf(trie: Trie, letters: number): Generator<string> {
  const pending: [string, number][] = [['', 0]];
  for (let top = pending.pop(); top; top = pending.pop()) {
    const [word, node] = top;
    if (trie[node]! & 1) yield word;
    for (let left = trie[node]! & letters & ~1; left !== 0; ) {
      const letter = 31 - Math.clz32(left);
      left ^= 1 << letter;
      pending.push([word + String.fromCharCode(64 + letter), childOf(trie, node, letter)]);
    }
  }
}

function startsOf(text: Uint8Array, count: number): Int32Array {
  const starts = new Int32Array(count);
  for (let at = 0, word = 1; word < count; at++) if (text[at] === 0) starts[word++] = at + 1;
  return starts;
}

/**
 * Builds the trie of `count` words, each followed by a zero byte, in any order and with any repeats. It is a radix
 * sort: a node owns a range of `cursors`, one for each word below it, and deals that range out among its children.
 */
export function buildTrie(text: Uint8Array, count: number): { trie: Trie; size: number } {
  const cursors = startsOf(text, count);
  const dealt = new Int32Array(count);
  const places = new Int32Array(27);
  let trie = new Int32Array(64 + (text.length >> 1));
  let [length, size] = [2, 0];
  const pending = [0, 0, count];
  while (pending.length > 0) {
    const end = pending.pop()!;
    const start = pending.pop()!;
    const node = pending.pop()!;
    let mask = 0;
    for (let word = start; word < end; word++) {
      const letter = text[cursors[word]!]! & 31;
      mask |= 1 << letter;
      places[letter]!++;
    }
    if (length + 52 > trie.length) {
      const larger = new Int32Array(2 * trie.length);
      larger.set(trie);
      trie = larger;
    }
    trie[node] = mask;
    trie[node + 1] = length;
    size += mask & 1;
    for (let left = mask, place = start; left !== 0; left &= left - 1) {
      const letter = lowestBit(left);
      const after = place + places[letter]!;
      if (letter > 0) {
        pending.push(length, place, after);
        length += 2;
      }
      places[letter] = place;
      place = after;
    }
    for (let word = start; word < end; word++) dealt[places[text[cursors[word]!]! & 31]!++] = cursors[word]! + 1;
    for (let word = start; word < end; word++) cursors[word] = dealt[word]!;
    for (let left = mask; left !== 0; left &= left - 1) places[lowestBit(left)] = 0;
  }
  return { trie: trie.subarray(0, length), size };
}
