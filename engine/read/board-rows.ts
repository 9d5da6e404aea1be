// From the lines of a board file to rows of tiles, in the letter case they were written in.

import { MAX_SIDE } from '../limits.ts';
import type { Problems } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import type { Line } from './lines.ts';

interface Size {
  readonly rows: number;
  readonly columns: number;
}

const SQUARE_SIDES = [4, 5, 6];

/** `4 4`, `4x4` or `4`: rows, then columns. */
function sizeIn(line: Line): Size | undefined {
  const [, rows, columns = rows] = /^(\d{1,4})(?:(?: ?[x×] ?| )(\d{1,4}))?$/i.exec(line.pieces.join(' ')) ?? [];
  return rows === undefined ? undefined : { rows: Number(rows), columns: Number(columns) };
}

/** A line's tiles. In an unsplit line, QU is one tile only if that makes the line `width` long. */
export function tilesOf({ pieces }: Pick<Line, 'pieces'>, width?: number): readonly string[] {
  if (pieces.length > 1) return pieces;
  const letters = [...pieces[0]!];
  if (width === undefined || letters.length <= width) return letters;
  // Where only some are tiles, the spelling `Qu` says which.
  const readings = [/qu|./gisu, /Qu|./gsu].map((tile) => pieces[0]!.match(tile)!);
  return readings.find((tiles) => tiles.length === width) ?? letters;
}

/** The width that the most lines can have, so that an error blames the odd one. A square wins a tie. */
function widthOf(lines: readonly Line[]): number {
  const lengths = new Set(lines.map((line) => tilesOf(line).length));
  if (lengths.size === 1 && lengths.has(lines.length)) return lines.length;
  const widths = [lines.length, ...lengths];
  const fits = widths.map((width) => lines.filter((line) => tilesOf(line, width).length === width).length);
  return widths[fits.indexOf(Math.max(...fits))]!;
}

/** A whole board on one line, cut into rows. */
function unfold(line: Line, size: Size | undefined): Line[] {
  const { pieces } = line;
  for (const { rows, columns } of size ? [size] : SQUARE_SIDES.map((side) => ({ rows: side, columns: side }))) {
    if (pieces.length === rows && pieces.every((piece) => tilesOf({ pieces: [piece] }, columns).length === columns)) {
      return pieces.map((piece) => ({ ...line, pieces: [piece] }));
    }
    const tiles = tilesOf(line, rows * columns);
    if (tiles.length !== rows * columns) continue;
    return Array.from({ length: rows }, (_, row) => ({
      ...line,
      pieces: tiles.slice(row * columns, (row + 1) * columns),
    }));
  }
  return [line];
}

function checkTiles(tiles: readonly string[], line: Line, onTop: boolean, errors: Problems): boolean {
  const odd = tiles.findIndex((tile) => !/^([A-Za-z]|[Qq][Uu])$/.test(tile));
  if (odd >= 0) {
    const hint = onTop ? ' If this line is a title, start it with #.' : '';
    errors.add(
      'bad-cell',
      line.number,
      () => `Cell ${odd + 1} is ${quote(tiles[odd]!)}. A cell is A to Z, or Qu.${hint}`,
    );
  }
  return odd < 0;
}

/** The rows mean something only if nothing was added to `errors`. There is at least one line. */
export function boardRows(all: readonly Line[], errors: Problems): (readonly string[])[] {
  const first = all[0]!;
  const size = all.length > 1 ? sizeIn(first) : undefined;
  const body = size ? all.slice(1) : all;
  const lines = body.length === 1 ? unfold(body[0]!, size) : body;
  const tooLarge = (line: Line, found: string): [] => {
    errors.add('board-too-large', line.number, () => `The board has ${found}. The limit is ${MAX_SIDE}x${MAX_SIDE}.`);
    return [];
  };
  if (lines.length > MAX_SIDE) return tooLarge(lines[MAX_SIDE]!, plural(lines.length, 'row'));

  const asStated = size && lines.every((line) => tilesOf(line, size.columns).length === size.columns);
  const width = asStated ? size.columns : widthOf(lines);
  if (width > MAX_SIDE) return tooLarge(lines[0]!, plural(width, 'column'));

  const rows = lines.map((line) => {
    const tiles = tilesOf(line, width);
    if (checkTiles(tiles, line, line === first, errors) && tiles.length !== width) {
      const hint = tiles.length > width && /qu.*qu/i.test(line.text) ? ' Put spaces between cells to mark Qu.' : '';
      const describe = () => `This row has ${plural(tiles.length, 'cell')}, but the board is ${width} wide.${hint}`;
      errors.add('ragged-row', line.number, describe);
    }
    return tiles;
  });
  if (size && (size.rows !== rows.length || size.columns !== width)) {
    const found = `${plural(rows.length, 'row')} of ${plural(width, 'cell')}`;
    errors.add(
      'size-mismatch',
      first.number,
      () => `The size line says ${size.rows}x${size.columns}, but the board has ${found}.`,
    );
  }
  return rows;
}
