import type { Board } from '../board.ts';
import { BY_LETTER, letterNumber } from '../letters.ts';
import { CELL_REUSED, NOT_ADJACENT, TOO_HARD, VALID, type VerdictCode } from '../verdict.ts';
import { lowestBit } from './bits.ts';
import { type Graph, graphOf, startNodesByLetter, type Touching } from './graph.ts';
import { traceHardWord } from './hard-word.ts';
import { type Budget, budgetedSearch, WALK_COST, type WordSearch } from './word-search.ts';

/** How many steps plain backtracking gets before a word counts as hard. */
const backtrackingAllowance = (nodeCount: number): number => 400 + 2 * nodeCount;

/** The search on a board of any size: a little plain backtracking, then the search for hard words. */
export function largeBoardSearch(board: Board, graph: Graph, touching: Touching, stepsPerWord: number): WordSearch {
  const { nodeCount, letter, cell, canEnd, next, slotsWith } = graph;
  const startNodes = startNodesByLetter(graph);
  // By letter: how often it is on the board.
  const letterCounts = new Int32Array(BY_LETTER);
  for (let node = 0; node < nodeCount; node++) letterCounts[letter[node]!]!++;
  const used = new Uint8Array(nodeCount);
  const allowance = backtrackingAllowance(nodeCount);
  let backwards: Graph | undefined;
  let backtrackingSteps = 0;
  let metUsedCell = false;

  /** Plain backtracking: whether the word can be finished with its letter at `at` on `node`. */
  function backtrack(node: number, text: Uint8Array, at: number, end: number, cells: Uint16Array): boolean {
    cells[at] = cell[node]!;
    if (at + 1 === end) return canEnd[node] === 1;
    backtrackingSteps--;
    if (backtrackingSteps < 0) return false;
    let found = false;
    used[node] = 1;
    for (let slots = slotsWith[node * 32 + (text[at + 1]! & 31)]!; slots !== 0 && !found; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      if (used[to]) metUsedCell = true;
      else found = backtrack(to, text, at + 1, end, cells);
    }
    used[node] = 0;
    return found;
  }

  /** The nodes with a letter that can follow any of `nodes`. It borrows `used` to list each only once. */
  function nodesAfter(nodes: readonly number[], wanted: number): number[] {
    const following: number[] = [];
    for (const node of nodes) {
      for (let slots = slotsWith[node * 32 + wanted]!; slots !== 0; slots &= slots - 1) {
        const to = next[node * 8 + lowestBit(slots)]!;
        if (!used[to]) following.push(to);
        used[to] = 1;
      }
    }
    for (const node of following) used[node] = 0;
    return following;
  }

  /** The reason to give if the word has no trace: it depends on whether cells used again would make one. */
  function reasonWithoutTrace(text: Uint8Array, start: number, end: number, budget: Budget): VerdictCode {
    let nodes = startNodes[letterNumber(text[start]!)]!;
    for (let at = start + 1; at < end && nodes.length > 0; at++) {
      budget.steps -= WALK_COST * nodes.length;
      if (budget.steps < 0) return TOO_HARD;
      nodes = nodesAfter(nodes, letterNumber(text[at]!));
    }
    return nodes.some((node) => canEnd[node]) ? CELL_REUSED : NOT_ADJACENT;
  }

  function boardHasLettersFor(word: Uint8Array): boolean {
    const left = letterCounts.slice();
    for (const each of word) {
      if (left[each] === 0) return false;
      left[each]!--;
    }
    return true;
  }

  function traceHard(text: Uint8Array, start: number, end: number, cells: Uint16Array, budget: Budget): VerdictCode {
    const reason = reasonWithoutTrace(text, start, end, budget);
    if (reason !== CELL_REUSED) return reason;
    const word = text.subarray(start, end).map(letterNumber);
    if (!boardHasLettersFor(word)) return CELL_REUSED;
    backwards ??= graphOf(board, { backwards: true, touching });
    const trace = traceHardWord(graph, backwards, word, budget);
    if (trace === 'unknown') return TOO_HARD;
    if (trace === 'none') return CELL_REUSED;
    cells.set(trace, start);
    return VALID;
  }

  function traceWord(text: Uint8Array, start: number, end: number, cells: Uint16Array, budget: Budget): VerdictCode {
    if (end - start > nodeCount) return reasonWithoutTrace(text, start, end, budget);
    backtrackingSteps = allowance;
    metUsedCell = false;
    const found = startNodes[letterNumber(text[start]!)]!.some((node) => backtrack(node, text, start, end, cells));
    budget.steps -= allowance - backtrackingSteps;
    if (found) return VALID;
    if (backtrackingSteps < 0) return traceHard(text, start, end, cells, budget);
    return metUsedCell ? reasonWithoutTrace(text, start, end, budget) : NOT_ADJACENT;
  }

  return budgetedSearch(stepsPerWord, traceWord);
}
