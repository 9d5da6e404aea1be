// Mistakes about where a path may go.
import type { Game } from '../../../assignment/course.ts';
import { directions, type StepTest } from '../../mistakes/model/steps.ts';
import { type SolveMistake, type SolveRow, waysTo } from './solve-mistake.ts';
import {
  around,
  aroundAllEdges,
  type CellTest,
  isAnyStep,
  isStraight,
  type Landing,
  rightSolving,
  withinEdges,
} from './solving.ts';

function directionMistakes(game: Game): SolveMistake[] {
  const { takesStep } = rightSolving(game);
  const never = (where: string, refuses: StepTest): SolveRow => [
    `never moves ${where}`,
    { takesStep: (down, right) => takesStep(down, right) && !refuses(down, right) },
  ];
  const eachDirection = directions
    .filter(({ down, right }) => takesStep(down, right))
    .map((direction) => never(direction.name, (down, right) => down === direction.down && right === direction.right));
  if (!game.diagonals) {
    return [
      ...waysTo('takes-diagonals', [['moves diagonally', { takesStep: isAnyStep }]]),
      ...waysTo('missing-direction', eachDirection),
    ];
  }
  return [
    ...waysTo('no-diagonals', [['never moves diagonally', { takesStep: isStraight }]]),
    ...waysTo('missing-direction', [
      ...eachDirection,
      never('to the row above', (down) => down < 0),
      never('to the row below', (down) => down > 0),
      never('to the column on the left', (_, right) => right < 0),
      never('to the column on the right', (_, right) => right > 0),
    ]),
  ];
}

const offEdges: Readonly<Record<string, CellTest>> = {
  'the first row': (row) => row > 0,
  'the last row': (row, _column, rows) => row < rows - 1,
  'the first column': (_row, column) => column > 0,
  'the last column': (_row, column, _rows, columns) => column < columns - 1,
  'the first row or column': (row, column) => row > 0 && column > 0,
  'the last row or column': (row, column, rows, columns) => row < rows - 1 && column < columns - 1,
};

const edgeMistakes = waysTo(
  'missing-edge',
  Object.entries(offEdges).flatMap(([edge, isOffEdge]): SolveRow[] => [
    [`never visits ${edge}`, { startsAt: isOffEdge, movesTo: isOffEdge }],
    [`never starts a word in ${edge}`, { startsAt: isOffEdge }],
    [`never moves into ${edge}`, { movesTo: isOffEdge }],
  ]),
);

const aroundSides: Landing = (row, column, _rows, columns) => [row, around(column, columns)];
const aroundTopAndBottom: Landing = (row, column, rows) => [around(row, rows), column];

/** In a flat array, the cell after a row's last is the next row's first. */
const inFlatArray: Landing = (row, column, _rows, columns) => [
  row + Math.floor(column / columns),
  around(column, columns),
];

const wrappingMistakes = waysTo('wraps-around', [
  ['treats opposite edges of the board as touching', { lands: aroundAllEdges }],
  ['treats the left and right edges as touching', { lands: aroundSides }],
  ['treats the top and bottom edges as touching', { lands: aroundTopAndBottom }],
  ['runs off the side of the board and comes back on the other side', { lands: inFlatArray }],
]);

const noWrappingMistakes = waysTo('no-wrapping', [
  ['never moves across an edge of the board', { lands: withinEdges }],
  ['never moves between the top and bottom edges', { lands: aroundSides }],
  ['never moves between the left and right edges', { lands: aroundTopAndBottom }],
]);

/** A program whose loops over the neighbours do not leave out the cell itself, and that marks no cell. */
export function stayingInACell(game: Game): SolveMistake['change'] {
  const { takesStep } = rightSolving(game);
  return { marks: 'none', takesStep: (down, right) => takesStep(down, right) || !isAnyStep(down, right) };
}

function markingMistakes(game: Game): SolveMistake[] {
  if (game.reuseCells) {
    return waysTo('refuses-reuse', [
      ['never lets a word come back to a cell', { marks: 'every-cell' }],
      ['never lets a word go straight back to the cell that it came from', { marks: 'previous-cell' }],
    ]);
  }
  return [
    ...waysTo('reuses-cells', [
      ['lets a word use a cell twice', { marks: 'none' }, stayingInACell(game)],
      ['lets a word come back to a cell that it used a few letters earlier', { marks: 'previous-cell' }],
      ['lets a word come back to its first cell', { marks: 'all-but-first' }],
    ]),
    ...waysTo('no-backtracking', [
      [
        'never frees a cell when its search backs out of it',
        { unmarks: 'if-pruned' },
        { unmarks: 'at-next-start' },
        { unmarks: 'never' },
      ],
      ['leaves a cell marked as used when it gives up a path there', { unmarks: 'unless-pruned' }],
    ]),
    ...waysTo('dead-end', [['misses a word whose last cell has no free neighbour', { lists: 'unless-dead-end' }]]),
  ];
}

const firstMatchMistakes = waysTo('no-backtracking', [
  ["tries only the first cell that holds a word's first letter", { triesOnlyFirst: 'start' }],
  ['takes the first neighbour with the right letter and never tries another', { triesOnlyFirst: 'neighbour' }],
]);

export function pathMistakes(game: Game): SolveMistake[] {
  return [
    ...directionMistakes(game),
    ...edgeMistakes,
    ...(game.wrap ? noWrappingMistakes : wrappingMistakes),
    ...markingMistakes(game),
    ...(game.board.repeatedLetters ? firstMatchMistakes : []),
  ];
}
