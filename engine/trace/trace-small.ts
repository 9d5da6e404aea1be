import { bitCount, lowestBit } from '../solve/trie.ts';
import { CELL_REUSED, NOT_ADJACENT, VALID } from '../verdict.ts';
import type { Graph } from './graph.ts';
import type { Search } from './tracer.ts';

/** With every tile a Qu, this many cells are 32 nodes: a set of them is one number. */
export const SMALL_BOARD = 16;

/**
 * The search on a small board, which has so few paths that it needs no budget. It narrows the nodes that each letter
 * can take, forwards and then backwards, and backtracks among those.
 */
export function smallBoardSearch({ size, cellCount, letter, cell, canEnd, degree, next }: Graph): Search {
  const neighbours = new Int32Array(size);
  const nodesOf = new Int32Array(27);
  // By position in the word.
  const allowed = new Int32Array(size);
  const path = new Uint8Array(size);
  let endings = 0;
  for (let node = 0; node < size; node++) {
    for (let slot = 0; slot < degree[node]!; slot++) neighbours[node]! |= 1 << next[node * 8 + slot]!;
    nodesOf[letter[node]!]! |= 1 << node;
    endings |= canEnd[node]! << node;
  }

  /** The nodes at which the word could end if cells could be used again. */
  function sweepForwards(text: Uint8Array, start: number, end: number): number {
    let reach = (1 << cellCount) - 1;
    let nodes = 0;
    for (let at = start; at < end; at++) {
      nodes = reach & nodesOf[text[at]! & 31]!;
      if (at - start < size) allowed[at - start] = nodes;
      reach = 0;
      for (let left = nodes; left !== 0; left &= left - 1) reach |= neighbours[lowestBit(left)]!;
      if (reach === 0 && at + 1 < end) return 0;
    }
    return nodes & endings;
  }

  /** Keeps the nodes that lead on, and takes a letter's only choice from the others. False if too few are left. */
  function sweepBackwards(length: number): boolean {
    let forced = 0;
    let all = 0;
    for (let at = length - 1; at >= 0; at--) {
      let nodes = at === length - 1 ? allowed[at]! & endings : 0;
      for (let left = at === length - 1 ? 0 : allowed[at]!; left !== 0; left &= left - 1) {
        if (neighbours[lowestBit(left)]! & allowed[at + 1]!) nodes |= left & -left;
      }
      nodes &= ~forced;
      if (nodes === 0) return false;
      if ((nodes & (nodes - 1)) === 0) forced |= nodes;
      allowed[at] = nodes;
      all |= nodes;
    }
    for (let at = 0; at < length; at++) if (allowed[at]! & (allowed[at]! - 1)) allowed[at]! &= ~forced;
    return bitCount(all) >= length;
  }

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

  const search: Search = {
    steps: 0,
    trace(text, start, end, cells) {
      const length = end - start;
      search.steps = 0;
      if (sweepForwards(text, start, end) === 0) return NOT_ADJACENT;
      if (length > size || !sweepBackwards(length) || !place(allowed[0]!, 0, length - 1, 0)) return CELL_REUSED;
      for (let at = 0; at < length; at++) cells[start + at] = cell[path[at]!]!;
      return VALID;
    },
  };
  return search;
}
