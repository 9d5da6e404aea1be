import { otherSizeCases } from '../../audit/audit.ts';
import { type Objective, objectivesMetBy } from '../../audit/objectives.ts';
import type { Case } from '../../case.ts';

/**
 * Drops a case if one other tests all that it does or, while there are more than `most`, if the others do together.
 * Cases with several invalid words stay, since a skill needs more evidence than a mistake does.
 */
export function pruned(cases: readonly Case[], wanted: ReadonlySet<Objective>, most: number): Case[] {
  const kept = new Map(cases.map((testCase) => [testCase, objectivesMetBy(testCase)]));
  const showBoardShape = otherSizeCases(cases);
  for (const [testCase, met] of [...kept].toReversed()) {
    if (testCase.result.totals.invalid > 1 || showBoardShape.includes(testCase)) continue;
    const others = [...kept.values()].filter((other) => other !== met);
    const oneCoversIt = others.some((other) => [...met].every((objective) => other.has(objective)));
    const allCoverIt = [...met].every(
      (objective) => !wanted.has(objective) || others.some((other) => other.has(objective)),
    );
    if (oneCoversIt || (allCoverIt && kept.size > most)) kept.delete(testCase);
  }
  return [...kept.keys()];
}
