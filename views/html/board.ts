import type { Board, Cell } from '../../engine/index.ts';
import { type Html, html } from './html.ts';

// Lengths are in pixels.
const TILE = 44;
const GAP = 14;
const PITCH = TILE + GAP;
/** From the centre of a tile to where its letter, and its place in the trace, are written. */
const LETTER_OFFSET = { y: 8 };
const ORDER_OFFSET = { x: -18, y: -11 };
/** How much nearer to the centre a tile's rounded corner is. */
const CORNER_INSET = 2;
/** How far a jump is pulled to one side, in half tiles. */
const JUMP_BOW = 2;
const BARB = { length: 7, radians: 0.65 };

interface Point {
  readonly x: number;
  readonly y: number;
}

const centreOf = ([row, column]: Cell): Point => ({ x: (column + 0.5) * PITCH, y: (row + 0.5) * PITCH });
const keyOf = (cell: Cell): string => cell.join(',');
const inPath = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A board with a word's trace. A step between cells that do not touch, and a cell used twice, are drawn as faults. */
export function drawBoard(board: Board, trace: readonly Cell[] = []): Html {
  const width = (board[0]?.length ?? 0) * PITCH;
  const height = board.length * PITCH;
  const places = placesInTrace(trace);
  const tiles = board.map((texts, row) => texts.map((text, column) => drawTile(text, [row, column], places)));
  const steps = trace.map((to, index) => {
    const from = trace[index - 1];
    return from && drawStep(from, to);
  });
  const label = describe(board, trace);
  return html`<svg class="board" role="img" aria-label="${label}" viewBox="0 0 ${width} ${height}" width="${width}">
    ${tiles}
    ${steps}</svg>`;
}

/** The picture in words, for a screen reader. */
function describe(board: Board, trace: readonly Cell[]): string {
  const rows = board.map((tiles) => tiles.join(' '));
  const description = `Board: ${rows.join(', ')}.`;
  if (trace.length === 0) return description;
  const cells = trace.map(([row, column]) => `${board[row]?.[column]} in row ${row + 1}, column ${column + 1}`);
  return `${description} Trace: ${cells.join('; ')}.`;
}

function drawTile(text: string, cell: Cell, placesByCell: ReadonlyMap<string, number[]>): Html {
  const { x, y } = centreOf(cell);
  const places = placesByCell.get(keyOf(cell)) ?? [];
  // A tile has room for three numbers.
  const order = places.length > 3 ? `${places[0]},${places[1]},…` : places.join(',');
  const square = html`<rect x="${x - TILE / 2}" y="${y - TILE / 2}" width="${TILE}" height="${TILE}" rx="9"/>`;
  return html`<g class="${tileClass(places.length)}">${square}
    <text x="${x}" y="${y + LETTER_OFFSET.y}">${text === 'QU' ? 'Qu' : text}</text>
    ${order && html`<text class="order" x="${x + ORDER_OFFSET.x}" y="${y + ORDER_OFFSET.y}">${order}</text>`}</g>`;
}

/** Where each cell comes in the trace, counted from 1. */
function placesInTrace(trace: readonly Cell[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [index, cell] of trace.entries()) {
    const earlier = places.get(keyOf(cell)) ?? [];
    places.set(keyOf(cell), [...earlier, index + 1]);
  }
  return places;
}

function tileClass(timesUsed: number): string {
  if (timesUsed === 0) return 'tile';
  return timesUsed === 1 ? 'tile used' : 'tile used fault';
}

/** An arrow runs from edge to edge, which keeps it off the letters. A jump also bows, to miss those between. */
function drawStep(from: Cell, to: Cell): Html {
  const down = to[0] - from[0];
  const across = to[1] - from[1];
  const distance = Math.max(Math.abs(down), Math.abs(across));
  if (distance === 0) return html``;
  const isJump = distance > 1;
  const isDiagonal = down !== 0 && across !== 0;

  const toEdge = isDiagonal ? TILE / 2 - CORNER_INSET : TILE / 2;
  const dx = (across / distance) * toEdge;
  const dy = (down / distance) * toEdge;
  const tail = { x: centreOf(from).x + dx, y: centreOf(from).y + dy };
  const tip = { x: centreOf(to).x - dx, y: centreOf(to).y - dy };
  const bow = isJump ? JUMP_BOW : 0;
  const bend = { x: (tail.x + tip.x) / 2 + dy * bow, y: (tail.y + tip.y) / 2 - dx * bow };

  const shaft = `M${inPath(tail)}Q${inPath(bend)} ${inPath(tip)}`;
  return html`<g class="${isJump ? 'step fault' : 'step'}"><path d="${shaft}"/>
    <path d="${arrowHead(bend, tip)}"/></g>`;
}

function arrowHead(from: Point, tip: Point): string {
  const heading = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): Point => ({
    x: tip.x - BARB.length * Math.cos(heading + turn),
    y: tip.y - BARB.length * Math.sin(heading + turn),
  });
  return `M${inPath(barb(BARB.radians))}L${inPath(tip)}L${inPath(barb(-BARB.radians))}`;
}
