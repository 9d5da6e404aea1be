import type { Board } from '../board.ts';
import { BY_LETTER, letterNumber, Q, U } from '../letters.ts';
import { MAX_SIDE } from '../limits.ts';
import { examRules, type Rules } from '../rules.ts';

/**
 * The arrays of a graph, by node. A node has eight slots for the nodes that can follow it, so every search walks those
 * that have a given letter in the same way:
 *
 *   for (let slots = slotsWith[node * 32 + letter]; slots !== 0; slots &= slots - 1) {
 *     const to = next[node * 8 + lowestBit(slots)];
 */
export interface GraphArrays {
  /** The number of the node's letter. */
  readonly letter: Uint8Array;
  /** The index of the node's cell, in reading order. */
  readonly cell: Uint16Array;
  /** 0 for the first half of a Qu tile, where no word can end, and otherwise 1. */
  readonly canEnd: Uint8Array;
  /** How many of the node's slots are filled. */
  readonly degree: Uint8Array;
  /** At node * 8 + slot: a node that can follow. */
  readonly next: Uint16Array;
  /** The set of letters that can follow. */
  readonly nextLetters: Int32Array;
  /** At node * 32 + letter: the set of slots whose node has the letter. */
  readonly slotsWith: Uint8Array;
}

/**
 * A board as a directed graph with one letter in each node, so that a trace is a path and Qu needs no care in a search.
 * Node n, for n below `cellCount`, is the first letter of cell n. Each Qu tile adds a node for its second letter,
 * which is the only way on from its first.
 */
export interface Graph extends GraphArrays {
  readonly nodeCount: number;
  readonly cellCount: number;
}

/** The nodes of the largest board, with every tile a Qu. */
export const MAX_NODES = 2 * MAX_SIDE ** 2;

/** One comparison tells A to Z, whose codes start at 65: this runs for every tile of every board solved. */
function isCapitalTile(tile: string): boolean {
  return tile.length === 1 ? (tile.charCodeAt(0) - 65) >>> 0 < 26 : tile === 'QU';
}

function notABoard(): TypeError {
  return new TypeError(`A board is a rectangle of the tiles A to Z and QU, at most ${MAX_SIDE} a side.`);
}

/** Throws for what is no board, since a caller of the library may build one by hand. */
export function countNodes(board: Board): number {
  const columns = board[0]?.length ?? 0;
  if (columns === 0 || columns > MAX_SIDE || board.length > MAX_SIDE) throw notABoard();
  let nodeCount = 0;
  for (const row of board) {
    if (row.length !== columns) throw notABoard();
    for (const tile of row) {
      if (!isCapitalTile(tile)) throw notABoard();
      nodeCount += tile.length;
    }
  }
  return nodeCount;
}

/** Empty arrays for a graph of up to `nodeCount` nodes. */
export function graphArrays(nodeCount: number): GraphArrays {
  return {
    letter: new Uint8Array(nodeCount),
    cell: new Uint16Array(nodeCount),
    canEnd: new Uint8Array(nodeCount),
    degree: new Uint8Array(nodeCount),
    next: new Uint16Array(nodeCount * 8),
    nextLetters: new Int32Array(nodeCount),
    slotsWith: new Uint8Array(nodeCount * 32),
  };
}

function clearNodes({ canEnd, degree, nextLetters, slotsWith }: GraphArrays, nodeCount: number): void {
  canEnd.fill(0, 0, nodeCount);
  degree.fill(0, 0, nodeCount);
  nextLetters.fill(0, 0, nodeCount);
  slotsWith.fill(0, 0, nodeCount * 32);
}

/** The rules that say which cells touch. */
export type Touching = Pick<Rules, 'diagonals' | 'wrap'>;

interface GraphOptions {
  /** @default the exam's */
  readonly touching?: Touching;
  /** Build the graph in which words are spelt from their end. @default false */
  readonly backwards?: boolean;
  /** Arrays to overwrite, in place of new ones. */
  readonly reuse?: GraphArrays;
}

export function graphOf(board: Board, { touching = examRules, backwards = false, reuse }: GraphOptions = {}): Graph {
  const nodeCount = countNodes(board);
  const rows = board.length;
  const columns = board[0]!.length;
  const cellCount = rows * columns;
  const { diagonals, wrap } = touching;
  if (reuse) clearNodes(reuse, nodeCount);
  const { letter, cell, canEnd, degree, next, nextLetters, slotsWith } = reuse ?? graphArrays(nodeCount);

  function link(from: number, to: number): void {
    const slot = degree[from]!++;
    next[from * 8 + slot] = to;
    nextLetters[from]! |= 1 << letter[to]!;
    slotsWith[from * 32 + letter[to]!]! |= 1 << slot;
  }

  /** On a board one or two cells across, wrapping leads to the same cell in several ways, or back to the first. */
  function linkOnce(from: number, to: number): void {
    if (to !== cell[from] && !next.subarray(from * 8, from * 8 + degree[from]!).includes(to)) link(from, to);
  }

  function linkToNeighbours(from: number, row: number, column: number): void {
    const reach = wrap ? 1 : 0;
    for (let toRow = Math.max(row - 1, -reach); toRow <= row + 1 && toRow < rows + reach; toRow++) {
      for (
        let toColumn = Math.max(column - 1, -reach);
        toColumn <= column + 1 && toColumn < columns + reach;
        toColumn++
      ) {
        if (toRow === row && toColumn === column) continue;
        if (!diagonals && toRow !== row && toColumn !== column) continue;
        if (wrap) linkOnce(from, ((toRow + rows) % rows) * columns + ((toColumn + columns) % columns));
        else link(from, toRow * columns + toColumn);
      }
    }
  }

  // A link needs the letter that it leads to, so every cell gets its first letter before any is linked.
  for (let row = 0, node = 0; row < rows; row++) {
    for (const tile of board[row]!) letter[node++] = backwards && tile === 'QU' ? U : letterNumber(tile.charCodeAt(0));
  }
  let spareNode = cellCount;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = row * columns + column;
      let last = first;
      if (board[row]![column] === 'QU') {
        last = spareNode++;
        letter[last] = backwards ? Q : U;
        link(first, last);
      }
      cell[first] = first;
      cell[last] = first;
      canEnd[last] = 1;
      linkToNeighbours(last, row, column);
    }
  }
  return { nodeCount, cellCount, letter, cell, canEnd, degree, next, nextLetters, slotsWith };
}

/** By letter: the nodes at which a word can start with it. */
export function startNodesByLetter({ cellCount, letter }: Graph): number[][] {
  const startNodes = Array.from({ length: BY_LETTER }, (): number[] => []);
  for (let node = 0; node < cellCount; node++) startNodes[letter[node]!]!.push(node);
  return startNodes;
}
