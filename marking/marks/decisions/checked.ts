// A student whom somebody has checked is off the review list, for the reasons that there then were.
import type { Review, Similar } from '../marked-run.ts';
import { type Change, type Check, standingChanges } from './change.ts';

export const lastCheck = (history: readonly Change[] = []): Check | undefined =>
  standingChanges(history).findLast(({ checked }) => checked !== undefined)?.checked;

export const notChecked = (review: readonly Review[], check: Check | undefined): Review[] =>
  review.filter(({ reason }) => !check?.reasons.includes(reason));

/** A likeness to one more student is a new reason. */
export const hasNewLikeness = (similar: readonly Similar[], check: Check | undefined): boolean =>
  similar.some(({ student }) => !check?.similar.includes(student));
