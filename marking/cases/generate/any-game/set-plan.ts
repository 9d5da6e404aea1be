// The cases of a set, in order.
import type { BoardSize } from '../../../../assignment/course.ts';
import type { MistakeLists } from '../../../mistakes/known-mistakes.ts';
import type { Scope } from '../../../mistakes/scope.ts';
import { groupBy } from '../../../names.ts';
import { cellsIn, kindsOfSize, LONGEST_WORD, OTHER_SIZE_CASES } from '../../board-sizes.ts';
import { range } from '../../exam-board.ts';
import { at, byStep } from '../shape.ts';
import type { CasePlan } from './case-plan.ts';
import { stepPlans } from './step-plans.ts';
import { through, times, validWord, type WordPlan, wordOfLength, wordWith } from './word-plan.ts';
import { lengthPlans, letterPlans } from './word-plans.ts';
import { wrongTurnPlans } from './wrong-turn-plans.ts';

/** Most cases have one size, so that a program that assumes it still shows its other skills. That is 4x4 if it can be. */
export function usualFirst({ sizes, game }: Scope): BoardSize[] {
  const cramped = (size: BoardSize): number =>
    Math.max(0, 4 - size.rows) + Math.max(0, 4 - size.columns) + Math.max(0, 2 * game.minLength - cellsIn(size));
  return sizes.toSorted((a, b) => cramped(a) - cramped(b));
}

function cornerWords(size: BoardSize): WordPlan[] {
  const corners = new Set([0, size.columns - 1, cellsIn(size) - size.columns, cellsIn(size) - 1]);
  return [...corners].flatMap((cell) => [through(cell, 'first'), through(cell, 'last')]);
}

/** Valid and invalid words through one cell, so that cells which are left marked as used spoil a later word. */
function wordsThatShareCells(size: BoardSize): WordPlan[] {
  const middle = Math.floor(size.rows / 2) * size.columns + Math.floor(size.columns / 2);
  const farAway = byStep((down, right) => Math.max(Math.abs(down), Math.abs(right)) === 2);
  const failsLater = wordWith(({ onward }) => [at(middle, onward), onward, farAway]);
  return [...times(5, through(middle)), ...times(3, failsLater), ...times(3, validWord)];
}

/** A case for each other kind of board, and enough of them to show a skill. */
function sizePlans({ sizes }: Scope, usual: readonly BoardSize[]): CasePlan[] {
  const largestFirst = sizes.filter((size) => size !== usual[0]).toReversed();
  const words = (size: BoardSize): WordPlan[] => [...cornerWords(size), ...times(2, validWord)];
  const plans = Object.entries(kindsOfSize(sizes)).flatMap(([kind, isOfKind]): CasePlan[] => {
    const ofKind = largestFirst.filter(isOfKind);
    return ofKind.length > 0
      ? [{ name: `${kind.replace(' ', '-')}-board`, about: ['board-shape'], sizes: ofKind, words }]
      : [];
  });
  return range(1, OTHER_SIZE_CASES)
    .flatMap(() => plans)
    .slice(0, Math.max(plans.length, OTHER_SIZE_CASES));
}

function listPlans({ task, game, validLengths }: Scope): CasePlan[] {
  const listLength = task === 'both' ? 30 : 1100;
  // Under a dictionary only invalid words may come again, so there are more of them.
  const strayCount = game.dictionary === undefined ? 3 : listLength / 5;
  const wellPaid = validLengths.slice(0, 8).map(wordOfLength);
  return [
    {
      name: 'no-valid-word',
      about: ['long-word'],
      words: () => [],
      strays: [9, 11, 16, ...range(17, LONGEST_WORD)],
      isBare: true,
    },
    {
      name: 'long-list',
      about: ['word-limit', 'total'],
      words: () => times(2, ...wellPaid),
      strays: range(1, strayCount).map((index) => Math.min(game.minLength + 1 + (index % 5), LONGEST_WORD)),
      listLength,
    },
  ];
}

function merged(name: string, plans: readonly CasePlan[]): CasePlan[] {
  const last = plans.at(-1);
  if (!last) return [];
  const about = plans.flatMap((plan) => plan.about);
  const words = (size: BoardSize): WordPlan[] => plans.flatMap((plan) => plan.words(size));
  return [
    plans.length === 1 ? last : { ...plans[0], ...last, name, about, words, lowerCase: last.lowerCase && 'both' },
  ];
}

export function setPlan(mistakes: MistakeLists): CasePlan[] {
  const { scope } = mistakes;
  const usual = usualFirst(scope);
  const sharing: CasePlan = {
    name: 'words-that-share-cells',
    group: 'cells-used-again',
    about: ['state-leak'],
    words: wordsThatShareCells,
  };
  const plans: CasePlan[] = [
    { name: 'single-word', about: [], words: () => [validWord], isBare: true },
    { name: 'words-at-the-corners', group: 'corners-and-edges', about: [], words: cornerWords },
    ...stepPlans(mistakes),
    ...(scope.game.reuseCells ? [] : [sharing]),
    ...lengthPlans(scope, usual),
    ...wrongTurnPlans(scope, usual),
    ...letterPlans(scope),
  ];
  const groups = [...groupBy(plans, ({ group, name }) => group ?? name)];
  const onUsualBoards = scope.task === 'both' ? groups.flatMap(([name, group]) => merged(name, group)) : plans;
  return [...onUsualBoards, ...sizePlans(scope, usual), ...listPlans(scope)];
}
