import { range } from '../cases/exam-board.ts';
import { type Change, type Mistake, type VariantRow, variants } from './mistake.ts';
import {
  allowsStep,
  aroundAllEdges,
  aroundEveryEdge,
  aroundSides,
  aroundTopAndBottom,
  directions,
  flatArray,
  type Stepping,
  type StepTest,
  touches,
} from './model/steps.ts';
import type { Scope } from './scope.ts';

const { abs } = Math;

const refusing = (refuses: StepTest): Change => ({ refuses });

const missingDirections = directions.map(
  (direction): VariantRow => [
    `never moves ${direction.name}`,
    refusing((down, right) => down === direction.down && right === direction.right),
  ],
);

const refusedSteps: Mistake[] = [
  ...variants('no-diagonals', [['never moves diagonally', refusing((down, right) => down !== 0 && right !== 0)]]),
  ...variants('missing-direction', missingDirections),
];

/** Without diagonals, each side has one direction only. */
const refusedSides = variants('missing-direction', [
  ['never moves to the row above', refusing((down) => down < 0)],
  ['never moves to the row below', refusing((down) => down > 0)],
  ['never moves to the column on the left', refusing((_, right) => right < 0)],
  ['never moves to the column on the right', refusing((_, right) => right > 0)],
]);

const flatArrayWhen = (applies: StepTest): Change => ({
  wraps: (...stepOnBoard) => flatArray(...stepOnBoard).filter((step) => applies(...step)),
});

const wrappingMistakes = variants('wraps-around', [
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
]);

const unwrappedMistakes = variants('no-wrapping', [
  ['never steps across an edge of the board', { wraps: undefined }],
  ['steps across the left and right edges, but not the top and bottom', { wraps: aroundSides }],
  ['steps across the top and bottom edges, but not the left and right', { wraps: aroundTopAndBottom }],
  // In C and Java, `-1 % 4` is -1.
  [
    'steps across the bottom and right edges, but not the top and left',
    {
      wraps: (down, right, rows, columns) =>
        aroundEveryEdge(down, right, rows, columns).filter((step) => step[0] >= down && step[1] >= right),
    },
  ],
]);

const takesDiagonals = variants('takes-diagonals', [
  ['moves diagonally, which the rules forbid', { reaches: touches }],
]);

function looseSteps(rightSteps: StepTest): Mistake[] {
  /** These steps are allowed as well as the right ones. */
  const reaching = (reaches: StepTest): Change => ({
    reaches: (down, right) => rightSteps(down, right) || reaches(down, right),
  });
  return variants('loose-adjacency', [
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
  ]);
}

const lastLetterMistakes = variants('last-letter', [
  ["does not look at a word's last letter", { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: true } }],
  [
    "does not check a word's last step",
    { uncheckedLastLetter: { mayReuse: false, mayBeOffBoard: false } },
    { uncheckedLastLetter: { mayReuse: true, mayBeOffBoard: false } },
    { uncheckedLastLetter: { mayReuse: false, mayBeOffBoard: true } },
  ],
]);

/** Whether there is a step on some board that one allows and the other does not. */
function differOnAStep(one: Stepping, other: Stepping, { sizes }: Scope): boolean {
  return sizes.some(({ rows, columns }) =>
    range(1 - rows, rows - 1).some((down) =>
      range(1 - columns, columns - 1).some(
        (right) => allowsStep(one, down, right, rows, columns) !== allowsStep(other, down, right, rows, columns),
      ),
    ),
  );
}

export const someCellsAreApart = (scope: Scope): boolean => differOnAStep(scope.right, { reaches: () => true }, scope);

export function stepMistakes(scope: Scope): Mistake[] {
  const { game, right, validLengths } = scope;
  const longest = validLengths.at(-1) ?? 0;
  const hasGaps = someCellsAreApart(scope);
  function canBeMade({ change }: Mistake): boolean {
    if (longest < 2) return false;
    if (change.checksStep) return hasGaps && longest > 2;
    if (change.uncheckedLastLetter) return hasGaps || change.uncheckedLastLetter.mayBeOffBoard;
    return differOnAStep(right, { ...right, ...change }, scope);
  }
  return [
    ...refusedSteps,
    ...(game.diagonals ? refusedSides : takesDiagonals),
    ...(game.wrap ? unwrappedMistakes : wrappingMistakes),
    ...looseSteps(right.reaches),
    ...lastLetterMistakes,
  ].filter(canBeMade);
}
