import type { Board } from '../board.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { bestFirst, type Solution, solve } from '../solve/solver.ts';
import type { Referee } from './referee.ts';
import type { Best } from './result.ts';

const MAX_MISSED_WORDS = 10;

// A run's submissions often share one board, and a large one takes long to solve.
const lastSolved = new WeakMap<Dictionary, { tiles: string; rules: Rulebook; solution: Solution | undefined }>();

/** A board's words, the best first. Undefined if the board is too hard to solve. */
function sortedSolution(board: Board, dictionary: Dictionary, rules: Rulebook): Solution | undefined {
  const tiles = board.join('\n');
  const last = lastSolved.get(dictionary);
  if (last?.tiles === tiles && last.rules === rules) return last.solution;

  const solved = solve(board, dictionary, { rules });
  const solution = solved.ok ? solved.value : undefined;
  solution?.words.sort(bestFirst);
  lastSolved.set(dictionary, { tiles, rules, solution });
  return solution;
}

function missedWords(solution: Solution, referee: Referee): Best['missed'] {
  const missed: Best['missed'] = [];
  for (const { word, score, cells } of solution.words) {
    if (referee.hasScored(word)) continue;
    missed.push({ word, score, cells: [...cells] });
    if (missed.length === MAX_MISSED_WORDS) break;
  }
  return missed;
}

/** Compares the score that a player reached with a perfect one. Undefined if the board is too hard to solve. */
export function bestOf(board: Board, dictionary: Dictionary, referee: Referee, reached: number): Best | undefined {
  const solution = sortedSolution(board, dictionary, referee.rules);
  if (!solution) return undefined;
  const { score } = solution.totals;
  const share = score === 0 ? 1 : reached / score;
  return { score, share, missed: missedWords(solution, referee) };
}
