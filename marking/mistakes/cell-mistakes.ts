import { cellsIn, LETTERS } from '../cases/board-sizes.ts';
import { type Change, type Mistake, optionalIf, variants } from './mistake.ts';
import type { CarryOver, MayReuse, Tracing } from './model/behaviour.ts';
import type { Scope } from './scope.ts';
import { someCellsAreApart } from './step-mistakes.ts';

/** Two variants, since whether a cell counts as its own neighbour decides whether a doubled letter gets through. */
const reusing = (mayReuse: MayReuse): Change[] => [
  { mayReuse },
  { mayReuse: (earlier, index, length) => index - earlier > 1 && mayReuse(earlier, index, length) },
];

function leaving(cellsOf: (tracing: Tracing) => number): CarryOver {
  return (usedBefore, tracing) => usedBefore | cellsOf(tracing);
}

// A loop sets cells as used as it goes, before or after it checks them. A recursive search frees them as it backs out.
const clearsAll: CarryOver = () => 0;
const leavesNoMore = leaving(() => 0);
const leavesEntered = leaving(({ enteredCells }) => enteredCells);
const leaksOnSuccess = [leavesEntered, leaving(({ enteredCells, lastEnteredCell }) => enteredCells & ~lastEnteredCell)];
const leaksOnFailure = [
  leavesEntered,
  leaving(({ enteredCells, refusedCell }) => enteredCells | refusedCell),
  leaving(({ allCells }) => allCells),
];

/** Each pairing, in a program that turns a short word away first and in one that traces it like any other. */
function leaking(onSuccesses: CarryOver[], onFailures: CarryOver[]): Change[] {
  return onSuccesses.flatMap((onSuccess) =>
    onFailures.flatMap((onFailure): Change[] => {
      const afterTracing: CarryOver = (usedBefore, tracing) =>
        tracing.traced ? onSuccess(usedBefore, tracing) : onFailure(usedBefore, tracing);
      const unlessTurnedAway: CarryOver = (usedBefore, tracing) =>
        tracing.turnedAway ? usedBefore : afterTracing(usedBefore, tracing);
      return [{ carryOver: unlessTurnedAway }, { carryOver: afterTracing }];
    }),
  );
}

const firstFourCells = 0b1111;

/** What `memset(used, 0, 16)` does to sixteen ints. */
const clearsFirstFour: CarryOver = (usedBefore, { firstCell, turnedAway, enteredCells }) => {
  const used = turnedAway ? usedBefore : usedBefore | enteredCells;
  return firstCell === 0 ? used & ~firstFourCells : used;
};

const reuseMistakes = variants('reuses-cells', [
  ['lets a word use a cell twice', ...reusing(() => true)],
  [
    'lets a word come back to a cell that it used a few letters earlier',
    ...reusing((earlier, index) => index - earlier !== 2),
  ],
  ['lets a doubled letter stay in one cell', { mayReuse: (earlier, index) => index - earlier === 1 }],
  ['lets a word come back to its first cell', ...reusing((earlier) => earlier === 0)],
  ['lets a word use any cell but its first twice', ...reusing((earlier) => earlier > 0)],
  ["lets a word's last letter use a cell again", ...reusing((_, index, length) => index === length - 1)],
]);

const offBoardMistakes = variants('off-board-letter', [
  ['passes over a letter that is not on the board', { offBoard: 'skipped' }, { offBoard: 'anywhere' }],
  ['stops checking, and accepts the word, at a letter that is not on the board', { offBoard: 'ends-word' }],
  [
    'gives a position to a letter that is not on the board, and carries on from there',
    { offBoard: () => [0, 0] },
    { offBoard: () => [-1, -1] },
    { offBoard: () => [0, -1] },
    { offBoard: (rows, columns) => [rows - 1, columns - 1] },
    { offBoard: (rows, columns) => [rows, columns] },
    { offBoard: (rows) => [rows, 0] },
  ],
]);

