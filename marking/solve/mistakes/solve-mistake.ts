import type { Rules } from '../../../engine/rules.ts';
import { rightSolving, type Solving } from './solving.ts';

export const solveMistakeIds = [
  'qu-tile',
  'board-shape',
  'no-diagonals',
  'takes-diagonals',
  'missing-direction',
  'missing-edge',
  'wraps-around',
  'no-wrapping',
  'reuses-cells',
  'refuses-reuse',
  'no-backtracking',
  'min-length',
  'long-word',
  'ignores-dictionary',
  'dead-end',
  'prefix-word',
  'lost-word',
  'repeats-words',
] as const;
export type SolveMistakeId = (typeof solveMistakeIds)[number];

/** One way to list the wrong words. Several variants may share a sentence. */
export interface SolveMistake {
  readonly id: SolveMistakeId;
  /** Completes "Your program ...". */
  readonly does: string;
  readonly change: Partial<Solving>;
}

/** A sentence, and then each of the changes that it describes. */
export type SolveRow = [does: string, ...changes: Partial<Solving>[]];

export function waysTo(id: SolveMistakeId, rows: readonly SolveRow[]): SolveMistake[] {
  return rows.flatMap(([does, ...changes]) => changes.map((change) => ({ id, does, change })));
}

/** Two mistakes cannot both change the same choice. */
export const canBeCombined = (a: SolveMistake, b: SolveMistake): boolean =>
  Object.keys(a.change).every((choice) => !(choice in b.change));

/** How a program behaves if it makes these mistakes and no others. */
export function solvingWith(rules: Rules, mistakes: readonly SolveMistake[]): Solving {
  return Object.assign(rightSolving(rules), ...mistakes.map(({ change }) => change));
}
