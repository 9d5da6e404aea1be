import type { Board } from '../board.ts';
import { capitalCode, letterNumber, Q, U } from '../letters.ts';
import type { Rulebook } from '../rulebook.ts';
import { bitCount } from '../trace/bits.ts';
import { countNodes, graphOf, type Touching } from '../trace/graph.ts';
import type { BoardSearch, FoundStamps, OnWord } from './board-search.ts';
import type { Trie } from './trie.ts';

/** With this many nodes, a set of them is a number that is never negative. */
const MAX_WIDE_NODES = 31;
/** The length of an array with an entry for each node, or for each length of word. */
const BY_NODE = MAX_WIDE_NODES + 1;
const MAX_PATHS = 1 << 16;

const neighboursByShape = new Map<number, Int32Array>();

/** For each cell of a board of this shape, the set of cells that touch it. */
function neighbouringCells(rows: number, columns: number, touching: Touching): Int32Array {
  const shape = 4 * (rows * BY_NODE + columns) + (touching.diagonals ? 2 : 0) + (touching.wrap ? 1 : 0);
  const known = neighboursByShape.get(shape);
  if (known) return known;

  const anyBoard = Array.from({ length: rows }, () => Array<string>(columns).fill('A'));
  const { cellCount, degree, next } = graphOf(anyBoard, { touching });
  const neighbours = new Int32Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++) {
    for (let slot = 0; slot < degree[cell]!; slot++) neighbours[cell]! |= 1 << next[cell * 8 + slot]!;
  }
  neighboursByShape.set(shape, neighbours);
  return neighbours;
}

/**
 * The solver for boards of up to 31 nodes, where a set of nodes is one number. It gives up, having stamped nothing, on
 * a larger board, on one with too many paths, and where a word may come back to a cell.
 *
 * A depth-first solver spends most of its time on mispredicted branches and on waiting for the trie. This one is
 * breadth-first, with no branch in its loop: every new path is written at the end of the queue, and the end moves on
 * by one path or by none. A path in `paths` is four numbers:
 *
 *   0  its node in the trie      2  the nodes that it has yet to be extended to
 *   1  the nodes it has used     3  its link: the path it extends * 32 + its last node
 *
 * A path that spells a word also goes into `words` as two numbers: its node in the trie, and its link.
 *
 * In place of a branch, a number is ANDed with all ones or with zero. For an `x` that is not negative,
 * `(0 - x) >> 31` is all ones unless `x` is 0, and `(x - 1) >> 31` is all ones only if it is.
 */
