import { letterNumber } from '../letters.ts';
import { NOT_ADJACENT, TOO_HARD, VALID, type VerdictCode } from '../verdict.ts';
import { lowestBit } from './bits.ts';
import { type Graph, startNodesByLetter } from './graph.ts';
import { type Budget, budgetedSearch, WALK_COST, type WordSearch } from './word-search.ts';

/** The most states that a word may have, at a bit each. It allows 131,072 letters on the largest board. */
const MAX_STATES = 2 ** 30;

const NO_NODE = -1;

/**
 * The search on any board where a word may come back to a cell. What can follow a letter then depends only on its
 * position and its node, so each such state is tried once. It does not recurse, since a word may be of any length.
 */
export function reusingSearch(graph: Graph, stepsPerWord: number): WordSearch {
  const { nodeCount, cell, canEnd, next, slotsWith } = graph;
  const startNodes = startNodesByLetter(graph);
  // A bit for each state, at position * nodeCount + node.
  let tried = new Uint8Array(0);

  function forgetStates(count: number): void {
    const byteCount = (count >> 3) + 1;
    if (byteCount > tried.length) tried = new Uint8Array(byteCount);
    else tried.fill(0, 0, byteCount);
  }

  /** A node with a letter that follows `node`, and has not been tried at this position. It now counts as tried. */
  function takeNodeAfter(node: number, letter: number, position: number): number {
    for (let slots = slotsWith[node * 32 + letter]!; slots !== 0; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      const state = position * nodeCount + to;
      if (tried[state >> 3]! & (1 << (state & 7))) continue;
      tried[state >> 3]! |= 1 << (state & 7);
      return to;
    }
    return NO_NODE;
  }

  /** Whether the word can be finished from the node at `path[start]`. If so, `path` has each letter's node. */
  function finish(text: Uint8Array, start: number, end: number, path: Uint16Array, budget: Budget): boolean {
    for (let at = start; at >= start && budget.steps >= 0; ) {
      const isLast = at + 1 === end;
      if (isLast && canEnd[path[at]!]) return true;
      const to = isLast ? NO_NODE : takeNodeAfter(path[at]!, letterNumber(text[at + 1]!), at + 1 - start);
      if (to === NO_NODE) {
        budget.steps -= WALK_COST;
        at--;
      } else {
        at++;
        path[at] = to;
      }
    }
    return false;
  }

  return budgetedSearch(stepsPerWord, (text, start, end, cells, budget): VerdictCode => {
    const stateCount = (end - start) * nodeCount;
    if (stateCount > MAX_STATES) return TOO_HARD;
    forgetStates(stateCount);
    for (const first of startNodes[letterNumber(text[start]!)]!) {
      cells[start] = first;
      if (!finish(text, start, end, cells, budget)) continue;
      for (let at = start; at < end; at++) cells[at] = cell[cells[at]!]!;
      return VALID;
    }
    return budget.steps < 0 ? TOO_HARD : NOT_ADJACENT;
  });
}
