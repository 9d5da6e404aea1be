import { capitalCode } from '../letters.ts';
import { examRulebook, type Rulebook } from '../rulebook.ts';
import { bitCount, lowestBit } from '../trace/bits.ts';
import { graphArrays, graphOf, MAX_NODES } from '../trace/graph.ts';
import type { BoardSearch, FoundStamps, OnWord } from './board-search.ts';
import { childOf, NO_NODE, ROOT, type Trie } from './trie.ts';

/** A step extends a path. In English, a board of the best letters takes about 500 for each cell. */
const stepBudget = (cellCount: number): number => 1_000_000 + 2000 * cellCount;

/** The longest path that is walked. Each letter is a call, and the stack has room for this many. */
const MAX_PATH = 2048;

/**
 * The solver for any board: a depth-first walk of the board's graph and the trie together. It gives up if the steps
 * run out.
 *
 * The letters worth trying from a node are one AND: those around it on the board, and those that continue a word.
 * The same AND, a step ahead, spares the call for a path that could go no further.
 */
export function deepSearch(trie: Trie, stamps: FoundStamps): BoardSearch {
  const arrays = graphArrays(MAX_NODES);
  const { letter, cell, canEnd, next, nextLetters, slotsWith } = arrays;
  const used = new Uint8Array(MAX_NODES);
  const path = new Uint16Array(MAX_PATH);
  const codes = new Uint8Array(MAX_PATH);
  const cells = new Uint16Array(MAX_PATH);
  const stampOf = stamps.byWord;
  let rules: Rulebook = examRulebook;
  // What `used` holds for a node on the path. It is 0 where a word may come back to a cell.
  let inUse = 1;
  let score = 0;
  let stepsLeft = 0;
  let listener: OnWord | undefined;

  /** Takes the first `length` nodes of `path` as the word whose node in the trie is `word`. */
  function addWord(word: number, length: number): void {
    stampOf[word >> 1] = stamps.current;
    if (length < rules.minLength) return;
    score += rules.scoreOf(length);
    if (!listener) return;
    for (let at = 0; at < length; at++) {
      codes[at] = capitalCode(letter[path[at]!]!);
      cells[at] = cell[path[at]!]!;
    }
    listener(length, codes, cells);
  }

  /** Goes on from a path of `length` letters, which ends at `node` on the board and at `prefix` in the trie. */
  function extend(node: number, prefix: number, length: number): void {
    if (length === MAX_PATH) stepsLeft = 0;
    if (--stepsLeft < 0) return;
    const children = trie[prefix]!;
    const firstChild = trie[prefix + 1]!;
    used[node] = inUse;
    for (let letters = children & nextLetters[node]!; letters !== 0; letters &= letters - 1) {
      // `childOf` and `lowestBit`, written out to share the letter's bit.
      const bit = letters & -letters;
      const longer = firstChild + 2 * bitCount(children & (bit - 2));
      const nextLetter = 31 - Math.clz32(bit);
      for (let slots = slotsWith[node * 32 + nextLetter]!; slots !== 0; slots &= slots - 1) {
        const to = next[node * 8 + lowestBit(slots)]!;
        if (used[to] !== 0) continue;
        const mask = trie[longer]!;
        path[length] = to;
        // Bit 0 of the mask says that a word ends here.
        if ((mask & canEnd[to]!) !== 0 && stampOf[longer >> 1] !== stamps.current) addWord(longer, length + 1);
        if ((mask & nextLetters[to]!) !== 0) extend(to, longer, length + 1);
      }
    }
    used[node] = 0;
  }

  return (board, rulebook, onWord) => {
    const { cellCount } = graphOf(board, { touching: rulebook, reuse: arrays });
    rules = rulebook;
    inUse = rulebook.reuseCells ? 0 : 1;
    score = 0;
    stepsLeft = stepBudget(cellCount);
    listener = onWord;
    for (let node = 0; node < cellCount; node++) {
      const prefix = childOf(trie, ROOT, letter[node]!);
      if (prefix === NO_NODE) continue;
      path[0] = node;
      if ((trie[prefix]! & canEnd[node]!) !== 0 && stampOf[prefix >> 1] !== stamps.current) addWord(prefix, 1);
      extend(node, prefix, 1);
    }
    listener = undefined;
    return stepsLeft < 0 ? undefined : score;
  };
}
