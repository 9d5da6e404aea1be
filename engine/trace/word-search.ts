import { TOO_HARD, type VerdictCode } from '../verdict.ts';

/** Looks for the trace of a word whose letters are all on the board. */
export interface WordSearch {
  /** The verdict on `text` from `start` to `end`. If it is valid, the same part of `cells` has each letter's cell. */
  trace(text: Uint8Array, start: number, end: number, cells: Uint16Array): VerdictCode;
  /** How many steps the last word took. */
  steps: number;
}

/** Steps left. A search takes from it, and gives up when it goes below zero. */
export interface Budget {
  steps: number;
}

/** The most steps in hand at any time. They take a few seconds. */
const STEP_BUDGET = 200_000_000;

/** What a walk that may reuse cells pays, in steps, for each node that it goes on from. */
export const WALK_COST = 4;

type TraceWithin = (text: Uint8Array, start: number, end: number, cells: Uint16Array, budget: Budget) => VerdictCode;

/** Each word adds `stepsPerWord` to the budget, so that a long list of easy words never runs out. */
export function budgetedSearch(stepsPerWord: number, traceWithin: TraceWithin): WordSearch {
  const budget: Budget = { steps: STEP_BUDGET };
  const search: WordSearch = {
    steps: 0,
    trace(text, start, end, cells): VerdictCode {
      const inHand = Math.min(STEP_BUDGET, budget.steps + stepsPerWord);
      if (inHand < 0) return TOO_HARD;
      budget.steps = inHand;
      const verdict = traceWithin(text, start, end, cells, budget);
      search.steps = inHand - budget.steps;
      return verdict;
    },
  };
  return search;
}
