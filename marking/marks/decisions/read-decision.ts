// A person's decision is read as one line of overrides.csv is.
import { GraderError } from '../../../engine/grader-error.ts';
import { type Override, overrideText } from '../overrides/override.ts';
import { type Cells, overridesIn, withdraws } from '../overrides/override-cells.ts';

// Each is stored for good, with every student whom the decision is for.
export const LONGEST_REASON = 2000;
export const LONGEST_NAME = 100;

export interface Decision {
  readonly overrides: readonly Override[];
  readonly withdraws: boolean;
  readonly checked: boolean;
  readonly reason: string;
}

/** Reports every fault at once, a sentence on each line. */
export function readDecision(cells: Cells, checked: boolean): Decision {
  const { mark, waive, adjust, deadline, reason } = cells;
  if (mark + waive + adjust + deadline === '') {
    if (checked) return { overrides: [], withdraws: false, checked, reason };
    throw new GraderError('bad-input', 'Give a mark, an adjustment, something to waive or a deadline.');
  }

  const faults: string[] = [];
  const overrides = overridesIn(cells, (cause) => faults.push(cause.charAt(0).toUpperCase() + cause.slice(1)));
  if (withdraws(cells) && reason === '') faults.push('Give a reason. It goes in the history.');
  if (faults.length > 0) throw new GraderError('bad-input', faults.join('\n'));
  return { overrides, withdraws: withdraws(cells), checked, reason };
}

/** Such as `struct waived, adjust -10`, `withdrew mark 75` or `checked`. */
export function whatWasDone(given: readonly Override[], withdrawn: readonly Override[], checked = false): string {
  const parts = given.map(overrideText);
  if (withdrawn.length > 0) parts.push(`withdrew ${withdrawn.map(overrideText).join(', ')}`);
  if (checked) parts.push('checked');
  return parts.join(', ');
}
