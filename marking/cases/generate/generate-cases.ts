import type { Course } from '../../../assignment/course.ts';
import { seededRandom } from '../../../engine/index.ts';
import { audit, findsNothing } from '../audit/audit.ts';
import { type Case, caseOf, type Exercise, theExam } from '../case.ts';
import { isExamGame } from '../exam-game.ts';
import { casesForAnyGame } from './any-game/make-set.ts';
import { englishWordsIn } from './english-words.ts';
import { makeCase } from './make-case.ts';
import type { Recipe } from './recipe.ts';
import { recipes, repeatedLetterRecipes, skillsRecipe } from './recipes.ts';

export interface GenerateOptions {
  readonly seed: number;
  /** Adds boards with repeated letters. */
  readonly repeats?: boolean;
  /** Adds a last case to the exam's for marks by skill. The cases of other games need none. */
  readonly skills?: boolean;
  /** English words, one per line. */
  readonly dictionary: string;
  /** @default the exam */
  readonly exercise?: Exercise;
  /** About half as many cases, and no long list, for a program that also finds every word on each board. */
  readonly few?: boolean;
}

const mostTries = 20;

export const numbered = (name: string, index: number): string => `${String(index + 1).padStart(2, '0')}-${name}`;

function casesForTheExam({ seed, repeats = false, skills = false, dictionary }: GenerateOptions): Case[] {
  const random = seededRandom(seed);
  const english = englishWordsIn(dictionary);

  function extended(earlier: readonly Case[], wanted: readonly Recipe[]): Case[] {
    for (let tried = 0; tried < mostTries; tried++) {
      const cases = [...earlier];
      for (const recipe of wanted) cases.push(makeCase(recipe, numbered(recipe.name, cases.length), english, random));
      if (findsNothing(audit(cases, { repeats }))) return cases;
    }
    throw new Error(`Could not make a complete set of cases from the seed ${seed}.`);
  }

  const cases = extended([], repeats ? [...recipes, ...repeatedLetterRecipes] : recipes);
  return skills ? extended(cases, [skillsRecipe]) : cases;
}

/**
 * Cases of the `check` task in which an audit finds nothing, as far as the dictionary has the words for that.
 * The same options give the same set.
 */
export function generateCases(options: GenerateOptions): Case[] {
  const { seed, repeats = false, few = false, dictionary, exercise = theExam } = options;
  const { course } = exercise;
  if (isExamGame(course.game) && !few) return casesForTheExam(options).map((files) => caseOf(files, exercise));

  const board = { ...course.game.board, repeatedLetters: repeats || course.game.board.repeatedLetters };
  const planned: Course = { ...course, task: few ? 'both' : course.task, game: { ...course.game, board } };
  const cases = casesForAnyGame({ ...exercise, course: planned }, dictionary, seededRandom(seed));
  return cases.map((files, index) => caseOf({ ...files, name: numbered(files.name, index) }, exercise));
}
