// A board with its right answer, and whether a mistake would change that answer.
import type { Board } from '../../../engine/board.ts';
import type { Case } from '../../cases/case.ts';
import type { Listing } from '../mistakes/model-solver.ts';
import type { SolveMistake } from '../mistakes/solve-mistake.ts';
import { listedWith } from '../mistakes/solve-mistakes.ts';

export interface SolvedBoard {
  readonly board: Board;
  readonly words: ReadonlySet<string>;
  listedWith(mistake: SolveMistake): Listing;
}

export const solvedBoardOf = (testCase: Case): SolvedBoard => ({
  board: testCase.result.board,
  words: new Set(testCase.result.words.map(({ word }) => word)),
  listedWith: (mistake) => listedWith([mistake], testCase),
});

export function exposes(solved: SolvedBoard, mistake: SolveMistake): boolean {
  const { words, ending } = solved.listedWith(mistake);
  if (words.some((word) => !solved.words.has(word))) return true;
  return ending !== 'gave-up' && words.length !== solved.words.size;
}
