// How a later override combines with those that stand.
import { isForAnEarlierProgram, type Override, saying } from '../overrides/override.ts';
import { toHundredths } from '../sum/rounding.ts';
import { holds } from './change.ts';

type Adjustment = Extract<Override, { adjust: number }>;

/** Whether only one of the two can stand. Adjustments add up, so two of those clash only if they say the same. */
export function clash(one: Override, other: Override): boolean {
  if ('mark' in one) return 'mark' in other || 'adjust' in other;
  if ('adjust' in one) return 'mark' in other || saying(one) === saying(other);
  if ('waive' in one) return 'waive' in other && one.waive === other.waive;
  return 'deadline' in other;
}

export const withOverride = (standing: readonly Override[], override: Override): Override[] => [
  ...standing.filter((each) => !clash(each, override)),
  override,
];

/** As in overrides.csv, the same points for the same reason are taken for a slip. */
export function repeatsAnAdjustment(standing: readonly Override[], decided: readonly Override[]): boolean {
  const current = standing.filter((each) => 'adjust' in each && !isForAnEarlierProgram(each));
  return decided.some((override) => holds(current, override));
}

/** A person sees the mark as it stands, and adjusts that. */
export function withDecided(standing: readonly Override[], override: Override): Override[] {
  return 'adjust' in override ? withAdjustment(standing, override) : withOverride(standing, override);
}

function withAdjustment(standing: readonly Override[], adjustment: Adjustment): Override[] {
  const fixed = standing.find((each) => 'mark' in each);
  if (fixed) {
    const mark = Math.min(100, Math.max(0, toHundredths(fixed.mark + adjustment.adjust)));
    return withOverride(standing, { mark, reason: `${fixed.reason}; ${adjustment.reason}` });
  }
  // Giving the same points for the new program confirms the stale adjustment. It does not double it.
  const confirmed = standing.find(
    (each) => isForAnEarlierProgram(each) && 'adjust' in each && each.adjust === adjustment.adjust,
  );
  const others = standing.filter((each) => each !== confirmed);
  return withOverride(others, adjustment);
}
