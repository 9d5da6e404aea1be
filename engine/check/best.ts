import type { Board } from '../board.ts';
import type { Read } from '../problem.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { bestFirst, type Solution, solve } from '../solve/solver.ts';
import type { Referee } from './referee.ts';
import type { Best } from './result.ts';

const MISSED_WORDS = 10;

// A run's submissions often share one board, and a large one takes long to solve.
const lastSolved = new WeakMap<Dictionary, { tiles: string; solved: Read<Solution> }>();

/** How a player's score compares with a perfect one. Undefined if the board is too hard to solve. */
export function bestOf(board: Board, dictionary: Dictionary, referee: Referee, reached: number): Best | undefined {
  const tiles = board.join('\n');
  const last = lastSolved.get(dictionary);
  const solved = last?.tiles === tiles ? last.solved : solve(board, dictionary);
  if (solved.ok && solved !== last?.solved) solved.value.words.sort(bestFirst);
  lastSolved.set(dictionary, { tiles, solved });
  if (!solved.ok) return undefined;
  const missed: Best['missed'] = [];
  for (const { word, score, cells } of solved.value.words) {
    if (!referee.hasScored(word) && missed.push({ word, score, cells: [...cells] }) === MISSED_WORDS) break;
  }
  const { score } = solved.value.totals;
  return { score, share: score === 0 ? 1 : reached / score, missed };
}
