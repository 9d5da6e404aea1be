import { allOf } from '../../engine/wording.ts';
import type { MarkedStudent } from '../marks/marked-run.ts';
import type { StudentRecord } from '../marks/student-record.ts';

type Student = Pick<MarkedStudent, 'hints' | 'mended' | 'skills'>;

/** For the review list: the output depends on a variable that is never set. */
export function whyUnstable({ hints, mended, skills }: Student, { build }: StudentRecord): string | undefined {
  const unset = hints.filter(({ kind }) => kind === 'unset-variable');
  if (unset.length === 0) return undefined;
  const lines = [...new Set(unset.flatMap(({ line }) => (line === null ? [] : `line ${line}`)))];
  const cause = `The output depends on a variable that is never set${lines.length > 0 ? ` (${allOf(lines)})` : ''}.`;

  const isBySkill = skills !== undefined;
  if (mended?.counts ? isBySkill : build?.unsetAreZero) {
    return `${cause} It was marked with 0 there. The student's own machine may give better or worse output.`;
  }
  const advice = isBySkill ? 'Marked under a new --run' : 'Under scheme: skills';
  return `${cause} It was marked with whatever was in memory, so another machine may give another mark. ${advice}, it would hold 0.`;
}

/** For the review list: the program fails a case on which it goes outside an array. */
export function whyOverrunIsUnstable({ hints }: Pick<MarkedStudent, 'hints'>): string | undefined {
  const overrun = hints.find(({ overrunsArray }) => overrunsArray);
  if (!overrun) return undefined;
  return `Line ${overrun.line} goes outside an array, so another machine or runner may give another mark.`;
}
