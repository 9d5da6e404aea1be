import { lowestBit } from '../solve/trie.ts';
import type { Graph } from './graph.ts';

/** Steps left. A search takes from it, and gives up when it goes below zero. */
export interface Budget {
  steps: number;
}

/**
 * Which nodes each letter of a word could take: 1 at position * size + node. A node stays only if it has a neighbour
 * for the letter before and for the letter after, and is not the one choice of another letter. Undefined if some letter
 * is left with none, or if the budget runs out.
 */
export function narrow(graph: Graph, word: Uint8Array, budget: Budget): Uint8Array | undefined {
  const { size, cellCount, letter, canEnd, next, toward } = graph;
  const last = word.length - 1;
  if (budget.steps < size * word.length) budget.steps = -1;
  if (budget.steps < 0) return undefined;
  const allowed = new Uint8Array(size * word.length);
  const owner = new Int16Array(size).fill(-1);
  const isFree = (node: number, at: number): boolean => owner[node] === -1 || owner[node] === at;

  for (let changed = true; changed; ) {
    changed = false;
    budget.steps -= 4 * allowed.length;
    if (budget.steps < 0) return undefined;
    allowed.fill(0);
    for (let node = 0; node < cellCount; node++) if (letter[node] === word[0] && isFree(node, 0)) allowed[node] = 1;
    for (let at = 0; at < last; at++) {
      for (let node = 0; node < size; node++) {
        if (!allowed[at * size + node]) continue;
        for (let slots = toward[node * 32 + word[at + 1]!]!; slots !== 0; slots &= slots - 1) {
          const to = next[node * 8 + lowestBit(slots)]!;
          if (isFree(to, at + 1)) allowed[(at + 1) * size + to] = 1;
        }
      }
    }
    for (let at = last; at >= 0; at--) {
      let [choices, choice] = [0, 0];
      for (let node = 0; node < size; node++) {
        if (!allowed[at * size + node]) continue;
        let leads = at === last ? canEnd[node]! : 0;
        for (let slots = at === last ? 0 : toward[node * 32 + word[at + 1]!]!; slots && !leads; slots &= slots - 1) {
          leads = allowed[(at + 1) * size + next[node * 8 + lowestBit(slots)]!]!;
        }
        if (leads && isFree(node, at)) {
          choices++;
          choice = node;
        } else allowed[at * size + node] = 0;
      }
      if (choices === 0) return undefined;
      if (choices === 1 && owner[choice] === -1) {
        owner[choice] = at;
        changed = true;
      }
    }
  }
  return allowed;
}
