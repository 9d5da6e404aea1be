// The cases about a word's length, its letters and the dictionary.
import type { BoardSize } from '../../../../assignment/course.ts';
import type { Scope } from '../../../mistakes/scope.ts';
import { lengthsToScore } from '../../../mistakes/score-mistakes.ts';
import { groupBy } from '../../../names.ts';
import { cellsIn, longestWordOn } from '../../board-sizes.ts';
import { range } from '../../exam-board.ts';
import { along, at, offBoard, walk } from '../shape.ts';
import type { CasePlan } from './case-plan.ts';
import { holding, times, validWord, type WordPlan, wordOfLength, wordWith } from './word-plan.ts';

/** Along each row and back along the next, since a random walk seldom finds its way through every cell. */
function snakeOn({ rows, columns }: BoardSize): number[] {
  return range(0, rows - 1).flatMap((row) => {
    const cells = range(row * columns, (row + 1) * columns - 1);
    return row % 2 === 0 ? cells : cells.toReversed();
  });
}

function longWord(length: number, size: BoardSize): WordPlan {
  const snakes = length > 8 && length <= cellsIn(size) ? [along(snakeOn(size).slice(0, length))] : [];
  return { shapes: (style) => [...wordOfLength(length).shapes(style), ...snakes] };
}

/** A board seldom holds two words of a dictionary that are this long. */
const LONG = 7;

export function lengthPlans(scope: Scope, usualFirst: readonly BoardSize[]): CasePlan[] {
  const { game, lengths, validLengths } = scope;
  const hasDictionary = game.dictionary !== undefined;
  const wanted = [...new Set([...lengthsToScore(scope), ...(hasDictionary ? [] : validLengths.slice(-1))])];
  const tooShort = lengths.filter((length) => length < game.minLength);

  const ofLengths = (some: readonly number[]): CasePlan => ({
    name: `words-of-${some.join('-')}-letters`,
    about: ['scoring', 'min-length', 'long-word'],
    sizes: usualFirst.filter((size) => longestWordOn(size, game) >= Math.max(...some)),
    words: (size) => times(2, ...some.toReversed().map((length) => longWord(length, size))),
    keepsOrder: true,
  });

  const longOnes = hasDictionary ? wanted.filter((length) => length >= LONG).length : 0;
  const caseCount = Math.max(3, longOnes);
  return [
    {
      name: 'too-short',
      group: 'short-or-unknown-words',
      about: ['min-length'],
      words: () => times(4, ...[...new Set([...tooShort.slice(0, 2), ...tooShort.slice(-2)])].map(wordOfLength)),
    },
    ...[...groupBy(wanted, (length) => wanted.indexOf(length) % caseCount).values()].map(ofLengths),
  ];
}

/** A letter that was not found is often taken to lie in or just outside a corner. */
function offBoardWords(size: BoardSize): WordPlan[] {
  const { columns } = size;
  const last = cellsIn(size) - 1;
  const nearCorners = [0, 1, last + 1 - columns, last - 1, last].filter((cell) => cell >= 0 && cell <= last);
  return [
    wordWith(({ onward }) => [onward, offBoard, onward]),
    wordWith(() => [offBoard], 'last'),
    wordWith(() => [offBoard], 'first'),
    { shapes: ({ lengths }) => lengths.map((length) => walk(length, offBoard)) },
    ...nearCorners.flatMap((cell) => [
      wordWith(() => [offBoard, at(cell)], 'first'),
      wordWith(({ onward }) => [at(cell, onward), offBoard], 'last'),
    ]),
  ];
}

function quWords({ game, validLengths }: Scope): WordPlan[] {
  const first = (): number[] => [0];
  const later = (length: number): number[] => range(1, length - 1);
  const last = (length: number): number[] => [length - 1];
  const byLength = validLengths.filter((length) => length > 1).map((length) => wordOfLength(length - 1));
  const withoutU: WordPlan[] = game.dictionary ? [] : [{ ...holding('Q', validWord), spelling: 'q-without-u' }];
  return [
    ...[first, later, last].map((indexes) => holding('Q', validWord, indexes)),
    ...byLength.slice(0, 8).map((plan) => holding('Q', plan)),
    ...times(2, ...withoutU),
  ];
}

const leavesRoomForWrongTurns = wordWith(({ onward }) => walk(4, onward), 'first');

export function letterPlans(scope: Scope): CasePlan[] {
  const { game, preset, quWords: hasQu } = scope;
  const plans: CasePlan[] = [
    {
      name: 'letters-not-on-the-board',
      about: ['off-board-letter', 'last-letter'],
      words: offBoardWords,
    },
  ];
  if (game.dictionary !== undefined) {
    plans.push({
      name: 'not-in-the-dictionary',
      group: 'short-or-unknown-words',
      about: ['ignores-dictionary', 'repeated-word'],
      words: () =>
        times(3, { ...validWord, spelling: 'start-of-a-word' }, { ...validWord, spelling: 'not-a-word' }, validWord),
      repeatsAValidWord: preset === 'computer-boggle',
    });
  }
  if (hasQu.length > 0) plans.push({ name: 'the-qu-tile', about: ['qu-tile'], words: () => quWords(scope) });
  for (const lowerCase of game.lowerCase ? (['board', 'words'] as const) : []) {
    plans.push({
      name: `lower-case-${lowerCase}`,
      group: 'lower-case',
      about: ['letter-case'],
      words: () => times(2, holding('A', validWord), holding('Z', validWord), validWord),
      lowerCase,
    });
  }
  if (game.board.repeatedLetters) {
    plans.push({
      name: 'repeated-letters',
      about: ['no-backtracking'],
      words: () => times(4, leavesRoomForWrongTurns, leavesRoomForWrongTurns, validWord),
      repeatedLetters: 'many',
    });
  }
  return plans;
}
