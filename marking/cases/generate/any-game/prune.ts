import { otherSizeCases } from '../../audit/audit.ts';
import { type Objective, objectivesMetBy } from '../../audit/objectives.ts';
import type { Case } from '../../case.ts';

/**
 * While there are more than `most`, drops a case if the others test all that it does.
 * Cases with several invalid words stay, since a skill needs more evidence than a mistake does.
 */
export function pruned(cases: readonly Case[], wanted: ReadonlySet<Objective>, most: number): readonly Case[] {
  if (cases.length <= most) return cases;
  const kept = new Map(cases.map((testCase) => [testCase, objectivesMetBy(testCase)]));
  const showBoardShape = otherSizeCases(cases);
  for (const [testCase, met] of [...kept].toReversed()) {
    if (kept.size === most) break;
    if (testCase.result.totals.invalid > 1 || showBoardShape.includes(testCase)) continue;
    const others = [...kept.values()].filter((other) => other !== met);
    const isNeededFor = (objective: Objective): boolean =>
      wanted.has(objective) && !others.some((other) => other.has(objective));
    if (![...met].some(isNeededFor)) kept.delete(testCase);
  }
  return [...kept.keys()];
}
