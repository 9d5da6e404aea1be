// The cases about which cells touch, and about coming back to a cell.
import type { BoardSize } from '../../../../assignment/course.ts';
import type { MistakeLists } from '../../../mistakes/known-mistakes.ts';
import type { MistakeId } from '../../../mistakes/mistake.ts';
import {
  allowsStep,
  anyWrapping,
  directions,
  type Step,
  type Stepping,
  touches,
} from '../../../mistakes/model/steps.ts';
import { range } from '../../exam-board.ts';
import { backTo, byStep, type Placement, type StepOnBoard, walk } from '../shape.ts';
import type { CasePlan } from './case-plan.ts';
import { type Style, times, type WordPlan, withStep, wordWith } from './word-plan.ts';

const allowedBy =
  (stepping: Stepping): StepOnBoard =>
  (down, right, { rows, columns }) =>
    allowsStep(stepping, down, right, rows, columns);

const crossesAnEdge: StepOnBoard = (down, right, size) =>
  !touches(down, right) && allowedBy({ reaches: touches, wraps: anyWrapping })(down, right, size);

/** The distances that are worth trying along a side: the short ones, and right across. */
function distancesOn(side: number): number[] {
  return range(1 - side, side - 1).filter((distance) => Math.abs(distance) <= 2 || Math.abs(distance) === side - 1);
}

function stepsOn(size: BoardSize, isWanted: StepOnBoard): Step[] {
  const steps = distancesOn(size.rows).flatMap((down) => distancesOn(size.columns).map((right): Step => [down, right]));
  return steps.filter(([down, right]) => (down !== 0 || right !== 0) && isWanted(down, right, size));
}

const exactly = ([wantedDown, wantedRight]: Step): Placement =>
  byStep((down, right) => down === wantedDown && right === wantedRight);

export function stepPlans({ scope, verdictMistakes }: MistakeLists): CasePlan[] {
  const { game, right: rules } = scope;
  const isLegal = allowedBy(rules);
  const gap = byStep((...step) => !isLegal(...step));

  /** For each such mistake, a word with a step that it misjudges. */
  function misjudgedSteps(about: readonly MistakeId[], size: BoardSize): WordPlan[] {
    return verdictMistakes.flatMap(({ id, change }) => {
      const isTaken = allowedBy({ ...rules, ...change });
      const isMisjudged: StepOnBoard = (...step) => isTaken(...step) !== isLegal(...step);
      return about.some((each) => each === id) && stepsOn(size, isMisjudged).length > 0
        ? [withStep(byStep(isMisjudged))]
        : [];
    });
  }

  function inDirections(isDiagonal: boolean, size: BoardSize): WordPlan[] {
    const steps = directions.filter(({ down, right }) => (down * right !== 0) === isDiagonal);
    const fitting = steps.filter(({ down, right }) => Math.abs(down) < size.rows && Math.abs(right) < size.columns);
    return fitting.flatMap(({ down, right }) => {
      const step = exactly([down, right]);
      // A word that keeps to one direction shows which one a program lacks.
      const straightOn = isDiagonal && !game.diagonals ? [] : [wordWith(({ onward }) => [onward, step, step])];
      return [...straightOn, wordWith(({ onward }) => [onward, step]), withStep(step)];
    });
  }

  const eachStep = (size: BoardSize, isWanted: StepOnBoard): WordPlan[] =>
    stepsOn(size, isWanted).map((step) => withStep(exactly(step)));
  const aboutEdges: MistakeId[] = ['wraps-around', 'no-wrapping'];
  const isJump: StepOnBoard = (down, right, size) =>
    !isLegal(down, right, size) && !touches(down, right) && !crossesAnEdge(down, right, size);
  const gapAfter = ({ onward }: Style): Placement[] => [onward, gap];

  return [
    {
      name: 'straight-steps',
      group: 'steps',
      about: ['missing-direction'],
      words: (size) => inDirections(false, size),
    },
    {
      name: game.diagonals ? 'diagonal-steps' : 'no-diagonal-steps',
      group: 'steps',
      about: ['no-diagonals', 'takes-diagonals', 'missing-direction'],
      words: (size) => inDirections(true, size),
    },
    {
      name: game.wrap ? 'steps-across-the-edges' : 'no-wrapping',
      group: 'corners-and-edges',
      about: aboutEdges,
      words: (size) => [...misjudgedSteps(aboutEdges, size), ...eachStep(size, crossesAnEdge)],
    },
    {
      name: 'no-jumping',
      group: 'gaps',
      about: ['loose-adjacency'],
      words: (size) => [...misjudgedSteps(['loose-adjacency'], size), ...eachStep(size, isJump)],
    },
    {
      name: 'a-gap-at-any-step',
      group: 'gaps',
      about: ['last-letter', 'loose-adjacency'],
      words: () => times(3, wordWith(gapAfter, 'first'), wordWith(gapAfter, 'last'), withStep(gap)),
    },
    {
      name: game.reuseCells ? 'back-to-a-cell' : 'no-cell-twice',
      group: 'cells-used-again',
      about: ['reuses-cells', 'refuses-reuse'],
      // A second cell with the letter would give the word another fault, or another way to be traced.
      repeatedLetters: 'none',
      words: () =>
        (game.reuseCells ? [2, 2, 3, 4] : [1, 2, 3, 4]).flatMap((back) => {
          const loop = ({ onward }: Style): Placement[] => [...walk(back, onward), backTo(back, isLegal)];
          return [
            wordWith((style) => [...loop(style), ...style.margin], 'first'),
            wordWith((style) => [style.onward, ...loop(style), ...style.margin]),
            wordWith((style) => [...style.margin, ...loop(style)], 'last'),
          ];
        }),
    },
  ];
}
