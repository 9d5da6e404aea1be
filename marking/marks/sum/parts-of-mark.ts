// From what the output earned to the mark that counts, one step at a time. `marks` does the arithmetic in this folder
// afresh from what is stored, so a change to it would move marks that were handed back.
import { allOf } from '../../../engine/wording.ts';
import type { MarkedStudent } from '../marked-run.ts';
import { isWaived } from '../overrides/waivers.ts';
import type { Part, SkillMark } from './part.ts';
import { toHundredths } from './rounding.ts';

/** What a program's output deserves. */
export interface Earned {
  /** Out of 100, and not yet rounded. */
  readonly points: number;
  readonly parts: readonly Part[];
  /** Only under `scheme: skills`. */
  readonly skills?: readonly SkillMark[];
}

export const NOTHING_TO_RUN = 'there was no program that could be run';

type Standing = Pick<MarkedStudent, 'status' | 'violations' | 'overrides' | 'latePenalty' | 'mended'>;

const FULL_MARKS = 100;

/** The parts add up to the mark, to the hundredth. */
export function partsOfMark(earned: Earned, student: Standing): Pick<MarkedStudent, 'mark' | 'parts'> {
  const { status, overrides, latePenalty, mended } = student;
  const fixed = overrides.find((override) => 'mark' in override);
  if (status === 'error' && !fixed) return { mark: null, parts: [] };

  const parts = [...earned.parts];
  let mark = toHundredths(earned.points);
  function changeTo(next: number, id: Part['id'], reason: string): void {
    parts.push({ id, points: toHundredths(next - mark), reason });
    mark = next;
  }

  if (status === 'rule-violation') changeTo(0, 'rule', `breaks the rule on ${brokenRules(student)}`);
  const credited = mended?.counts ? (earned.points * mended.credit) / 100 : earned.points;
  if (mended?.counts) {
    changeTo(
      toHundredths(credited),
      'mended',
      `runs only once it is mended, and gets ${mended.credit}% of what it earns`,
    );
  }
  if ((status === 'marked' || mended?.counts) && latePenalty > 0) {
    changeTo(toHundredths(credited * (1 - latePenalty / 100)), 'late', `a penalty of ${latePenalty}%`);
  }
  const adjustments = overrides.filter((override) => 'adjust' in override);
  if (adjustments.length > 0) {
    // Added up first, so that their order cannot matter where the mark meets 0 or 100.
    const adjusted = toHundredths(adjustments.reduce((sum, { adjust }) => sum + adjust, mark));
    const inRange = Math.min(FULL_MARKS, Math.max(0, adjusted));
    const reasons = adjustments.map(({ reason }) => reason).join('; ');
    changeTo(inRange, 'adjust', inRange === adjusted ? reasons : `${reasons} (the mark stops at ${inRange})`);
  }
  if (fixed) changeTo(fixed.mark, 'override', fixed.reason);
  return { mark, parts };
}

function brokenRules(student: Standing): string {
  const rules = student.violations.map(({ rule }) => rule).filter((rule) => !isWaived(student, rule));
  return allOf([...new Set(rules)]);
}
