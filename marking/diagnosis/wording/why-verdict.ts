// Why a word is valid or invalid, as a clause for the student.

import type { Course } from '../../../assignment/course.ts';
import type { Reason } from '../../../engine/index.ts';
import { upperCase } from '../../../engine/read/lines.ts';
import { plural } from '../../../engine/wording.ts';
import type { Exercise } from '../../cases/case.ts';
import { type Behaviour, rightBehaviourOf } from '../../mistakes/model/behaviour.ts';
import { allowsStep, directions } from '../../mistakes/model/steps.ts';
import type { DiagnosisId } from '../diagnosis.ts';
import { tilesIn, type WordExample } from './word-example.ts';

interface LetterStep {
  readonly from: string;
  readonly to: string;
  readonly down: number;
  readonly right: number;
}

/** Each step of a word that has a cell for every letter. */
function stepsOf({ board, cells }: WordExample): LetterStep[] {
  return cells.slice(1).map(([row, column], index) => {
    const [fromRow, fromColumn] = cells[index] ?? [0, 0];
    const from = board[fromRow]?.[fromColumn] ?? '';
    return { from, to: board[row]?.[column] ?? '', down: row - fromRow, right: column - fromColumn };
  });
}

const isDiagonal = ({ down, right }: LetterStep): boolean => Math.abs(down) === 1 && Math.abs(right) === 1;
const crossesAnEdge = ({ down, right }: LetterStep): boolean => Math.abs(down) > 1 || Math.abs(right) > 1;

/** Completes "it accepted WORD, ...". */
export function whyInvalid(example: WordExample, reason: Reason, exercise: Exercise): string {
  const { word, board } = example;
  const { game } = exercise.course;
  const wordTiles = tilesIn(word, board);
  const tiles = board.flat();
  if (reason === 'too-short') return `which has only ${plural(word.length, 'letter')}`;
  if (reason === 'not-in-dictionary') return 'which is not in the dictionary';
  if (reason === 'repeated') return 'which had scored already';
  if (reason === 'letter-not-on-board' || reason === 'not-letters') {
    const missing = wordTiles.find((tile) => !tiles.includes(tile));
    return missing === 'Q' && tiles.includes('QU')
      ? 'though the Qu tile is never a Q alone'
      : `though ${missing} is not on the board`;
  }
  const hasOneCell = (tile: string): boolean => tiles.indexOf(tile) === tiles.lastIndexOf(tile);
  if (!(game.board.repeatedLetters ? wordTiles : tiles).every(hasOneCell)) return 'which cannot be traced';
  const stepping = rightBehaviourOf(exercise);
  const gap = stepsOf(example).find(
    ({ down, right }) => !allowsStep(stepping, down, right, board.length, board[0]?.length ?? 0),
  );
  if (gap) return `though ${gap.from} and ${gap.to} ${isDiagonal(gap) ? 'meet only at a corner' : 'do not touch'}`;
  if (game.reuseCells) return `which stays in the cell of ${stepsOf(example).find(({ from, to }) => from === to)?.to}`;
  return `which uses ${wordTiles.find((tile, index) => wordTiles.indexOf(tile) < index)} twice`;
}

/** Completes "it rejected WORD, ...". `behaviour` is the program's, where the variant of its mistake is known. */
export function whyValid(
  example: WordExample,
  typed: string,
  id: DiagnosisId,
  { program }: Course,
  behaviour?: Behaviour,
): string {
  const { word, board } = example;
  const steps = stepsOf(example);
  const refused = steps.find(({ down, right }) => behaviour?.refuses?.(down, right));
  if (refused && id === 'no-diagonals' && isDiagonal(refused))
    return `where ${refused.from} and ${refused.to} touch at a corner`;
  const direction = directions.find(({ down, right }) => down === refused?.down && right === refused.right);
  if (refused && direction && id === 'missing-direction') {
    return `where the move from ${refused.from} to ${refused.to} is ${direction.name}`;
  }
  const across = steps.find(crossesAnEdge);
  if (across && id === 'no-wrapping') return `where ${across.from} and ${across.to} touch across an edge`;
  if (id === 'refuses-reuse') return 'which comes back to a cell, as the rules allow';
  if (id === 'qu-tile') return 'which has the Qu tile';
  if (id === 'board-shape') return `which can be traced on a board of ${board.length}x${board[0]?.length}`;
  if (id === 'min-length') return `though ${plural(word.length, 'letter')} ${word.length === 1 ? 'is' : 'are'} enough`;
  if (id === 'state-leak') return 'which shares a cell with an earlier word';
  if (id === 'letter-case') {
    const compared = behaviour?.wordCase(typed) ?? typed;
    const hasFiles = program.input === 'files';
    if (compared === upperCase(typed))
      return `which has a lower-case letter ${hasFiles ? `in ${program.boardFile}` : 'on the board'}`;
    return `written "${typed}" in ${hasFiles ? program.wordsFile : 'the list'}`;
  }
  return 'which can be traced';
}
