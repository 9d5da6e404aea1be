import { weightOf } from '../../assignment/settings.ts';
import { plural } from '../../engine/wording.ts';
import type { CaseResult } from './marked-run.ts';
import type { Earned } from './parts-of-mark.ts';
import { toHundredths } from './rounding.ts';
import type { RunRecord } from './run-record.ts';

/** Under `scheme: cases`. There are no results where the program was not run. */
export function earnedByCases(results: readonly CaseResult[], { cases, settings }: RunRecord): Earned {
  let earnedWeight = 0;
  let totalWeight = 0;
  for (const [index, { name }] of cases.entries()) {
    const weight = weightOf(settings, name);
    earnedWeight += weight * (results[index]?.credit ?? 0);
    totalWeight += weight;
  }
  const points = (100 * earnedWeight) / totalWeight;
  const reason = howCasesWent(results, settings.formDeduction);
  return { points, parts: [{ id: 'cases', points: toHundredths(points), outOf: 100, reason }] };
}

function howCasesWent(results: readonly CaseResult[], formDeduction: number): string {
  if (results.length === 0) return 'there was no program that could be run';
  const passed = results.filter(({ outcome }) => outcome === 'match').length;
  const inWrongForm = results.filter(({ outcome }) => outcome === 'form').length;
  if (passed === results.length) return '';
  const exact = `passes ${passed} of ${plural(results.length, 'case')}`;
  if (inWrongForm === 0) return exact;
  return `${exact}, and has the right answer in the wrong form on ${inWrongForm}, which costs ${formDeduction}% of each`;
}
