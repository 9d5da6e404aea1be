import { type Settings, weightOf } from '../../../assignment/settings.ts';
import { plural } from '../../../engine/wording.ts';
import type { CaseResult, Outcome } from '../marked-run.ts';
import { type Earned, NOTHING_TO_RUN } from './parts-of-mark.ts';
import { toHundredths } from './rounding.ts';

interface WeightedCases {
  readonly cases: readonly { readonly name: string }[];
  readonly settings: Pick<Settings, 'weights' | 'formDeduction'>;
}

export function resultOf(trial: Omit<CaseResult, 'credit'>, { formDeduction }: WeightedCases['settings']): CaseResult {
  const { outcome, ending, differences } = trial;
  return { outcome, credit: creditFor(outcome, formDeduction), ending, differences };
}

function creditFor(outcome: Outcome, formDeduction: number): number {
  if (outcome === 'match') return 1;
  if (outcome === 'form') return 1 - formDeduction / 100;
  return 0;
}

/** Under `scheme: cases`. There are no results where the program was not run. */
export function earnedByCases(results: readonly CaseResult[], { cases, settings }: WeightedCases): Earned {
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
  if (results.length === 0) return NOTHING_TO_RUN;
  const passed = results.filter(({ outcome }) => outcome === 'match').length;
  const inWrongForm = results.filter(({ outcome }) => outcome === 'form').length;
  if (passed === results.length) return '';
  const exact = `passes ${passed} of ${plural(results.length, 'case')}`;
  if (inWrongForm === 0) return exact;
  return `${exact}, and has the right answer in the wrong form on ${inWrongForm}, which costs ${formDeduction}% of each`;
}
