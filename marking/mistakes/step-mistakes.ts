import { type Change, type Mistake, type VariantRow, variants } from './mistake.ts';
import type { Wrapping } from './model/behaviour.ts';
import { directions, type StepTest, touches } from './model/steps.ts';

const { abs, sign } = Math;

const refusing = (refuses: StepTest): Change => ({ refuses });

/** These steps are allowed as well as the right ones. */
const reaching = (reaches: StepTest): Change => ({
  reaches: (down, right) => touches(down, right) || reaches(down, right),
});

const missingDirections = directions.map(
  (direction): VariantRow => [
    `never moves ${direction.name}`,
    refusing((down, right) => down === direction.down && right === direction.right),
  ],
);

/** A distance from one edge to the other, as a program that counts modulo the board's size sees it. */
const around = (distance: number, size: number): number => (abs(distance) === size - 1 ? -sign(distance) : distance);

const aroundSides: Wrapping = (down, right, _rows, columns) => [[down, around(right, columns)]];
const aroundTopAndBottom: Wrapping = (down, right, rows) => [[around(down, rows), right]];
const aroundAllEdges: Wrapping = (down, right, rows, columns) => [[around(down, rows), around(right, columns)]];

/** In a flat array, the cell after a row's last is the next row's first. */
const flatArray: Wrapping = (down, right, _rows, columns) =>
  abs(right) === columns - 1 ? [[down + sign(right), -sign(right)]] : [];

const flatArrayWhen = (applies: StepTest): Change => ({
  wraps: (...stepOnBoard) => flatArray(...stepOnBoard).filter((step) => applies(...step)),
});

export const anyWrapping: Wrapping = (...stepOnBoard) => [
  ...aroundAllEdges(...stepOnBoard),
  ...flatArray(...stepOnBoard),
];

export const stepMistakes: Mistake[] = [
  ...variants('no-diagonals', [['never moves diagonally', refusing((down, right) => down !== 0 && right !== 0)]]),

  ...variants('missing-direction', [
    ...missingDirections,
    ['never moves to the row above', refusing((down) => down < 0)],
    ['never moves to the row below', refusing((down) => down > 0)],
    ['never moves to the column on the left', refusing((_, right) => right < 0)],
    ['never moves to the column on the right', refusing((_, right) => right > 0)],
  ]),

  ...variants('wraps-around', [
    ['treats opposite edges of the board as touching', { wraps: aroundAllEdges }],
    ['treats the left and right edges as touching', { wraps: aroundSides }],
    ['treats the top and bottom edges as touching', { wraps: aroundTopAndBottom }],
    [
      'runs off the side of the board and comes back on the other side',
      { wraps: flatArray },
      flatArrayWhen((down) => down === 0),
      flatArrayWhen((down) => down !== 0),
      flatArrayWhen((_, right) => right > 0),
      flatArrayWhen((_, right) => right < 0),
    ],
  ]),

  ...variants('loose-adjacency', [
    ['does not check that a cell touches the one before it', reaching(() => true)],
    [
      'accepts a cell that is two away',
      reaching((down, right) => abs(down) <= 2 && abs(right) <= 2),
      reaching((down, right) => abs(down) + abs(right) <= 2),
    ],
    [
      'accepts a cell when its row or its column is close, though both must be',
      reaching((down, right) => abs(down) <= 1 || abs(right) <= 1),
      reaching((down, right) => abs(down) === 1 || abs(right) === 1),
    ],
    ['checks how far apart the rows are, but not the columns', reaching((down) => abs(down) <= 1)],
    ['checks how far apart the columns are, but not the rows', reaching((_, right) => abs(right) <= 1)],
    [
      'accepts a jump of any size one way, as if a negative distance were a small one',
      reaching((down, right) => down <= 1 && right <= 1),
      reaching((down, right) => down >= -1 && right >= -1),
    ],
    ['accepts any cell in the same row or column', reaching((down, right) => down === 0 || right === 0)],
    ["does not check a word's first step", { checksStep: (index) => index > 1 }],
    ["checks only a word's first step", { checksStep: (index) => index === 1 }],
    ["goes by a word's last step alone", { checksStep: (index, length) => index === length - 1 }],
  ]),

  ...variants('last-letter', [
    ["does not look at a word's last letter", { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: true } }],
    [
      "does not check a word's last step",
      { uncheckedLastLetter: { mayReuse: false, mayBeOffBoard: false } },
      { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: false } },
      { uncheckedLastLetter: { mayReuse: false, mayBeOffBoard: true } },
    ],
  ]),
];
