// Programs with one slip: what it should cost, and what it should be called.
import type { Slips } from './plain-solver.ts';

export const anyRectangle = {
  board: { rows: 'any', columns: 'any', repeatedLetters: true },
  qIsQu: true,
} as const;

export type Row = [name: string, slips: Slips, lost: string, id: string];

export const oneSlip: Row[] = [
  ['takes Qu for Q', { quIsQ: true }, 'qu-tile', 'qu-tile'],
  ['half undoes Qu', { undoesOneLetter: true, backwards: true }, 'qu-tile', 'qu-tile'],
  ['scores Qu as one letter', { score: (word, right) => (/QU/.test(word) ? right - 1 : right) }, 'qu-tile', 'qu-tile'],
  ['prints the Qu tile as Q', { print: (text) => text.replace(/\bQU\b/g, 'Q') }, 'qu-tile', 'qu-tile'],
  ['swaps rows and columns', { size: (rows, columns) => [columns, rows] }, 'board-shape', 'board-shape'],
  ['assumes a square', { size: (rows) => [rows, rows] }, 'board-shape', 'board-shape'],
  ['assumes 4x4', { size: () => [4, 4] }, 'board-shape', 'board-shape'],
  [
    'has room for 4x4',
    { size: (rows, columns) => [Math.min(rows, 4), Math.min(columns, 4)] },
    'board-shape',
    'board-shape',
  ],
  [
    'never prunes',
    { ending: (rows, columns) => (rows * columns > 12 ? { kind: 'timeout' } : undefined) },
    'efficiency',
    'timeout',
  ],
  ['never marks a cell', { reuseCells: true }, 'no-reuse', 'reuses-cells'],
  ['has no shortest length', { minLength: 1 }, 'length', 'min-length'],
  ['wants four letters', { minLength: 4 }, 'length', 'min-length'],
  ['lists prefixes', { listsPrefixes: true }, 'dictionary', 'ignores-dictionary'],
  ['lists a word for each path', { repeats: true }, 'once', 'repeats-words'],
  ['has a wrong table', { score: (word, right) => (word.length === 5 ? 7 : right) }, 'scoring', 'scoring'],
  ['counts words for the total', { total: (scores) => scores.length }, 'total', 'total'],
  ['prints no total', { print: (text) => text.replace(/\nTotal.*\n/, '') }, 'total', 'no-total'],
  ['prints no board', { print: (text) => text.replace(/^Boggle board:\n\n[^a-z]*?\n\n/, '') }, 'board', 'no-board'],
  ['keeps lower case', { keepsLowerCase: true }, 'board', 'letter-case'],
  ['ends lines with a space', { print: (text) => text.replaceAll('.\n', '. \n') }, 'form', 'format'],
  [
    'rewords its lines',
    { print: (text) => text.replace(/Valid word: (\w+), score: (\d+)/g, 'Found $1 for $2') },
    'form',
    'format',
  ],
  ['wraps around', { wrap: true }, 'tracing', 'wraps-around'],
  ['never moves up and left', { refuses: (down, right) => down < 0 && right < 0 }, 'tracing', 'missing-direction'],
  ['misses dead ends', { missesDeadEnds: true }, 'tracing', 'dead-end'],
  ['stops at a word', { stopsAtAWord: true }, 'tracing', 'prefix-word'],
  ['takes the first neighbour', { firstNeighbourOnly: true, backwards: true }, 'tracing', 'no-backtracking'],
  ['never unmarks', { neverUnmarks: true, backwards: true }, 'tracing', 'no-backtracking'],
  ['never moves diagonally', { diagonals: false }, 'tracing', 'no-diagonals'],
  ['has no adjacency check', { anyCellIsNext: true }, 'tracing', 'loose-adjacency'],
];
