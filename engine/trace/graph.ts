import type { Board } from '../board.ts';
import { MAX_SIDE } from '../limits.ts';

/**
 * A board as a directed graph with one letter a node, so that a trace is a path and Qu needs no care in a search.
 * Node n, for n below `cellCount`, is the first letter of cell n in reading order. Each Qu tile adds a node for its
 * second letter, the only way on from its first. A letter is its character code & 31: 1 to 26.
 */
export interface Graph {
  readonly size: number;
  readonly cellCount: number;
  readonly letter: Uint8Array;
  readonly cell: Uint16Array;
  /** 0 for the first half of a Qu tile, where no word can end. */
  readonly canEnd: Uint8Array;
  readonly degree: Uint8Array;
  /** At node * 8 + slot: the nodes that can follow. */
  readonly next: Uint16Array;
  /** A bit for each letter that can follow. */
  readonly around: Int32Array;
  /** At node * 32 + letter: a bit for each slot of `next` that has the letter. */
  readonly toward: Uint8Array;
}

export type GraphSpace = Omit<Graph, 'size' | 'cellCount'>;

export const MAX_NODES = 2 * MAX_SIDE ** 2;
export const [Q, U] = [17, 21];

/** Throws for what is no board. */
export function countNodes(board: Board): number {
  const columns = board[0]?.length ?? 0;
  let size = 0;
  let sound = columns > 0 && columns <= MAX_SIDE && board.length <= MAX_SIDE;
  for (const row of board) {
    sound &&= row.length === columns;
    for (const tile of row) {
      sound &&= tile.length === 1 ? (tile.charCodeAt(0) - 65) >>> 0 < 26 : tile === 'QU';
      size += tile.length;
    }
  }
  if (!sound) throw new TypeError(`A board is a rectangle of the tiles A to Z and QU, at most ${MAX_SIDE} a side.`);
  return size;
}

/** The arrays of a graph of up to `size` nodes. */
export const graphSpace = (size: number): GraphSpace => ({
  letter: new Uint8Array(size),
  cell: new Uint16Array(size),
  canEnd: new Uint8Array(size),
  degree: new Uint8Array(size),
  next: new Uint16Array(size * 8),
  around: new Int32Array(size),
  toward: new Uint8Array(size * 32),
});

/** With `backwards`, the graph in which words are spelt from their end. With `space`, it overwrites those arrays. */
export function graphOf(board: Board, backwards = false, space?: GraphSpace): Graph {
  const rows = board.length;
  const columns = board[0]?.length ?? 0;
  const cellCount = rows * columns;
  const size = countNodes(board);
  const { letter, cell, canEnd, degree, next, around, toward } = space ?? graphSpace(size);
  if (space) {
    toward.fill(0, 0, size * 32);
    for (let node = 0; node < size; node++) canEnd[node] = degree[node] = around[node] = 0;
  }

  function link(from: number, to: number): void {
    const slot = degree[from]!++;
    next[from * 8 + slot] = to;
    around[from]! |= 1 << letter[to]!;
    toward[from * 32 + letter[to]!]! |= 1 << slot;
  }

  for (let row = 0, node = 0; row < rows; row++) {
    for (const tile of board[row]!) letter[node++] = backwards && tile === 'QU' ? U : tile.charCodeAt(0) & 31;
  }
  for (let row = 0, node = 0, spare = cellCount; row < rows; row++) {
    for (let column = 0; column < columns; column++, node++) {
      const last = board[row]![column]!.length === 2 ? spare++ : node;
      if (last !== node) {
        letter[last] = backwards ? Q : U;
        link(node, last);
      }
      cell[node] = cell[last] = node;
      canEnd[last] = 1;
      for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
        for (let c = Math.max(column - 1, 0); c <= column + 1 && c < columns; c++) {
          if (r !== row || c !== column) link(last, r * columns + c);
        }
      }
    }
  }
  return { size, cellCount, letter, cell, canEnd, degree, next, around, toward };
}
