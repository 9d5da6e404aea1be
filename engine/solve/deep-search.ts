import { MIN_LENGTH, scoreOf } from '../score.ts';
import { type GraphSpace, MAX_NODES } from '../trace/graph.ts';
import type { Marks, OnWord } from './board-search.ts';
import { bitCount, childOf, lowestBit, type Trie } from './trie.ts';

/** A step extends a path. In English, a board of the best letters takes about 500 a cell. */
const stepBudget = (cellCount: number): number => 1_000_000 + 2000 * cellCount;

/**
 * The solver for any board: a depth-first walk of the trie and of the graph that is in `space`. It returns undefined
 * if the steps run out.
 *
 * The letters worth trying from a node are one AND: those around it on the board, and those that continue a word.
 * The same AND, a step ahead, spares the call for a path that could go no further.
 */
export function deepSearch(
  trie: Trie,
  marks: Marks,
  space: GraphSpace,
): (cellCount: number, onWord?: OnWord) => number | undefined {
  const { letter, cell, canEnd, next, around, toward } = space;
  const used = new Uint8Array(MAX_NODES);
  const path = new Uint16Array(MAX_NODES);
  const codes = new Uint8Array(MAX_NODES);
  const cells = new Uint16Array(MAX_NODES);
  const marked = marks.of;
  let [score, steps] = [0, 0];
  let listener: OnWord | undefined;

  function found(word: number, length: number): void {
    marked[word >> 1] = marks.current;
    if (length < MIN_LENGTH) return;
    score += scoreOf(length);
    if (!listener) return;
    for (let at = 0; at < length; at++) {
      codes[at] = 64 + letter[path[at]!]!;
      cells[at] = cell[path[at]!]!;
    }
    listener(length, codes, cells);
  }

  /** Goes on from a path of `length` letters, which ends at `node` on the board and at `prefix` in the trie. */
  function extend(node: number, prefix: number, length: number): void {
    if (--steps < 0) return;
    const children = trie[prefix]!;
    const firstChild = trie[prefix + 1]!;
    used[node] = 1;
    for (let letters = children & around[node]!; letters !== 0; letters &= letters - 1) {
      const bit = letters & -letters;
      const longer = firstChild + 2 * bitCount(children & (bit - 2));
      for (let slots = toward[node * 32 + 31 - Math.clz32(bit)]!; slots !== 0; slots &= slots - 1) {
        const to = next[node * 8 + lowestBit(slots)]!;
        if (used[to] !== 0) continue;
        const mask = trie[longer]!;
        path[length] = to;
        if ((mask & canEnd[to]!) !== 0 && marked[longer >> 1] !== marks.current) found(longer, length + 1);
        if ((mask & around[to]!) !== 0) extend(to, longer, length + 1);
      }
    }
    used[node] = 0;
  }

  return (cellCount, onWord) => {
    score = 0;
    steps = stepBudget(cellCount);
    listener = onWord;
    for (let node = 0; node < cellCount; node++) {
      const prefix = childOf(trie, 0, letter[node]!);
      path[0] = node;
      if (prefix >= 0) extend(node, prefix, 1);
    }
    listener = undefined;
    return steps < 0 ? undefined : score;
  };
}
