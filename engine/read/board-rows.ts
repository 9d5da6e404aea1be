// From the lines of a board file to rows of tiles, in the letter case they were written in.

import { MAX_SIDE } from '../limits.ts';
import type { Problems } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import type { Line } from './lines.ts';

export type Row = readonly string[];

interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** What a board on one line can be when no size is stated. */
const USUAL_SIZES: readonly Size[] = [4, 5, 6].map((side) => ({ rows: side, columns: side }));

/** `4 4`, `4x4` or `4`: rows, then columns. */
const SIZE_LINE = /^(\d{1,4})(?:(?: ?[x\u00d7] ?| )(\d{1,4}))?$/i;

/** Ways to cut letters into tiles: every QU is a tile, or else only those that are spelt `Qu`. */
const TILE_PATTERNS = [/qu|./gisu, /Qu|./gsu];

export const isTile = (text: string): boolean => /^([A-Za-z]|[Qq][Uu])$/.test(text);

/** A line's tiles. In an unsplit line, QU is one tile only if that makes the line `width` long. */
export function tilesOf(pieces: readonly string[], width?: number): Row {
  if (pieces.length > 1) return pieces;
  const unsplit = pieces[0]!;
  const letters = [...unsplit];
  if (width === undefined || letters.length <= width) return letters;
  const readings = TILE_PATTERNS.map((pattern) => unsplit.match(pattern)!);
  return readings.find((tiles) => tiles.length === width) ?? letters;
}

const fitsWidth = (pieces: readonly string[], width: number): boolean => tilesOf(pieces, width).length === width;

function statedSize(line: Line): Size | undefined {
  const match = SIZE_LINE.exec(line.pieces.join(' '));
  if (!match) return undefined;
  const [, rows, columns] = match;
  return { rows: Number(rows), columns: Number(columns ?? rows) };
}

/** The width that the most lines can have, so that an error blames the odd one. A square wins a tie. */
function likeliestWidth(lines: readonly Line[]): number {
  const squareWidth = lines.length;
  const lengths = new Set(lines.map((line) => tilesOf(line.pieces).length));
  if (lengths.size === 1 && lengths.has(squareWidth)) return squareWidth;
  const widths = [squareWidth, ...lengths];
  const linesFitting = widths.map((width) => lines.filter((line) => fitsWidth(line.pieces, width)).length);
  return widths[linesFitting.indexOf(Math.max(...linesFitting))]!;
}

function widthOf(lines: readonly Line[], stated: Size | undefined): number {
  if (stated && lines.every((line) => fitsWidth(line.pieces, stated.columns))) return stated.columns;
  return likeliestWidth(lines);
}

/** The pieces of each row, if one line's pieces make a whole board of this size. */
function cutIntoRows(pieces: readonly string[], { rows, columns }: Size): (readonly string[])[] | undefined {
  const eachPieceIsARow = pieces.length === rows && pieces.every((piece) => fitsWidth([piece], columns));
  if (eachPieceIsARow) return pieces.map((piece) => [piece]);
  const tiles = tilesOf(pieces, rows * columns);
  if (tiles.length !== rows * columns) return undefined;
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

/** A whole board on one line becomes a line for each row. A line that makes no such board is a single row. */
function unfold(line: Line, stated: Size | undefined): Line[] {
  for (const size of stated ? [stated] : USUAL_SIZES) {
    const rows = cutIntoRows(line.pieces, size);
    if (rows) return rows.map((pieces) => ({ ...line, pieces }));
  }
  return [line];
}

function readRow(line: Line, width: number, isFirstLine: boolean, errors: Problems): Row {
  const tiles = tilesOf(line.pieces, width);
  const bad = tiles.findIndex((tile) => !isTile(tile));
  if (bad >= 0) {
    const hint = isFirstLine ? ' If this line is a title, start it with #.' : '';
    const message = `Cell ${bad + 1} is ${quote(tiles[bad]!)}. A cell is A to Z, or Qu.${hint}`;
    errors.add('bad-cell', line.number, () => message);
  } else if (tiles.length !== width) {
    const mayHoldQuTiles = tiles.length > width && /qu.*qu/i.test(line.text);
    const hint = mayHoldQuTiles ? ' Put spaces between cells to mark Qu.' : '';
    const message = `This row has ${plural(tiles.length, 'cell')}, but the board is ${width} wide.${hint}`;
    errors.add('ragged-row', line.number, () => message);
  }
  return tiles;
}

function addTooLarge(errors: Problems, line: Line, found: string): void {
  errors.add('board-too-large', line.number, () => `The board has ${found}. The limit is ${MAX_SIDE}x${MAX_SIDE}.`);
}

/** The rows mean something only if nothing was added to `errors`. There is at least one line. */
export function boardRows(fileLines: readonly Line[], errors: Problems): Row[] {
  const firstLine = fileLines[0]!;
  const stated = fileLines.length > 1 ? statedSize(firstLine) : undefined;
  const body = stated ? fileLines.slice(1) : fileLines;
  const lines = body.length === 1 ? unfold(body[0]!, stated) : body;
  if (lines.length > MAX_SIDE) {
    addTooLarge(errors, lines[MAX_SIDE]!, plural(lines.length, 'row'));
    return [];
  }
  const width = widthOf(lines, stated);
  if (width > MAX_SIDE) {
    addTooLarge(errors, lines[0]!, plural(width, 'column'));
    return [];
  }

  const rows = lines.map((line) => readRow(line, width, line === firstLine, errors));
  if (stated && (stated.rows !== rows.length || stated.columns !== width)) {
    const found = `${plural(rows.length, 'row')} of ${plural(width, 'cell')}`;
    const message = `The size line says ${stated.rows}x${stated.columns}, but the board has ${found}.`;
    errors.add('size-mismatch', firstLine.number, () => message);
  }
  return rows;
}
