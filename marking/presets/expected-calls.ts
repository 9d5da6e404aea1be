import type { Board } from '../../engine/board.ts';
import type { WordList } from '../../engine/read/word-list.ts';
import type { Exercise } from '../cases/case.ts';

/** A driver's line about one call of the student's class starts with this, and may be anywhere in the output. */
export const CALL_PREFIX = '> ';

export function expectedCalls(_exercise: Exercise, _board: Board, _words: WordList): string {
  throw new Error('This preset cannot be marked yet.');
}
