// Undoing one change, where nothing that came later rests on it.
import type { Override } from '../overrides/override.ts';
import type { StudentRecord } from '../student-record.ts';
import {
  addedBy,
  type Change,
  changeText,
  heldIn,
  holds,
  removedBy,
  standingChanges,
  THE_FILE,
  undoOf,
} from './change.ts';
import { clash } from './combine.ts';

const touchedBy = (change: Change): Override[] => [...addedBy(change), ...removedBy(change)];

const anyClash = (some: readonly Override[], others: readonly Override[]): boolean =>
  some.some((one) => others.some((other) => clash(one, other)));

const anyAdjusts = (overrides: readonly Override[]): boolean => overrides.some((override) => 'adjust' in override);

function restsOn(later: Change, earlier: Change): boolean {
  if (later.checked && earlier.checked) return true;
  // The file's adjustment may be the removed one's line, reworded. The two would then add up.
  if (later.by === THE_FILE && anyAdjusts(addedBy(later)) && anyAdjusts(removedBy(earlier))) return true;
  return anyClash(touchedBy(later), touchedBy(earlier));
}

export function whyNotUndone(change: Change, { overrides, history = [] }: StudentRecord): string | undefined {
  if (change.undoes !== undefined) return 'An undo cannot be undone. Make the decision again.';
  const undo = undoOf(change, history);
  if (undo) return `It is undone already: ${changeText(undo)}.`;

  const standing = standingChanges(history);
  const later = standing.slice(standing.indexOf(change) + 1).findLast((each) => restsOn(each, change));
  if (later) return `A later change rests on it: ${changeText(later)}. Undo that first, or make a new decision.`;

  const isGone = addedBy(change).some((override) => !holds(overrides, override));
  if (isGone || anyClash(removedBy(change), keptAfterUndo(change, overrides))) {
    return 'An earlier release, which keeps no history, has changed the overrides since. Make a new decision.';
  }
  return undefined;
}

const keptAfterUndo = (change: Change, overrides: readonly Override[]): Override[] =>
  overrides.filter((override) => !holds(addedBy(change), override));

/** What stood before, in its order, and whatever has been added since. `dated` says which program each was made for. */
export function overridesAfterUndo(
  change: Change,
  overrides: readonly Override[],
  dated: (override: Override) => Override,
): Override[] {
  const kept = keptAfterUndo(change, overrides);
  const removed = removedBy(change);
  const earlier = change.before.flatMap((override) =>
    removed.includes(override) ? dated(override) : (heldIn(kept, override) ?? []),
  );
  return [...earlier, ...kept.filter((override) => !holds(change.before, override))];
}
