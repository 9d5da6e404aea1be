import { type Change, type Mistake, variants } from './mistake.ts';
import type { CarryOver, MayReuse, Tracing } from './model/behaviour.ts';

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
      const unlessShort: CarryOver = (usedBefore, tracing) =>
        tracing.tooShort ? usedBefore : afterTracing(usedBefore, tracing);
      return [{ carryOver: unlessShort }, { carryOver: afterTracing }];
    }),
  );
}

const firstFourCells = 0b1111;

/** What `memset(used, 0, 16)` does to sixteen ints. */
const clearsFirstFour: CarryOver = (usedBefore, { tooShort, enteredCells }) => {
  const used = tooShort ? usedBefore : usedBefore | enteredCells;
  return used & ~firstFourCells;
};

export const cellMistakes: Mistake[] = [
  ...variants('reuses-cells', [
    ['lets a word use a cell twice', ...reusing(() => true)],
    [
      'lets a word come back to a cell that it used a few letters earlier',
      ...reusing((earlier, index) => index - earlier !== 2),
    ],
    ['lets a doubled letter stay in one cell', { mayReuse: (earlier, index) => index - earlier === 1 }],
    ['lets a word come back to its first cell', ...reusing((earlier) => earlier === 0)],
    ['lets a word use any cell but its first twice', ...reusing((earlier) => earlier > 0)],
    ["lets a word's last letter use a cell again", ...reusing((_, index, length) => index === length - 1)],
  ]),

  ...variants('off-board-letter', [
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
  ]),

  ...variants('state-leak', [
    ['never clears its used cells between one word and the next', ...leaking(leaksOnSuccess, leaksOnFailure)],
    ['leaves cells marked as used after a valid word', ...leaking(leaksOnSuccess, [leavesNoMore, clearsAll])],
    ['leaves cells marked as used after an invalid word', ...leaking([clearsAll], leaksOnFailure)],
    ['clears only some of its used cells between words', { carryOver: clearsFirstFour }],
  ]),

  ...variants('no-backtracking', [
    ['looks at only one of the cells that hold a letter', { cellsTried: 'first' }, { cellsTried: 'last' }],
    ["tries only the first cell that holds a word's first letter", { cellsTried: 'one-start' }],
    ['takes the first neighbour with the right letter and never tries another', { cellsTried: 'one-neighbour' }],
  ]),
];
