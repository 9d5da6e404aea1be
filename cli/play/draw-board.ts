import type { Board, Cell } from '../../engine/index.ts';
import { inColour, paint } from './paint.ts';

// The drawing is a grid twice as fine as the board. The cell (row, column) is at (2 * row, 2 * column), and the line
// between two cells is halfway between them, which is at the sum of the two.

/** A board in a frame, with a trace lit up and joined by lines. Without colour, the trace is in brackets. */
export function drawBoard(board: Board, trace: readonly Cell[] = []): string {
  // A tile has a space or a bracket on each side.
  const tileWidth = board.some((row) => row.includes('QU')) ? '[Qu]'.length : '[A]'.length;
  const columns = board[0]?.length ?? 0;
  const lines = linesOf(trace);

  function drawPlace(y: number, x: number): string {
    if (y % 2 === 0 && x % 2 === 0) return drawTile(board, [y / 2, x / 2], trace, tileWidth);
    const line = lines.get(placeKey(y, x));
    const character = line ?? ' ';
    const isBelowATile = x % 2 === 0;
    const text = isBelowATile ? ` ${character}`.padEnd(tileWidth) : character;
    return line ? paint('traceLine', text) : text;
  }

  const side = paint('dim', '│');
  const rows = Array.from({ length: 2 * board.length - 1 }, (_, y) => {
    const places = Array.from({ length: 2 * columns - 1 }, (_, x) => drawPlace(y, x));
    return `${side} ${places.join('')} ${side}`;
  });
  const edge = '─'.repeat(columns * (tileWidth + 1) + 1);
  const framed = [paint('dim', `┌${edge}┐`), ...rows, paint('dim', `└${edge}┘`)];
  return framed.map((row) => `  ${row}`).join('\n');
}

const placeKey = (y: number, x: number): string => `${y},${x}`;

function drawTile(board: Board, [row, column]: Cell, trace: readonly Cell[], width: number): string {
  const tile = board[row]?.[column]?.replace('QU', 'Qu');
  const step = trace.findIndex((cell) => cell[0] === row && cell[1] === column);
  if (step < 0) return paint('bold', ` ${tile}`.padEnd(width));
  const text = inColour ? ` ${tile}` : `[${tile}]`;
  return paint(step === 0 ? 'traceStart' : 'traceTile', text.padEnd(width));
}

/** The character for each step of a trace, by its place in the drawing. */
function linesOf(trace: readonly Cell[]): Map<string, string> {
  const lines = new Map<string, string>();
  for (const [index, to] of trace.entries()) {
    const from = trace[index - 1];
    // A step round an edge of the board has no line.
    if (!from || Math.abs(from[0] - to[0]) > 1 || Math.abs(from[1] - to[1]) > 1) continue;
    const place = placeKey(from[0] + to[0], from[1] + to[1]);
    const line = lineBetween(from, to);
    // Only two diagonals can cross.
    lines.set(place, (lines.get(place) ?? line) === line ? line : '╳');
  }
  return lines;
}

function lineBetween(from: Cell, to: Cell): string {
  const down = to[0] - from[0];
  const across = to[1] - from[1];
  if (down === 0) return '─';
  if (across === 0) return '│';
  return down === across ? '╲' : '╱';
}
