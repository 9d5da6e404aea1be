import type { Case } from '../case.ts';
import { isMistake, type Objective, objectivesMetBy } from './objectives.ts';

/** For each objective that `cases` miss, the cases of `pool` that would meet it. */
function choicesFor(cases: readonly Case[], pool: readonly Case[], thorough: boolean): Case[][] {
  const alreadyMet = new Set(cases.flatMap((testCase) => [...objectivesMetBy(testCase)]));
  const choices = new Map<Objective, Case[]>();
  for (const candidate of pool) {
    for (const objective of objectivesMetBy(candidate)) {
      const isWanted = isMistake(objective) ? !objective.optional : thorough;
      if (isWanted && !alreadyMet.has(objective))
        choices.set(objective, [...(choices.get(objective) ?? []), candidate]);
    }
  }
  return [...choices.values()];
}

/** The smallest part of `pool` that has a case from each of `choices`. */
export function fewestFrom(pool: readonly Case[], choices: readonly Case[][]): Case[] {
  let best = pool;

  function search(openChoices: readonly Case[][], chosen: readonly Case[]): void {
    const [choice] = openChoices;
    if (!choice) {
      best = chosen;
      return;
    }
    for (const candidate of choice) {
      if (chosen.length + 1 >= best.length) return;
      const stillOpen = openChoices.filter((other) => !other.includes(candidate));
      search(stillOpen, [...chosen, candidate]);
    }
  }

  // Making the narrowest choices first keeps the search small.
  const narrowestFirst = choices.toSorted((a, b) => a.length - b.length);
  search(narrowestFirst, []);
  return pool.filter((candidate) => best.includes(candidate));
}

/** The smallest part of `pool` that exposes every mistake which `cases` miss and, if `thorough`, tries every rule. */
export function fewestCases(cases: readonly Case[], pool: readonly Case[], thorough: boolean): Case[] {
  return fewestFrom(pool, choicesFor(cases, pool, thorough));
}
