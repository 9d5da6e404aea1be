import type { Board } from '../board.ts';
import { scoreOf } from '../score.ts';
import { countNodes, graphOf, Q, U } from '../trace/graph.ts';
import type { Marks, OnWord } from './board-search.ts';
import { bitCount, type Trie } from './trie.ts';

const MAX_NODES = 31;
const MAX_PATHS = 1 << 16;

const POINTS = Int32Array.from({ length: 32 }, (_, length) => scoreOf(length));

const masksByShape = new Map<number, Int32Array>();

/** For each cell of a board of this shape, the set of cells that touch it. */
function neighbourMasks(rows: number, columns: number): Int32Array {
  let masks = masksByShape.get(rows * 32 + columns);
  if (masks) return masks;
  const { degree, next } = graphOf(Array.from({ length: rows }, () => Array<string>(columns).fill('A')));
  masks = Int32Array.from(degree, (count, at) =>
    next.subarray(8 * at, 8 * at + count).reduce((set, to) => set | (1 << to), 0),
  );
  masksByShape.set(rows * 32 + columns, masks);
  return masks;
}

/**
 * The solver for boards of up to 31 nodes, where a set of nodes is one number. It returns undefined, having marked
 * nothing, for a larger board or one with too many paths.
 *
 * A depth-first solver spends most of its time on mispredicted branches and on waiting for the trie. This one is
 * breadth-first, with no branch in its loop: every new path is written at the end of the queue, and the end moves on
 * by one or by none. A path in `paths` is four numbers:
 *
 *   0  its node in the trie      2  the nodes that it has yet to be extended to
 *   1  the nodes it has used     3  its link: the path it extends * 32 + its last node
 *
 * A path that spells a word also goes into `words`, as its node in the trie and its link.
 */
export function wideSearch(trie: Trie, marks: Marks): (board: Board, onWord?: OnWord) => number | undefined {
  const paths = new Int32Array(4 * (MAX_PATHS + 1));
  const words = new Int32Array(2 * (MAX_PATHS + 1));
  // By node: its cell, its letter, the letters before that one, and the nodes that can follow.
  const neighbours = new Int32Array(32);
  const earlier = new Int32Array(32);
  const cellOf = new Uint8Array(32);
  const letterOf = new Uint8Array(32);
  // Sets of nodes: where a word can start, and where it can end.
  let [starts, endings] = [0, 0];
  // Two look-ups here count a mask's bits in less time than `bitCount`.
  const counts = Uint8Array.from({ length: 1 << 14 }, (_, bits) => bitCount(bits));
  // The nodes that have any of a set of letters: four tables, each for seven bits of the set.
  const nodesWith = new Int32Array(4 * 128);
  const nodesOf = new Int32Array(28);
  const codes = new Uint8Array(32);
  const cells = new Uint16Array(32);

  function addNode(node: number, at: number, letter: number, following: number): void {
    cellOf[node] = at;
    letterOf[node] = letter;
    earlier[node] = (1 << letter) - 2;
    neighbours[node] = following;
    nodesOf[letter]! |= 1 << node;
  }

  /** Numbers the nodes as `graphOf` does. Building that graph would take an eighth of the time. */
  function prepare(board: Board): void {
    const columns = board[0]!.length;
    const cellCount = board.length * columns;
    const around = neighbourMasks(board.length, columns);
    nodesOf.fill(0);
    endings = 0;
    for (let row = 0, at = 0, spare = cellCount; row < board.length; row++) {
      for (let column = 0; column < columns; column++, at++) {
        const tile = board[row]![column]!;
        const last = tile.length === 2 ? spare++ : at;
        if (last !== at) addNode(at, at, Q, 1 << last);
        addNode(last, at, last === at ? tile.charCodeAt(0) & 31 : U, around[at]!);
        endings |= 1 << last;
      }
    }
    starts = -1 >>> (32 - cellCount);
    for (let letter = 0; letter < 28; letter++) {
      const table = 128 * ((letter / 7) | 0);
      const bit = 1 << (letter % 7);
      const nodes = nodesOf[letter]!;
      for (let lower = table; lower < table + bit; lower++) nodesWith[lower + bit] = nodesWith[lower]! | nodes;
    }
  }

  const nodesFor = (letters: number): number =>
    nodesWith[letters & 127]! |
    nodesWith[128 | ((letters >> 7) & 127)]! |
    nodesWith[256 | ((letters >> 14) & 127)]! |
    nodesWith[384 | ((letters >> 21) & 127)]!;

  /** How many entries `words` got, or -1 if there is no room. */
  function walk(): number {
    paths[2] = nodesFor(trie[0]!) & starts;
    const ends = endings;
    let wordEnd = 0;
    for (let head = 0, tail = paths[2] === 0 ? 0 : 4; head < tail; ) {
      if (tail === 4 * MAX_PATHS || wordEnd === 2 * MAX_PATHS) return -1;
      const prefix = paths[head]!;
      const open = paths[head + 2]!;
      const rest = open & (open - 1);
      const bit = open ^ rest;
      const node = 31 - Math.clz32(bit);
      const before = trie[prefix]! & earlier[node]!;
      const longer = (trie[prefix + 1]! + ((counts[before & 0x3fff]! + counts[before >> 14]!) << 1)) | 0;
      const mask = trie[longer]!;
      const used = paths[head + 1]! | bit;
      const onward = nodesFor(mask) & neighbours[node]! & ~used;
      const link = (head << 5) | node;
      paths[tail] = longer;
      paths[tail + 1] = used;
      paths[tail + 2] = onward;
      paths[tail + 3] = link;
      words[wordEnd] = longer;
      words[wordEnd + 1] = link;
      wordEnd += (mask & (ends >> node) & 1) << 1;
      // For a set of nodes, (0 - set) >> 31 is all ones unless it is empty, and (set - 1) >> 31 only if it is.
      tail += ((0 - onward) >> 31) & 4;
      paths[head + 2] = rest;
      head += ((rest - 1) >> 31) & 4;
    }
    return wordEnd >> 1;
  }

  function spell(last: number, length: number): void {
    for (let at = length - 1, link = last; at >= 0; at--, link = paths[(link >> 5) + 3]!) {
      codes[at] = 64 + letterOf[link & 31]!;
      cells[at] = cellOf[link & 31]!;
    }
  }

  return (board, onWord) => {
    if (countNodes(board) > MAX_NODES) return undefined;
    prepare(board);
    const count = walk();
    if (count < 0) return undefined;
    const { of: marked, current } = marks;
    let score = 0;
    for (let index = 0; index < count; index++) {
      const word = words[2 * index]! >> 1;
      const link = words[2 * index + 1]!;
      const length = bitCount(paths[(link >> 5) + 1]!) + 1;
      const points = POINTS[length]! & ((0 - (marked[word]! ^ current)) >> 31);
      marked[word] = current;
      score += points;
      if (!onWord || points === 0) continue;
      spell(link, length);
      onWord(length, codes, cells);
    }
    return score;
  };
}
