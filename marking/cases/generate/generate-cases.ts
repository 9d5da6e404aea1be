import { seededRandom } from '../../../engine/index.ts';
import { audit, findsNothing } from '../audit/audit.ts';
import type { Case } from '../case.ts';
import { englishWordsIn } from './english-words.ts';
import { makeCase } from './make-case.ts';
import type { Recipe } from './recipe.ts';
import { recipes, repeatedLetterRecipes, skillsRecipe } from './recipes.ts';

export interface GenerateOptions {
  readonly seed: number;
  /** Adds boards with repeated letters. */
  readonly repeats?: boolean;
  /** Adds a last case for marks by skill, and leaves the others as they are. */
  readonly skills?: boolean;
  /** English words, one per line. */
  readonly dictionary: string;
}

const mostTries = 20;

const numbered = (name: string, index: number): string => `${String(index + 1).padStart(2, '0')}-${name}`;

/** A set of cases in which an audit finds nothing. The same options give the same set. */
export function generateCases({ seed, repeats = false, skills = false, dictionary }: GenerateOptions): Case[] {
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
