import { examCourse, type Game } from '../../assignment/course.ts';
import { pointsFor } from '../../engine/rules.ts';
import { LONGEST_WORD } from './board-sizes.ts';
import { range } from './exam-board.ts';

/** Two tables that give every word the same points are one table, however they are written. */
function inFull(game: Game): string {
  const { minLength, diagonals, wrap, reuseCells, qIsQu, lowerCase, dictionary, board } = game;
  const points = range(1, LONGEST_WORD).map((length) => pointsFor(length, game));
  const boards = [board.rows, board.columns, board.repeatedLetters];
  return JSON.stringify([minLength, points, diagonals, wrap, reuseCells, qIsQu, lowerCase, dictionary, boards]);
}

const exams = inFull(examCourse.game);

export const isExamGame = (game: Game): boolean => inFull(game) === exams;
