import { DEFAULT_CRASH_DEDUCTION, defaultSkillWeights, type SkillId, skillsIn } from '../../../assignment/skills.ts';
import { oneOf, plural } from '../../../engine/wording.ts';
import type { Diagnosis } from '../../diagnosis/diagnosis.ts';
import { kindOfCrash } from '../../output/ending.ts';
import { faultsNamedFor } from '../../skills/named-faults.ts';
import type { SkillsShown } from '../../skills/skills-shown.ts';
import type { CaseResult } from '../marked-run.ts';
import type { RunRecord } from '../run-record.ts';
import type { Part, SkillMark } from './part.ts';
import { type Earned, NOTHING_TO_RUN } from './parts-of-mark.ts';
import { shareOut, toHundredths } from './rounding.ts';

type Scale = Pick<RunRecord, 'skillGaps'> & {
  readonly settings: Pick<RunRecord['settings'], 'skills' | 'formDeduction' | 'crashDeduction'>;
};

/** What marking found, for a program that ran. */
export interface SkillFindings {
  readonly shown: SkillsShown;
  readonly diagnoses: readonly Diagnosis[];
  readonly results: readonly Pick<CaseResult, 'ending'>[];
}

/** In the order of `skillsIn`. A skill that the cases cannot assess has none. */
export function weightsInUse({ settings, skillGaps = [] }: Scale): number[] {
  const weights = settings.skills ?? defaultSkillWeights;
  const isLeftOut = (id: SkillId): boolean => skillGaps.some((gap) => gap.id === id && gap.leftOut);
  return skillsIn(settings.skills).map((id) => (isLeftOut(id) ? 0 : (weights[id] ?? 0)));
}

/** Under `scheme: skills`. There are no findings where the program was not run. */
export function earnedBySkills(findings: SkillFindings | undefined, scale: Scale): Earned {
  const outOf = shareOut(100, weightsInUse(scale));
  const skills = skillsIn(scale.settings.skills).map((id, index) => skillMark(id, outOf[index] ?? 0, findings, scale));
  if (!findings) {
    return { points: 0, skills, parts: [{ id: 'not-run', points: 0, outOf: 100, reason: NOTHING_TO_RUN }] };
  }

  const parts: Part[] = skills
    .filter(({ outOf }) => outOf > 0)
    .map(({ id, earned, outOf, reason }) => ({ id, points: earned, outOf, reason }));
  let points = toHundredths(skills.reduce((sum, { earned }) => sum + earned, 0));
  function deduct(id: 'form' | 'crash', percent: number, reason: string): void {
    const lost = toHundredths((points * percent) / 100);
    if (lost === 0) return;
    parts.push({ id, points: -lost, reason });
    points = toHundredths(points - lost);
  }

  const { shown, diagnoses, results } = findings;
  const { formDeduction, crashDeduction = DEFAULT_CRASH_DEDUCTION } = scale.settings;
  if (shown.hasFormFault) deduct('form', formDeduction, faultsNamedFor('form', diagnoses) || NOT_AS_ASKED);
  deduct('crash', crashDeduction * shown.crashShare, howItEnded(results));
  return { points, skills, parts };
}

const NOT_AS_ASKED = 'does not print the report exactly as asked';

function skillMark(id: SkillId, outOf: number, findings: SkillFindings | undefined, { skillGaps }: Scale): SkillMark {
  const notAssessed = (why: string): SkillMark => {
    return { id, earned: 0, outOf, assessed: false, reason: `not assessed, since ${why}` };
  };
  const gap = skillGaps?.find((each) => each.id === id && each.leftOut);
  if (gap) return notAssessed(gap.reason);
  const found = findings?.shown.credits.find((each) => each.id === id);
  if (!findings || !found) return notAssessed(NOTHING_TO_RUN);
  if (!found.assessed) return notAssessed(found.reason);

  const reason = found.credit < 1 ? faultsNamedFor(id, findings.diagnoses) || found.reason : '';
  return { id, earned: toHundredths(outOf * found.credit), outOf, assessed: true, reason };
}

function howItEnded(results: SkillFindings['results']): string {
  const ways = results.flatMap(({ ending }) => {
    if (ending.kind === 'crash') return `crashes (${kindOfCrash(ending.detail)})`;
    if (ending.kind === 'timeout') return 'runs out of time';
    return ending.kind === 'output-limit' ? 'prints too much' : [];
  });
  return `${oneOf([...new Set(ways)])} in ${ways.length} of ${plural(results.length, 'case')}`;
}
