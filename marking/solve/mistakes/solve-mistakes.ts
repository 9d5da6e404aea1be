// The known mistakes of a program that finds words, and what each would list.
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import type { Case, Exercise } from '../../cases/case.ts';
import { boardMistakes } from './board-mistakes.ts';
import { listingMistakes } from './listing-mistakes.ts';
import { type Listing, listedBy } from './model-solver.ts';
import { pathMistakes } from './path-mistakes.ts';
import { type SolveMistake, solvingWith } from './solve-mistake.ts';

export function dictionaryIn({ dictionary }: Exercise): Dictionary {
  if (!dictionary) throw new Error('A task that finds words needs a dictionary.');
  return dictionary;
}

/** The mistakes that can be made under a course's rules. A small dictionary may be unable to show some of them. */
export function solveMistakes(exercise: Exercise): SolveMistake[] {
  const { game } = exercise.course;
  return [...boardMistakes(game), ...pathMistakes(game), ...listingMistakes(game, dictionaryIn(exercise))];
}

const scoredByTheList = new WeakMap<Case, ReadonlySet<string>>();

/** Under `both`, the words that are on the board and not in the solve part's answer. */
function wordsLeftOutOf(testCase: Case): ReadonlySet<string> {
  const { exercise, result } = testCase;
  if (exercise.course.task !== 'both') return new Set();
  let leftOut = scoredByTheList.get(testCase);
  if (!leftOut) {
    const wanted = new Set(result.words.map(({ word }) => word));
    const { words } = listedBy(solvingWith(exercise.course.game, []), result.board, dictionaryIn(exercise));
    leftOut = new Set(words.filter((word) => !wanted.has(word)));
    scoredByTheList.set(testCase, leftOut);
  }
  return leftOut;
}

/** What a program with these mistakes and no others would list on the solve part of a case. */
export function listedWith(mistakes: readonly SolveMistake[], testCase: Case): Listing {
  const { exercise, result } = testCase;
  const listing = listedBy(solvingWith(exercise.course.game, mistakes), result.board, dictionaryIn(exercise));
  const leftOut = wordsLeftOutOf(testCase);
  return { ...listing, words: listing.words.filter((word) => !leftOut.has(word)) };
}
