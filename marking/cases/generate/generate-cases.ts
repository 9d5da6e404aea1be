import { seededRandom } from '../../../engine/index.ts';
import { audit, findsNothing } from '../audit/audit.ts';
import type { Case } from '../case.ts';
import { lexiconOf } from './lexicon.ts';
import { makeCase } from './make-case.ts';
import { recipes, repeatRecipes } from './recipes.ts';

export interface GenerateOptions {
  readonly seed: number;
  /** Adds boards with repeated letters. */
  readonly repeats?: boolean;
  /** English words, one a line. */
  readonly dictionary: string;
}

const mostDraws = 20;

/** A set of cases in which an audit finds nothing. The same options give the same set. */
export function generateCases({ seed, repeats = false, dictionary }: GenerateOptions): Case[] {
  const random = seededRandom(seed);
  const lexicon = lexiconOf(dictionary);
  for (let draw = 0; draw < mostDraws; draw++) {
    const cases = [...recipes, ...(repeats ? repeatRecipes : [])].map((recipe, index) =>
      makeCase(recipe, `${String(index + 1).padStart(2, '0')}-${recipe.name}`, lexicon, random),
    );
    if (findsNothing(audit(cases, { repeats }))) return cases;
  }
  throw new Error(`Could not make a complete set of cases from the seed ${seed}.`);
}
