import { lowestBit } from './bits.ts';
import type { Graph } from './graph.ts';
import type { Budget } from './word-search.ts';

/** What one round costs, in steps, for each node at each position. */
const ROUND_COST = 4;

const UNCLAIMED = -1;

/**
 * Which nodes each letter of a word could take: 1 at position * nodeCount + node. A node stays only if it has a
 * neighbour for the letter before and for the letter after, and is not the one choice of another letter. Undefined if
 * some letter is left with none, or if the budget runs out.
 */
export function narrow(graph: Graph, word: Uint8Array, budget: Budget): Uint8Array | undefined {
  const { nodeCount, cellCount, letter, canEnd, next, slotsWith } = graph;
  const last = word.length - 1;
  if (budget.steps < nodeCount * word.length) {
    // The table alone would be larger than the budget, so it is not even made.
    budget.steps = -1;
    return undefined;
  }
  const allowed = new Uint8Array(nodeCount * word.length);
  // By node: the position whose one choice it is.
  const claimedBy = new Int16Array(nodeCount).fill(UNCLAIMED);
  const isFree = (node: number, at: number): boolean => claimedBy[node] === UNCLAIMED || claimedBy[node] === at;

  /** Allows, at each position, the free nodes that can be reached from the word's start. */
  function sweepForwards(): void {
    allowed.fill(0);
    for (let node = 0; node < cellCount; node++) {
      if (letter[node] === word[0] && isFree(node, 0)) allowed[node] = 1;
    }
    for (let at = 0; at < last; at++) {
      for (let node = 0; node < nodeCount; node++) {
        if (!allowed[at * nodeCount + node]) continue;
        for (let slots = slotsWith[node * 32 + word[at + 1]!]!; slots !== 0; slots &= slots - 1) {
          const to = next[node * 8 + lowestBit(slots)]!;
          if (isFree(to, at + 1)) allowed[(at + 1) * nodeCount + to] = 1;
        }
      }
    }
  }

  function leadsOn(node: number, at: number): boolean {
    if (at === last) return canEnd[node] === 1;
    for (let slots = slotsWith[node * 32 + word[at + 1]!]!; slots !== 0; slots &= slots - 1) {
      const to = next[node * 8 + lowestBit(slots)]!;
      if (allowed[(at + 1) * nodeCount + to]) return true;
    }
    return false;
  }

  /** Drops the nodes that do not lead to the word's end, and lets each position claim its one choice. */
  function sweepBackwards(): 'impossible' | 'claimed-more' | 'settled' {
    let claimedMore = false;
    for (let at = last; at >= 0; at--) {
      let choiceCount = 0;
      let choice = 0;
      for (let node = 0; node < nodeCount; node++) {
        if (!allowed[at * nodeCount + node]) continue;
        if (leadsOn(node, at) && isFree(node, at)) {
          choiceCount++;
          choice = node;
        } else {
          allowed[at * nodeCount + node] = 0;
        }
      }
      if (choiceCount === 0) return 'impossible';
      if (choiceCount === 1 && claimedBy[choice] === UNCLAIMED) {
        claimedBy[choice] = at;
        claimedMore = true;
      }
    }
    return claimedMore ? 'claimed-more' : 'settled';
  }

  while (true) {
    budget.steps -= ROUND_COST * allowed.length;
    if (budget.steps < 0) return undefined;
    sweepForwards();
    const progress = sweepBackwards();
    if (progress === 'impossible') return undefined;
    if (progress === 'settled') return allowed;
  }
}
