import { BY_LETTER } from '../letters.ts';
import { CELL_REUSED, NOT_ADJACENT, VALID, type VerdictCode } from '../verdict.ts';
import { bitCount, lowestBit } from './bits.ts';
import type { Graph } from './graph.ts';
import type { WordSearch } from './word-search.ts';

/** With every tile a Qu, this many cells are 32 nodes: a set of them is one number. */
export const MAX_SMALL_BOARD_CELLS = 16;

const hasSeveral = (nodes: number): boolean => (nodes & (nodes - 1)) !== 0;

/**
 * The search on a small board, which has so few paths that it needs no budget. It narrows the nodes that each letter
 * can take, forwards and then backwards, and backtracks among those.
 */
export function smallBoardSearch({ nodeCount, cellCount, letter, cell, canEnd, degree, next }: Graph): WordSearch {
  // Sets of nodes: those that can follow each node, those with each letter, and where a word can start and end.
  const neighbours = new Int32Array(nodeCount);
  const nodesWithLetter = new Int32Array(BY_LETTER);
  const startNodes = (1 << cellCount) - 1;
  let endNodes = 0;
  for (let node = 0; node < nodeCount; node++) {
    for (let slot = 0; slot < degree[node]!; slot++) neighbours[node]! |= 1 << next[node * 8 + slot]!;
    nodesWithLetter[letter[node]!]! |= 1 << node;
    endNodes |= canEnd[node]! << node;
  }
  // By position in the word: the set of nodes that it can take, and the one that it has taken.
  const allowed = new Int32Array(nodeCount);
  const path = new Uint8Array(nodeCount);

  /** Allows the nodes that can be reached from the word's start. False if even reusing cells makes no trace. */
  function sweepForwards(text: Uint8Array, start: number, end: number): boolean {
    let withinReach = startNodes;
    let nodes = 0;
    for (let at = start; at < end; at++) {
      nodes = withinReach & nodesWithLetter[text[at]! & 31]!;
      if (nodes === 0) return false;
      if (at - start < nodeCount) allowed[at - start] = nodes;
      withinReach = 0;
      for (let left = nodes; left !== 0; left &= left - 1) withinReach |= neighbours[lowestBit(left)]!;
    }
    return (nodes & endNodes) !== 0;
  }

  /** Those of `nodes` that one of `targets` can follow. */
  function leadingTo(nodes: number, targets: number): number {
    let leading = 0;
    for (let left = nodes; left !== 0; left &= left - 1) {
      if (neighbours[lowestBit(left)]! & targets) leading |= left & -left;
    }
    return leading;
  }

  /** Keeps the nodes that lead on, and takes a letter's only choice from the others. False if too few are left. */
  function sweepBackwards(length: number): boolean {
    let claimed = 0;
    let usable = 0;
    for (let at = length - 1; at >= 0; at--) {
      const leading = at === length - 1 ? allowed[at]! & endNodes : leadingTo(allowed[at]!, allowed[at + 1]!);
      const nodes = leading & ~claimed;
      if (nodes === 0) return false;
      if (!hasSeveral(nodes)) claimed |= nodes;
      allowed[at] = nodes;
      usable |= nodes;
    }
    for (let at = 0; at < length; at++) {
      if (hasSeveral(allowed[at]!)) allowed[at]! &= ~claimed;
    }
    return bitCount(usable) >= length;
  }

  /** Whether the word can be finished with its letter at position `at` on one of `choices`. */
  function place(choices: number, at: number, last: number, used: number): boolean {
    search.steps++;
    for (let left = choices; left !== 0; left &= left - 1) {
      const node = lowestBit(left);
      path[at] = node;
      if (at === last) return true;
      const onward = neighbours[node]! & allowed[at + 1]! & ~used;
      if (onward !== 0 && place(onward, at + 1, last, used | (1 << node))) return true;
    }
    return false;
  }

  const search: WordSearch = {
    steps: 0,
    trace(text, start, end, cells): VerdictCode {
      const length = end - start;
      search.steps = 0;
      if (!sweepForwards(text, start, end)) return NOT_ADJACENT;
      if (length > nodeCount) return CELL_REUSED;
      if (!sweepBackwards(length)) return CELL_REUSED;
      if (!place(allowed[0]!, 0, length - 1, 0)) return CELL_REUSED;
      for (let at = 0; at < length; at++) cells[start + at] = cell[path[at]!]!;
      return VALID;
    },
  };
  return search;
}
