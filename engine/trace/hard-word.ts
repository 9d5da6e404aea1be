// The search for words that plain backtracking cannot settle: long words on boards of few letters.

import { lowestBit } from '../solve/trie.ts';
import type { Graph } from './graph.ts';
import { type Budget, narrow } from './narrow.ts';

/** The cell of each letter; or that there is no trace; or that the steps ran out first. */
export type Found = Uint16Array | 'none' | 'unknown';

/** What remembering a state costs, in steps. It bounds the memory as well as the time. */
const STATE_COST = 100;

/** A search that can be run again with more steps, and then skips the states that it has ruled out. */
function searchFor(graph: Graph, word: Uint8Array, allowed: Uint8Array): (budget: Budget) => Found {
  const { size, letter, cell, degree, next, toward } = graph;
  const failed = new Set<string>();
  const cells = new Uint16Array(word.length);
  const used = new Uint8Array(size);
  // The state as text: the used nodes, sixteen a character, and then the current node.
  const state = new Array<number>((size >> 4) + 2).fill(0);
  // How many of each letter are still to be placed, and the last position that each node could take.
  const needed = new Int16Array(27);
  const missing = new Int16Array(27);
  const latest = new Int16Array(size).fill(-1);
  for (let index = 0; index < allowed.length; index++) if (allowed[index]) latest[index % size] = index / size;
  for (const each of word) needed[each]!++;
  const queue = new Uint16Array(size);
  const seen = new Int32Array(size);
  let flood = 0;
  let budget: Budget;

  /** Whether the letters after position `at` are all still within reach of a node. */
  function canReachRest(from: number, at: number): boolean {
    let short = word.length - 1 - at;
    missing.set(needed);
    seen[from] = ++flood;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail && short > 0; head++) {
      const node = queue[head]!;
      budget.steps -= 8;
      for (let slot = 0; slot < degree[node]!; slot++) {
        const to = next[node * 8 + slot]!;
        if (seen[to] === flood || used[to] || latest[to]! <= at) continue;
        seen[to] = flood;
        queue[tail++] = to;
        if (missing[letter[to]!]!-- > 0) short--;
      }
    }
    return short <= 0;
  }

  function freeAround(node: number, at: number): number {
    let free = 0;
    for (let slot = 0; slot < degree[node]!; slot++) {
      const to = next[node * 8 + slot]!;
      if (!used[to] && latest[to]! > at) free++;
    }
    return free;
  }

  /** The nodes for position `at`, the most hemmed in first, since a path that leaves those behind seldom gets back. */
  function choicesAfter(node: number, at: number): number[] {
    const choices: number[] = [];
    for (let slots = toward[node * 32 + word[at]!]!; slots !== 0; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      if (!used[to] && allowed[at * size + to]) choices.push((freeAround(to, at) << 16) | to);
    }
    return choices.sort((a, b) => a - b);
  }

  function place(node: number, at: number): boolean {
    cells[at] = cell[node]!;
    if (at === word.length - 1) return true;
    budget.steps -= STATE_COST + 2 * state.length;
    if (budget.steps < 0) return false;
    used[node] = 1;
    needed[word[at]!]!--;
    state[node >> 4]! ^= 1 << (node & 15);
    state[state.length - 1] = node;
    const key = String.fromCharCode(...state);
    let found = false;
    if (!failed.has(key) && canReachRest(node, at)) {
      const choices = choicesAfter(node, at + 1);
      for (let index = 0; index < choices.length && !found; index++) found = place(choices[index]! & 0xffff, at + 1);
      if (!found && budget.steps >= 0) failed.add(key);
    }
    state[node >> 4]! ^= 1 << (node & 15);
    needed[word[at]!]!++;
    used[node] = 0;
    return found;
  }

  return (given) => {
    budget = given;
    for (let node = 0; node < size; node++) if (allowed[node] && place(node, 0)) return cells;
    return budget.steps < 0 ? 'unknown' : 'none';
  };
}

/** Traces a word of letters 1 to 26. It is often far easier from one end, so the two ends take ever longer turns. */
export function traceHardWord(forwards: Graph, backwards: Graph, word: Uint8Array, budget: Budget): Found {
  const searches: ((budget: Budget) => Found)[] = [];
  for (let turn = 0; budget.steps >= 0; turn++) {
    const side = turn % 2;
    if (turn < 2) {
      const [graph, letters] = side === 0 ? [forwards, word] : [backwards, word.slice().reverse()];
      const allowed = narrow(graph, letters, budget);
      if (!allowed) return budget.steps < 0 ? 'unknown' : 'none';
      searches.push(searchFor(graph, letters, allowed));
    }
    const steps = Math.min(budget.steps, 4 * STATE_COST * word.length * 2 ** (turn >> 1));
    const share = { steps };
    const found = searches[side]!(share);
    budget.steps -= steps - share.steps;
    if (found !== 'unknown') return side === 1 && found !== 'none' ? found.reverse() : found;
  }
  return 'unknown';
}
