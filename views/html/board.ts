import type { Board, Cell } from '../../engine/index.ts';
import { type Html, html } from './html.ts';

const tile = 44;
const gap = 14;
const pitch = tile + gap;
const centre = (index: number): number => index * pitch + pitch / 2;
const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A board with a word's trace. A step between cells that do not touch, and a cell used twice, are drawn as faults. */
export function drawBoard(board: Board, cells: readonly Cell[] = []): Html {
  const [width, height] = [(board[0]?.length ?? 0) * pitch, board.length * pitch];
  const steps = new Map<string, number[]>();
  for (const [i, cell] of cells.entries()) steps.set(`${cell}`, [...(steps.get(`${cell}`) ?? []), i + 1]);
  const route = cells.map(([row, column]) => `${board[row]?.[column]} in row ${row + 1}, column ${column + 1}`);
  const label = `Board: ${board.map((row) => row.join(' ')).join(', ')}.${cells.length ? ` Trace: ${route.join('; ')}.` : ''}`;
  return html`<svg class="board" role="img" aria-label="${label}" viewBox="0 0 ${width} ${height}" width="${width}">
    ${board.map((tiles, row) => tiles.map((text, column) => drawTile(text, [row, column], steps.get(`${row},${column}`))))}
    ${cells.slice(1).map((to, i) => drawStep(cells[i] as Cell, to))}</svg>`;
}

function drawTile(text: string, [row, column]: Cell, steps: number[] = []): Html {
  const [x, y] = [centre(column), centre(row)];
  const kind = steps.length > 1 ? 'tile used fault' : steps.length === 1 ? 'tile used' : 'tile';
  const numbers = steps.length > 3 ? `${steps.slice(0, 2)},…` : `${steps}`;
  return html`<g class="${kind}"><rect x="${x - tile / 2}" y="${y - tile / 2}" width="${tile}" height="${tile}" rx="9"/>
    <text x="${x}" y="${y + 8}">${text === 'QU' ? 'Qu' : text}</text>
    ${numbers && html`<text class="order" x="${x - 18}" y="${y - 11}">${numbers}</text>`}</g>`;
}

function drawStep(from: Cell, to: Cell): Html {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const reach = Math.max(Math.abs(down), Math.abs(across));
  if (reach === 0) return html``;
  // An arrow runs from edge to edge, which keeps it off the letters; a jump also bows, to miss those between.
  const inset = tile / 2 - (down && across ? 2 : 0);
  const [dx, dy] = [(across / reach) * inset, (down / reach) * inset];
  const [x1, y1, x2, y2] = [centre(from[1]) + dx, centre(from[0]) + dy, centre(to[1]) - dx, centre(to[0]) - dy];
  const bow = reach > 1 ? 2 : 0;
  const [xm, ym] = [(x1 + x2) / 2 + dy * bow, (y1 + y2) / 2 - dx * bow];
  const heading = Math.atan2(y2 - ym, x2 - xm);
  const barb = (turn: number): string => point(x2 - 7 * Math.cos(heading + turn), y2 - 7 * Math.sin(heading + turn));
  return html`<g class="${reach > 1 ? 'step fault' : 'step'}"><path d="M${point(x1, y1)}Q${point(xm, ym)} ${point(x2, y2)}"/>
    <path d="M${barb(0.65)}L${point(x2, y2)}L${barb(-0.65)}"/></g>`;
}
