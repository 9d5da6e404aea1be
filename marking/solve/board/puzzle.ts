import type { Game } from '../../../assignment/course.ts';
import type { Board, Cell } from '../../../engine/board.ts';
import type { Case } from '../../cases/case.ts';
import { longestWalk, type Moves, movesOn, pathOf, stepsOf, withStaying } from './paths.ts';

export interface DueWord {
  readonly word: string;
  readonly score: number;
  readonly cells: readonly Cell[];
  /** Its place among the report's words. */
  readonly index: number;
}

/** A case of finding words, with what marking asks of it again and again. */
export interface Puzzle {
  readonly testCase: Case;
  readonly game: Game;
  readonly board: Board;
  readonly rows: number;
  readonly columns: number;
  /** The words that must be found. */
  readonly due: ReadonlyMap<string, DueWord>;
  /** Under `both`, the words that the list scores. */
  readonly listed: ReadonlySet<string>;
  readonly moves: Moves;
  /** The moves of a program that marks no cell as used. */
  readonly unmarkedMoves: Moves;
  readonly letters: ReadonlySet<string>;
  isWord(word: string): boolean;
}

export function puzzleOf(testCase: Case): Puzzle {
  const { course, dictionary } = testCase.exercise;
  const { game } = course;
  const { board, words } = testCase.result;
  const moves = movesOn(board, stepsOf(game), game.wrap);
  const due = words.flatMap((each, index) => (each.valid ? { ...each, index } : []));
  const isWord = (word: string): boolean => dictionary?.has(word) ?? false;
  const isValid = (word: string): boolean =>
    word.length >= game.minLength && isWord(word) && pathOf(word, moves, game.reuseCells) !== undefined;
  return {
    testCase,
    game,
    board,
    rows: board.length,
    columns: board[0]?.length ?? 0,
    due: new Map(due.map((each) => [each.word, each])),
    listed: new Set(course.task === 'both' ? testCase.words.toUpperCase().split(/\s+/).filter(isValid) : []),
    moves,
    unmarkedMoves: game.reuseCells ? moves : withStaying(moves),
    letters: new Set(moves.tiles.join('')),
    isWord,
  };
}

export const hasLettersOf = ({ letters }: Puzzle, word: string): boolean =>
  [...word].every((letter) => letters.has(letter));

/** Why a word should not have been printed. `listed`: the list has already scored it. */
export type Flaw = 'repeated' | 'not-in-dictionary' | 'too-short' | 'off-board' | 'gap' | 'listed' | 'cell-reused';

/** The first thing that is wrong with a word that is not due. */
export function flawOf(puzzle: Puzzle, word: string): Flaw {
  if (!puzzle.isWord(word)) return 'not-in-dictionary';
  if (word.length < puzzle.game.minLength) return 'too-short';
  if (!hasLettersOf(puzzle, word)) return 'off-board';
  if (longestWalk(word, puzzle.unmarkedMoves).letters < word.length) return 'gap';
  return puzzle.listed.has(word) ? 'listed' : 'cell-reused';
}
