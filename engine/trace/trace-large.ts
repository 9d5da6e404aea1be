import type { Board } from '../board.ts';
import { lowestBit } from '../solve/trie.ts';
import { CELL_REUSED, NOT_ADJACENT, TOO_HARD, VALID } from '../verdict.ts';
import { type Graph, graphOf } from './graph.ts';
import { traceHardWord } from './hard-word.ts';
import type { Search } from './tracer.ts';

/** The most steps in hand at any time. They take a few seconds. */
const STEP_BUDGET = 200_000_000;

/**
 * The search on a board of any size: a little plain backtracking, then the search for hard words. Each word adds
 * `stepsAWord` to the budget, so that a long list of easy words never runs out.
 */
export function largeBoardSearch(board: Board, graph: Graph, stepsAWord: number): Search {
  const { size, cellCount, letter, cell, canEnd, next, toward } = graph;
  const startsOf = Array.from({ length: 27 }, (): number[] => []);
  const stock = new Int32Array(27);
  for (let node = 0; node < size; node++) {
    if (node < cellCount) startsOf[letter[node]!]!.push(node);
    stock[letter[node]!]!++;
  }
  const used = new Uint8Array(size);
  const budget = { steps: STEP_BUDGET };
  let backwards: Graph | undefined;
  // For plain backtracking: its steps left, and whether a used cell ever stood in its way.
  let plainSteps = 0;
  let blocked = false;

  function extend(node: number, text: Uint8Array, at: number, end: number, cells: Uint16Array): boolean {
    cells[at] = cell[node]!;
    if (at + 1 === end) return canEnd[node] === 1;
    if (--plainSteps < 0) return false;
    let found = false;
    used[node] = 1;
    for (let slots = toward[node * 32 + (text[at + 1]! & 31)]!; slots !== 0 && !found; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      if (used[to]) blocked = true;
      else found = extend(to, text, at + 1, end, cells);
    }
    used[node] = 0;
    return found;
  }

  /** The reason to give if the word has no trace: it depends on whether cells used again would make one. */
  function walkWithReuse(text: Uint8Array, start: number, end: number): number {
    let nodes = startsOf[text[start]! & 31]!;
    for (let at = start + 1; at < end && nodes.length > 0; at++) {
      budget.steps -= 4 * nodes.length;
      if (budget.steps < 0) return TOO_HARD;
      const following: number[] = [];
      for (const node of nodes) {
        for (let slots = toward[node * 32 + (text[at]! & 31)]!; slots !== 0; slots &= slots - 1) {
          const to = next[node * 8 + lowestBit(slots)]!;
          if (!used[to]) following.push(to);
          used[to] = 1;
        }
      }
      for (const node of following) used[node] = 0;
      nodes = following;
    }
    return nodes.some((node) => canEnd[node]) ? CELL_REUSED : NOT_ADJACENT;
  }

  function traceHard(text: Uint8Array, start: number, end: number, cells: Uint16Array): number {
    const reason = walkWithReuse(text, start, end);
    if (reason !== CELL_REUSED) return reason;
    const word = text.subarray(start, end).map((code) => code & 31);
    const left = stock.slice();
    if (word.some((each) => --left[each]! < 0)) return CELL_REUSED;
    backwards ??= graphOf(board, true);
    const found = traceHardWord(graph, backwards, word, budget);
    if (found === 'unknown') return TOO_HARD;
    if (found === 'none') return CELL_REUSED;
    cells.set(found, start);
    return VALID;
  }

  function trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): number {
    if (end - start > size) return walkWithReuse(text, start, end);
    const allowance = 400 + 2 * size;
    plainSteps = allowance;
    blocked = false;
    const found = startsOf[text[start]! & 31]!.some((node) => extend(node, text, start, end, cells));
    budget.steps -= allowance - plainSteps;
    if (found) return VALID;
    if (plainSteps < 0) return traceHard(text, start, end, cells);
    return blocked ? walkWithReuse(text, start, end) : NOT_ADJACENT;
  }

  const search: Search = {
    steps: 0,
    trace(text, start, end, cells) {
      const before = Math.min(STEP_BUDGET, budget.steps + stepsAWord);
      if (before < 0) return TOO_HARD;
      budget.steps = before;
      const verdict = trace(text, start, end, cells);
      search.steps = before - budget.steps;
      return verdict;
    },
  };
  return search;
}
