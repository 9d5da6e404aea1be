import type { Board, Cell } from '../../engine/index.ts';
import { examRules, type Rules } from '../../engine/rules.ts';
import { type DrawnPart, drawnPartOf, orderOf, tileName } from '../../marking/marks/drawn-part.ts';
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
const CAPTION = { width: 260, height: 26 };
const BARB = { length: 7, radians: 0.65 };

interface Point {
  readonly x: number;
  readonly y: number;
}

const centreOf = ([row, column]: Cell): Point => ({ x: (column + 0.5) * PITCH, y: (row + 0.5) * PITCH });
const inPath = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The rules that say which steps are drawn as faults. */
export type StepRules = Pick<Rules, 'diagonals' | 'wrap' | 'reuseCells'>;

export interface TraceOptions {
  /** A cell to draw as a fault, since the word cannot go there. */
  readonly blamed?: Cell;
  /** With `false`, the trace is a part of a word, so its cells get no numbers. @default true */
  readonly isNumbered?: boolean;
}

/** A board with a word's trace. A step that the rules forbid, and a cell that may not be used twice, are drawn as faults. */
export function drawBoard(
  board: Board,
  trace: readonly Cell[] = [],
  rules: StepRules = examRules,
  options: TraceOptions = {},
): Html {
  const part = drawnPartOf(board, trace);
  const { rows, columns, caption } = part;
  const left = (columns[0] ?? 0) * PITCH;
  const top = (rows[0] ?? 0) * PITCH;
  const width = Math.max(columns.length * PITCH, caption === '' ? 0 : CAPTION.width);
  const height = rows.length * PITCH + (caption === '' ? 0 : CAPTION.height);
  const tiles = rows.map((row) =>
    columns.map((column) => drawTile(board[row]?.[column] ?? '', [row, column], trace, rules, options)),
  );
  const steps = trace.map((to, index) => {
    const from = trace[index - 1];
    return from && drawStep(from, to, board, rules);
  });
  const label = describe(board, trace, part);
  const note =
    caption && html`<text class="part" x="${left + GAP / 2}" y="${top + height - GAP / 2}">${caption}</text>`;
  return html`<svg class="board" role="img" aria-label="${label}" viewBox="${left} ${top} ${width} ${height}" width="${width}">
    ${tiles}
    ${steps}${note}</svg>`;
}

/** The picture in words, for a screen reader. */
function describe(board: Board, trace: readonly Cell[], { rows, columns, caption }: DrawnPart): string {
  const texts = rows.map((row) => columns.map((column) => board[row]?.[column]).join(' '));
  const description = `${caption || 'Board'}: ${texts.join(', ')}.`;
  if (trace.length === 0) return description;
  const cells = trace.map(([row, column]) => `${board[row]?.[column]} in row ${row + 1}, column ${column + 1}`);
  return `${description} Trace: ${cells.join('; ')}.`;
}

function drawTile(
  text: string,
  cell: Cell,
  trace: readonly Cell[],
  { reuseCells }: StepRules,
  { blamed, isNumbered = true }: TraceOptions,
): Html {
  const { x, y } = centreOf(cell);
  const { text: order, times } = orderOf(cell, trace);
  const isHere = (other: Cell | undefined): boolean => other?.[0] === cell[0] && other[1] === cell[1];
  const stays = trace.some((each, index) => isHere(each) && isHere(trace[index - 1]));
  const square = html`<rect x="${x - TILE / 2}" y="${y - TILE / 2}" width="${TILE}" height="${TILE}" rx="9"/>`;
  const isFault = isHere(blamed) || (reuseCells ? stays : times > 1);
  return html`<g class="${tileClass(times, isFault)}">${square}
    <text x="${x}" y="${y + LETTER_OFFSET.y}">${tileName(text)}</text>
    ${isNumbered && order && html`<text class="order" x="${x + ORDER_OFFSET.x}" y="${y + ORDER_OFFSET.y}">${order}</text>`}</g>`;
}

function tileClass(timesUsed: number, isFault: boolean): string {
  if (timesUsed === 0) return 'tile';
  return isFault ? 'tile used fault' : 'tile used';
}

/** From one edge to the opposite one is a single step the other way. */
const acrossEdge = (distance: number, size: number): number =>
  Math.abs(distance) === size - 1 && size > 2 ? -Math.sign(distance) : distance;

/** A step across an edge is two arrows: one off the board, and one back on to it. */
function drawStep(from: Cell, to: Cell, board: Board, { wrap, diagonals }: StepRules): Html {
  const isAllowed = (down: number, across: number): boolean =>
    Math.max(Math.abs(down), Math.abs(across)) === 1 && (diagonals || down * across === 0);
  const direct = [to[0] - from[0], to[1] - from[1]] as const;
  const down = acrossEdge(direct[0], board.length);
  const across = acrossEdge(direct[1], board[0]?.length ?? 0);
  if (!wrap || isAllowed(...direct) || !isAllowed(down, across)) return drawArrow(from, to, !isAllowed(...direct));
  const off = drawArrow(from, [from[0] + down, from[1] + across], false);
  return html`${off}${drawArrow([to[0] - down, to[1] - across], to, false)}`;
}

/** An arrow runs from edge to edge, which keeps it off the letters. A jump also bows, to miss those between. */
function drawArrow(from: Cell, to: Cell, isFault: boolean): Html {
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
  return html`<g class="${isFault ? 'step fault' : 'step'}"><path d="${shaft}"/>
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