export function wideSearch(trie: Trie, stamps: FoundStamps): BoardSearch {
  const paths = new Int32Array(4 * (MAX_PATHS + 1));
  const words = new Int32Array(2 * (MAX_PATHS + 1));

  // By node: its cell, its letter, the set of letters before that one, and the set of nodes that can follow.
  const cellOf = new Uint8Array(BY_NODE);
  const letterOf = new Uint8Array(BY_NODE);
  const earlierLetters = new Int32Array(BY_NODE);
  const neighbours = new Int32Array(BY_NODE);
  // Sets of nodes: where a word can start, and where it can end.
  let startNodes = 0;
  let endNodes = 0;

  // The size of each set of 14 bits. Two look-ups here count a trie's mask in less time than `bitCount`.
  const bitCounts = Uint8Array.from({ length: 1 << 14 }, (_, bits) => bitCount(bits));
  // A set of letters is cut into four groups of seven bits. Each group has a table of 128 entries, which gives the
  // nodes that have any of the letters in it.
  const nodesWithLetter = new Int32Array(4 * 7);
  const nodesByGroup = new Int32Array(4 * 128);

  const scoreByLength = new Int32Array(BY_NODE);
  let scoredBy: Rulebook | undefined;

  // The word that is being handed over.
  const codes = new Uint8Array(BY_NODE);
  const cells = new Uint16Array(BY_NODE);

  function addNode(node: number, cell: number, letter: number, following: number): void {
    cellOf[node] = cell;
    letterOf[node] = letter;
    earlierLetters[node] = (1 << letter) - 2;
    neighbours[node] = following;
    nodesWithLetter[letter]! |= 1 << node;
  }

  /** Numbers the nodes as `graphOf` does. Building that graph would take an eighth of the time. */
  function addNodes(board: Board, touching: Touching): void {
    const columns = board[0]!.length;
    const cellCount = board.length * columns;
    const cellsAround = neighbouringCells(board.length, columns, touching);
    nodesWithLetter.fill(0);
    startNodes = -1 >>> (32 - cellCount);
    endNodes = 0;
    let spareNode = cellCount;
    for (let row = 0, cell = 0; row < board.length; row++) {
      for (let column = 0; column < columns; column++, cell++) {
        const tile = board[row]![column]!;
        let last = cell;
        if (tile.length === 1) {
          addNode(cell, cell, letterNumber(tile.charCodeAt(0)), cellsAround[cell]!);
        } else {
          last = spareNode++;
          addNode(cell, cell, Q, 1 << last);
          addNode(last, cell, U, cellsAround[cell]!);
        }
        endNodes |= 1 << last;
      }
    }
  }

  /** Each letter doubles the filled part of its group's table: every set so far, with that letter added. */
  function fillGroupTables(): void {
    for (let letter = 0; letter < 4 * 7; letter++) {
      const table = 128 * ((letter / 7) | 0);
      const bit = 1 << (letter % 7);
      const nodes = nodesWithLetter[letter]!;
      for (let without = table; without < table + bit; without++) {
        nodesByGroup[without + bit] = nodesByGroup[without]! | nodes;
      }
    }
  }

  const nodesWithAnyOf = (letters: number): number =>
    nodesByGroup[letters & 127]! |
    nodesByGroup[128 | ((letters >> 7) & 127)]! |
    nodesByGroup[256 | ((letters >> 14) & 127)]! |
    nodesByGroup[384 | ((letters >> 21) & 127)]!;

  /** Walks every path that starts a word. Returns how many entries `words` got, or -1 if there is no room. */
  function walk(): number {
    // The first path is the empty one, at the trie's root.
    paths[2] = nodesWithAnyOf(trie[0]!) & startNodes;
    const ends = endNodes;
    const pathsFull = 4 * MAX_PATHS;
    const wordsFull = 2 * MAX_PATHS;
    let wordsEnd = 0;
    for (let head = 0, tail = paths[2] === 0 ? 0 : 4; head < tail; ) {
      if (tail === pathsFull || wordsEnd === wordsFull) return -1;
      // Take one of the nodes that the path at the head has yet to try.
      const prefix = paths[head]!;
      const untried = paths[head + 2]!;
      const rest = untried & (untried - 1);
      const bit = untried ^ rest;
      const node = 31 - Math.clz32(bit);
      // Step down the trie, as `childOf` does.
      const earlier = trie[prefix]! & earlierLetters[node]!;
      const longer = (trie[prefix + 1]! + ((bitCounts[earlier & 0x3fff]! + bitCounts[earlier >> 14]!) << 1)) | 0;
      const mask = trie[longer]!;
      // Write the longer path, both as a path and as a word.
      const used = paths[head + 1]! | bit;
      const onward = nodesWithAnyOf(mask) & neighbours[node]! & ~used;
      const link = (head << 5) | node;
      paths[tail] = longer;
      paths[tail + 1] = used;
      paths[tail + 2] = onward;
      paths[tail + 3] = link;
      words[wordsEnd] = longer;
      words[wordsEnd + 1] = link;
      // Keep the word if it is one, and the path if it can go on. Leave the head once it has nothing left to try.
      wordsEnd += (mask & (ends >> node) & 1) << 1;
      tail += ((0 - onward) >> 31) & 4;
      paths[head + 2] = rest;
      head += ((rest - 1) >> 31) & 4;
    }
    return wordsEnd >> 1;
  }

  /** Fills in `codes` and `cells` by following the links back from a word's last letter. */
  function followLinks(lastLink: number, length: number): void {
    let link = lastLink;
    for (let at = length - 1; at >= 0; at--) {
      const node = link & 31;
      codes[at] = capitalCode(letterOf[node]!);
      cells[at] = cellOf[node]!;
      link = paths[(link >> 5) + 3]!;
    }
  }

  /** Adds up the first `count` entries of `words`. A word that has the board's stamp already scores nothing. */
  function scoreWords(count: number, minLength: number, onWord: OnWord | undefined): number {
    const { byWord: stampOf, current } = stamps;
    let score = 0;
    for (let index = 0; index < count; index++) {
      const word = words[2 * index]! >> 1;
      const link = words[2 * index + 1]!;
      const length = bitCount(paths[(link >> 5) + 1]!) + 1;
      const onesIfNew = (0 - (stampOf[word]! ^ current)) >> 31;
      stampOf[word] = current;
      score += scoreByLength[length]! & onesIfNew;
      if (!onWord || onesIfNew === 0 || length < minLength) continue;
      followLinks(link, length);
      onWord(length, codes, cells);
    }
    return score;
  }

  return (board, rules, onWord) => {
    if (rules.reuseCells || countNodes(board) > MAX_WIDE_NODES) return undefined;
    if (rules !== scoredBy) {
      for (let length = 0; length < BY_NODE; length++) scoreByLength[length] = rules.scoreOf(length);
      scoredBy = rules;
    }
    addNodes(board, rules);
    fillGroupTables();
    const count = walk();
    return count < 0 ? undefined : scoreWords(count, rules.minLength, onWord);
  };
}