const leakMistakes = variants('state-leak', [
  ['never clears its used cells between one word and the next', ...leaking(leaksOnSuccess, leaksOnFailure)],
  ['leaves cells marked as used after a valid word', ...leaking(leaksOnSuccess, [leavesNoMore, clearsAll])],
  ['leaves cells marked as used after an invalid word', ...leaking([clearsAll], leaksOnFailure)],
  ['clears only some of its used cells between words', { carryOver: clearsFirstFour }],
]);

const backtrackingMistakes = variants('no-backtracking', [
  ['looks at only one of the cells that hold a letter', { cellsTried: 'first' }, { cellsTried: 'last' }],
  ["tries only the first cell that holds a word's first letter", { cellsTried: 'one-start' }],
  ['takes the first neighbour with the right letter and never tries another', { cellsTried: 'one-neighbour' }],
]);

const neverFreeingCells = variants('no-backtracking', [
  [
    'does not free the cells of a path that fails',
    { keepsFailedCells: 'searching-forwards' },
    { keepsFailedCells: 'searching-backwards' },
  ],
]);

/** A wrong turn, and then the right one through the same cell, takes a word of this length. */
const LETTERS_FOR_A_WRONG_TURN = 4;

const whereReuseIsAllowed = [
  ...variants('refuses-reuse', [
    ['does not let a word come back to a cell', { mayReuse: undefined }],
    [
      'does not let a word step straight back to the cell that it came from',
      { mayReuse: (earlier, index) => index - earlier > 2 },
    ],
  ]),
  ...optionalIf(true, variants('reuses-cells', [['lets a doubled letter stay in one cell', { mayReuse: () => true }]])),
];

/** Whether a word could come back to a cell in a way that this change misjudges. */
function misjudgesAReturn({ mayReuse }: Change, { game, right, sizes }: Scope): boolean {
  const hasSteps = sizes.some((size) => cellsIn(size) > 1);
  const hasLoops = sizes.some(({ rows, columns }) => Math.min(rows, columns) > 1 || (game.wrap && rows * columns > 2));
  const lettersBack = [1, ...(hasSteps ? [2] : []), ...(hasLoops ? [4] : [])];
  const isMisjudged = (earlier: number, index: number): boolean =>
    (mayReuse?.(earlier, index, index + 1) ?? false) !== (right.mayReuse?.(earlier, index, index + 1) ?? false);
  return lettersBack.some((back) => isMisjudged(0, back) || (hasSteps && isMisjudged(1, back + 1)));
}

export function cellMistakes(scope: Scope): Mistake[] {
  const { game, sizes, validLengths } = scope;
  const hasLongWords = (validLengths.at(-1) ?? 0) > 1;
  const someLetterIsLeftOver = game.board.repeatedLetters || sizes.some((size) => cellsIn(size) < LETTERS);
  const hasFifthCell = sizes.some((size) => cellsIn(size) > 4);
  // Where every cell touches every other, one cell with a letter is as good as the next.
  const cellMatters = someCellsAreApart(scope);
  const needsAChoice = ({ cellsTried }: Change): boolean =>
    cellsTried === 'one-start' || cellsTried === 'one-neighbour';
  const hasWrongTurns = (validLengths.at(-1) ?? 0) >= LETTERS_FOR_A_WRONG_TURN && cellMatters;
  const mayKeepFailedCells = game.board.repeatedLetters && !game.reuseCells && hasWrongTurns;
  return [
    ...(game.reuseCells ? whereReuseIsAllowed : reuseMistakes).filter(({ change }) => misjudgesAReturn(change, scope)),
    ...(someLetterIsLeftOver ? offBoardMistakes : []),
    // A program has no used cells to keep track of where a word may come back to one.
    ...leakMistakes.filter(({ change }) => !game.reuseCells && (hasFifthCell || change.carryOver !== clearsFirstFour)),
    ...backtrackingMistakes.filter(({ change }) => hasLongWords && (cellMatters || !needsAChoice(change))),
    ...(mayKeepFailedCells ? neverFreeingCells : []),
  ];
}
