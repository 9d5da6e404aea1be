import type { ListedStudent } from '../../../client/index.ts';
import { type Override, overrideText } from '../../../marking/marks/overrides/override.ts';
import { figure } from '../../../views/html/figures.ts';

export interface Caution {
  readonly text: string;
  readonly lowers?: boolean;
}

/** Why a decision for many is not for this student, unless the person ticks them. No overrides is a withdrawal. */
export function cautionFor(student: ListedStudent, decision: readonly Override[]): Caution | undefined {
  const [first] = decision;
  if (!first) return student.overrides.length === 0 ? { text: 'Nothing to withdraw' } : undefined;

  // Whatever the reason: two people who give +5 for one mistake will word it differently.
  const standing = student.overrides.map(overrideText);
  if (decision.every((override) => standing.includes(overrideText(override)))) return { text: 'Has this already' };

  if ('mark' in first && student.mark !== null && first.mark < student.mark) {
    return { text: `Would fall to ${figure(first.mark)}`, lowers: true };
  }
  if (student.overrides.some((override) => 'mark' in override)) return { text: 'Has a mark that a person set' };

  const faults = student.late ? [...student.brokenRules, 'late'] : student.brokenRules;
  const waivesTooMuch = decision.some((override) => 'waive' in override && !faults.includes(override.waive));
  return waivesTooMuch ? { text: 'Does not need all of this waiver' } : undefined;
}
