// The search for words that plain backtracking cannot settle: long words on boards of few letters.

import { BY_LETTER } from '../letters.ts';
import { lowestBit } from './bits.ts';
import type { Graph } from './graph.ts';
import { narrow } from './narrow.ts';
import type { Budget } from './word-search.ts';

/** The cell of each letter; or that there is no trace; or that the steps ran out first. */
export type HardTrace = Uint16Array | 'none' | 'unknown';

/** A search that can be run again with more steps, and then skips the states that it has ruled out. */
type ResumableSearch = (budget: Budget) => HardTrace;

/** What remembering a state costs, in steps. It bounds the memory as well as the time. */
const STATE_COST = 100;
/** What a flood pays for each node that it spreads from. */
const FLOOD_COST = 8;
/** What a search's first turn may take for each letter of the word. */
const FIRST_TURN_STEPS = 4 * STATE_COST;

const withoutTrace = (budget: Budget): HardTrace => (budget.steps < 0 ? 'unknown' : 'none');

/** By node: the last position in the word that `allowed` lets it take, or -1. */
function lastPositions(allowed: Uint8Array, nodeCount: number): Int16Array {
  const positions = new Int16Array(nodeCount).fill(-1);
  for (let index = 0; index < allowed.length; index++) {
    if (allowed[index]) positions[index % nodeCount] = Math.floor(index / nodeCount);
  }
  return positions;
}

/** Backtracks among the nodes that `narrow` allowed. */
function resumableSearch(graph: Graph, word: Uint8Array, allowed: Uint8Array): ResumableSearch {
  const { nodeCount, letter, cell, degree, next, slotsWith } = graph;
  const lastPosition = lastPositions(allowed, nodeCount);
  const cells = new Uint16Array(word.length);
  const used = new Uint8Array(nodeCount);
  let budget: Budget;

  // A state is the set of used nodes, sixteen in each number, and then the current node. As characters, it is a key.
  const state = new Array<number>((nodeCount >> 4) + 2).fill(0);
  const failedStates = new Set<string>();

  // By letter: how many are still to be placed, and how many of those the current flood has yet to find.
  const unplaced = new Int16Array(BY_LETTER);
  const unfound = new Int16Array(BY_LETTER);
  for (const each of word) unplaced[each]!++;

  // Floods are numbered, so that `floodedBy` never needs clearing.
  const queue = new Uint16Array(nodeCount);
  const floodedBy = new Int32Array(nodeCount);
  let flood = 0;

  /** Floods the free nodes from a node, to see whether the letters after position `at` are all still within reach. */
  function canReachRest(from: number, at: number): boolean {
    let unfoundCount = word.length - 1 - at;
    unfound.set(unplaced);
    flood++;
    floodedBy[from] = flood;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail && unfoundCount > 0; head++) {
      const node = queue[head]!;
      budget.steps -= FLOOD_COST;
      for (let slot = 0; slot < degree[node]!; slot++) {
        const to = next[node * 8 + slot]!;
        if (floodedBy[to] === flood || used[to] || lastPosition[to]! <= at) continue;
        floodedBy[to] = flood;
        queue[tail++] = to;
        if (unfound[letter[to]!]! > 0) {
          unfound[letter[to]!]!--;
          unfoundCount--;
        }
      }
    }
    return unfoundCount <= 0;
  }

  function countFreeNeighbours(node: number, at: number): number {
    let count = 0;
    for (let slot = 0; slot < degree[node]!; slot++) {
      const to = next[node * 8 + slot]!;
      if (!used[to] && lastPosition[to]! > at) count++;
    }
    return count;
  }

  /**
   * Tries the nodes that can follow `node` at position `at`. The most hemmed in go first, since a path that leaves
   * those behind seldom gets back. To sort as plain numbers, a choice has its node in the low 16 bits.
   */
  function placeAfter(node: number, at: number): boolean {
    const choices: number[] = [];
    for (let slots = slotsWith[node * 32 + word[at]!]!; slots !== 0; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      if (!used[to] && allowed[at * nodeCount + to]) choices.push((countFreeNeighbours(to, at) << 16) | to);
    }
    choices.sort((a, b) => a - b);
    for (let index = 0; index < choices.length; index++) {
      if (place(choices[index]! & 0xffff, at)) return true;
    }
    return false;
  }

  function toggleInState(node: number): void {
    state[node >> 4]! ^= 1 << (node & 15);
  }

  /** Whether the word can be finished with its letter at position `at` on `node`. */
  function place(node: number, at: number): boolean {
    cells[at] = cell[node]!;
    if (at === word.length - 1) return true;
    budget.steps -= STATE_COST + 2 * state.length;
    if (budget.steps < 0) return false;

    used[node] = 1;
    unplaced[word[at]!]!--;
    toggleInState(node);
    state[state.length - 1] = node;
    const key = String.fromCharCode(...state);
    let found = false;
    if (!failedStates.has(key) && canReachRest(node, at)) {
      found = placeAfter(node, at + 1);
      if (!found && budget.steps >= 0) failedStates.add(key);
    }
    toggleInState(node);
    unplaced[word[at]!]!++;
    used[node] = 0;
    return found;
  }

  return (turn) => {
    budget = turn;
    for (let node = 0; node < nodeCount; node++) {
      if (allowed[node] && place(node, 0)) return cells;
    }
    return withoutTrace(budget);
  };
}

/**
 * Traces a word, given as its letters' numbers. It is often far easier from one end, so the two ends take turns,
 * which double in length with each round.
 */
export function traceHardWord(forwards: Graph, backwards: Graph, word: Uint8Array, budget: Budget): HardTrace {
  const ends: { graph: Graph; letters: Uint8Array; search?: ResumableSearch }[] = [
    { graph: forwards, letters: word },
    { graph: backwards, letters: word.slice().reverse() },
  ];
  for (let turnSteps = FIRST_TURN_STEPS * word.length; ; turnSteps *= 2) {
    for (const end of ends) {
      if (budget.steps < 0) return 'unknown';
      if (!end.search) {
        const allowed = narrow(end.graph, end.letters, budget);
        if (!allowed) return withoutTrace(budget);
        end.search = resumableSearch(end.graph, end.letters, allowed);
      }
      const granted = Math.min(budget.steps, turnSteps);
      const turn = { steps: granted };
      const trace = end.search(turn);
      budget.steps -= granted - turn.steps;
      if (trace === 'unknown') continue;
      if (trace === 'none') return trace;
      return end.graph === backwards ? trace.reverse() : trace;
    }
  }
}
