import { plural } from '../../engine/wording.ts';
import type { Part, StudentMark } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import { partText } from '../../marking/marks/sum/part.ts';
import { toHundredths } from '../../marking/marks/sum/rounding.ts';

/** How far a part moved the mark from what it would have been. */
const effectOf = ({ points, outOf = 0 }: Part): number => Math.abs(points - outOf);

/** For one line: the parts that lost or changed something. */
export function shortSum(student: Pick<StudentMark, 'parts' | 'skills' | 'status' | 'mended'>): string[] {
  const { parts, skills = [], status } = student;
  // Where nothing ran, the status is the whole reason.
  const wasRun = isMarkedAsMended(student) || (status !== 'compile-error' && status !== 'no-submission');
  const changes = parts.filter((part) => effectOf(part) > 0 && (wasRun || part.outOf === undefined));
  const unseen = changes.filter((part) => skills.some(({ id, assessed }) => id === part.id && !assessed));
  const seen = changes.filter((part) => !unseen.includes(part));

  return [...seen.map(partText), ...together(unseen)];
}

/** Skills that were not assessed mostly have one cause, which the first one names. */
function together(unseen: readonly Part[]): string[] {
  const [first] = unseen;
  if (!first || unseen.length === 1) return unseen.map(partText);
  const outOf = toHundredths(unseen.reduce((sum, part) => sum + effectOf(part), 0));
  return [`${plural(unseen.length, 'skill')} 0 of ${outOf}: ${first.reason}`];
}
