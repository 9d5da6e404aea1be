// Mistakes about the board's size and its Qu tile.
import { boardSizesOf, type Game } from '../../../assignment/course.ts';
import type { Board } from '../../../engine/board.ts';
import { type SolveMistake, type SolveRow, waysTo } from './solve-mistake.ts';
import type { Solving } from './solving.ts';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const qAndAnyLetter = letters.map((letter) => `Q${letter}`);

const spellingQu = (spellings: (startsWord: boolean) => readonly string[]): Partial<Solving> => ({
  spellings: (tile, startsWord) => (tile === 'QU' ? spellings(startsWord) : [tile]),
});

const quMistakes = waysTo('qu-tile', [
  ['takes the Qu tile for the letter Q alone', spellingQu(() => ['Q'])],
  ['takes the Qu tile for Q alone at the start of a word', spellingQu((startsWord) => [startsWord ? 'Q' : 'QU'])],
  ['takes the Qu tile for Q alone except at the start of a word', spellingQu((starts) => [starts ? 'QU' : 'Q'])],
  ['lets the Qu tile stand for Q alone as well as for QU', spellingQu(() => ['Q', 'QU'])],
  ['lets the Qu tile stand for Q and any letter after it', spellingQu(() => qAndAnyLetter)],
  ['takes back only one letter when its search backs out of the Qu tile', { undoesOneLetter: true }],
  ['misses a word that ends on the Qu tile', { checksQu: [] }],
  ['lets a word end after the Q of the Qu tile', { checksQu: ['Q'] }, { checksQu: ['Q', 'U'] }],
  ['counts the Qu tile as one letter', { counts: 'tiles' }],
]);

const plainQMistakes = waysTo('qu-tile', [
  ['takes the letter Q for a Qu tile', { spellings: (tile) => [tile === 'Q' ? 'QU' : tile] }],
]);

/** A program whose loops run over this many rows and columns. */
function looping(sizeOf: (rows: number, columns: number) => [rows: number, columns: number]): Partial<Solving> {
  function sees(board: Board): Board | undefined {
    const width = board[0]?.length ?? 0;
    const [rows, columns] = sizeOf(board.length, width);
    if (rows > board.length || columns > width) return undefined;
    return board.slice(0, rows).map((row) => row.slice(0, columns));
  }
  return { sees };
}

const squareOf = (side: number): [number, number] => [side, side];

const oblongRows: SolveRow[] = [
  ['swaps the numbers of rows and columns', looping((rows, columns) => [columns, rows])],
  [
    'takes every board to be square',
    looping((rows) => squareOf(rows)),
    looping((_, columns) => squareOf(columns)),
    looping((rows, columns) => squareOf(Math.min(rows, columns))),
  ],
  [
    'numbers the cells as if each row were as long as a column',
    { markOf: (row, column, rows) => row * rows + column },
    { markOf: (row, column, _rows, columns) => column * columns + row },
  ],
];

const USUAL_SIDE = 4;

function shapeMistakes(game: Game): SolveMistake[] {
  const sizes = boardSizesOf(game);
  const rows: SolveRow[] = sizes.some((size) => size.rows !== size.columns) ? [...oblongRows] : [];
  if (sizes.some((size) => size.rows !== USUAL_SIDE || size.columns !== USUAL_SIDE)) {
    rows.push(['takes every board to be 4x4', looping(() => squareOf(USUAL_SIDE))]);
  }
  return waysTo('board-shape', rows);
}

export const boardMistakes = (game: Game): SolveMistake[] => [
  ...(game.qIsQu ? quMistakes : plainQMistakes),
  ...shapeMistakes(game),
];
