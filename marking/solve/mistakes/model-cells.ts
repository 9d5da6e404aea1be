// A board as a program that finds words sees it.
import type { Board } from '../../../engine/board.ts';
import { directions } from '../../mistakes/model/steps.ts';
import type { Solving } from './solving.ts';

export interface ModelCell {
  readonly tile: string;
  readonly row: number;
  readonly column: number;
  /** The place of its mark. */
  readonly mark: number;
  readonly firstSpellings: readonly string[];
  readonly laterSpellings: readonly string[];
  /** The cells that the program moves on to. */
  neighbours: readonly ModelCell[];
}

const stepsAndStaying = [...directions, { down: 0, right: 0 }];

const firstOfEachTile = (cells: readonly ModelCell[]): ModelCell[] =>
  cells.filter((cell) => cells.find(({ tile }) => tile === cell.tile) === cell);

/** The cells in which the program starts a word, in reading order. */
export function startingCells(solving: Solving, board: Board): ModelCell[] {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const grid = board.map((tiles, row) =>
    tiles.map(
      (tile, column): ModelCell => ({
        tile,
        row,
        column,
        mark: solving.markOf(row, column, rows, columns),
        firstSpellings: solving.spellings(tile, true),
        laterSpellings: solving.spellings(tile, false),
        neighbours: [],
      }),
    ),
  );

  const steps = stepsAndStaying.filter(({ down, right }) => solving.takesStep(down, right));
  const mayStay = solving.takesStep(0, 0);
  const cells = grid.flat();
  for (const cell of cells) {
    const neighbours: ModelCell[] = [];
    for (const { down, right } of steps) {
      const [row, column] = solving.lands(cell.row + down, cell.column + right, rows, columns);
      const next = row < 0 || column < 0 ? undefined : grid[row]?.[column];
      if (!next || neighbours.includes(next) || (next === cell && !mayStay)) continue;
      if (solving.movesTo(row, column, rows, columns)) neighbours.push(next);
    }
    cell.neighbours = solving.triesOnlyFirst === 'neighbour' ? firstOfEachTile(neighbours) : neighbours;
  }
  const starts = cells.filter(({ row, column }) => solving.startsAt(row, column, rows, columns));
  return solving.triesOnlyFirst === 'start' ? firstOfEachTile(starts) : starts;
}
