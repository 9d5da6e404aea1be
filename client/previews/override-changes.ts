import { withDisplayNames } from '../../marking/marks/display-names.ts';
import { asWorded, type Override, overrideText } from '../../marking/marks/overrides/override.ts';
import { recordsOf } from '../../pipeline/mark/stored/records.ts';
import type { MarkRequest } from '../marks/read-request.ts';

export interface OverrideChange {
  readonly student: string;
  /** Such as `mark 80 (appeal)` or `none`. */
  readonly from: string;
  readonly to: string;
}

/** Whose overrides the assignment's overrides.csv changes. */
export function overrideChanges({ earlier, plan }: Pick<MarkRequest, 'earlier' | 'plan'>): OverrideChange[] {
  const before = new Map(recordsOf(earlier).map(({ folder, overrides }) => [folder, overrides]));
  return withDisplayNames(plan.records)
    .map(({ displayName, record }) => ({
      student: displayName,
      from: overridesInWords(before.get(record.folder) ?? []),
      to: overridesInWords(record.overrides),
    }))
    .filter(({ from, to }) => from !== to);
}

export function overridesInWords(overrides: readonly Override[]): string {
  const texts = overrides.map((each) => overrideText(each) + (each.reason && ` (${asWorded(each.reason)})`));
  return texts.toSorted().join(', ') || 'none';
}
