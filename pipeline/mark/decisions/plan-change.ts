// What a decision or an undo would change for one student. Nothing is stored.
import { addedBy, type Change, changeText, removedBy, type Stamp } from '../../../marking/marks/decisions/change.ts';
import { repeatsAnAdjustment, withDecided } from '../../../marking/marks/decisions/combine.ts';
import { type Decision, whatWasDone } from '../../../marking/marks/decisions/read-decision.ts';
import { overridesAfterUndo, whyNotUndone } from '../../../marking/marks/decisions/take-back.ts';
import type { MarkedStudent } from '../../../marking/marks/marked-run.ts';
import type { Override } from '../../../marking/marks/overrides/override.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { datedFrom, programDigest } from '../stale-overrides.ts';
import { basisOf, partsOf, revisionOf, standingOf } from './revision.ts';
import type { PlannedChange } from './store-change.ts';

/** One student as they now are. */
export interface Subject {
  readonly record: StudentRecord;
  /** What they would get with these overrides. */
  markWith(overrides: readonly Override[]): MarkedStudent;
}

/** `refusal` says why the student is left as they are. */
export type Plan = PlannedChange | { readonly refusal: string };

/** What a person had before them. */
export interface Seen {
  readonly revision: string;
  /** The students with a similar program. Only a check needs them. */
  readonly similar?: readonly string[];
}

const SAME_ADJUSTMENT = 'The same adjustment stands already. If both should count, give another reason.';
const OTHER_REASONS = 'The reasons to review the student have changed meanwhile. Look again before you check them.';

export function planDecision(
  subject: Subject,
  decision: Decision,
  { revision, similar = [] }: Seen,
  stamp: Stamp,
): Plan {
  const { record } = subject;
  const before = record.overrides;
  const marked = subject.markWith(before);
  const seen = partsOf(revision);
  const now = partsOf(revisionOf(record, marked, similar));
  if (seen.ofTheMark !== now.ofTheMark) return { refusal: whatChangedSince(seen.changes, record) };
  if (decision.checked && seen.ofTheReasons !== now.ofTheReasons) return { refusal: OTHER_REASONS };
  if (repeatsAnAdjustment(before, decision.overrides)) return { refusal: SAME_ADJUSTMENT };

  let after = decision.withdraws ? [] : before;
  for (const override of decision.overrides) after = withDecided(after, override);
  const changesNothing = addedBy({ before, after }).length + removedBy({ before, after }).length === 0;
  if (changesNothing && !decision.checked) {
    return { refusal: decision.withdraws ? 'There is no override to withdraw.' : 'The same decision stands already.' };
  }

  return planOf(subject, {
    ...stamp,
    what: whatWasDone(decision.overrides, decision.withdraws ? before : [], decision.checked),
    reason: decision.reason,
    after,
    checked: decision.checked ? { reasons: reasonsOf([marked, subject.markWith(after)]), similar } : undefined,
  });
}

export function planUndo(subject: Subject, change: Change, stamp: Stamp): Plan {
  const { record } = subject;
  const refusal = whyNotUndone(change, record);
  if (refusal !== undefined) return { refusal };
  const after = overridesAfterUndo(change, record.overrides, (each) => datedFrom(change.program, each, record));
  return planOf(subject, { ...stamp, what: `undid ${change.what}`, reason: '', after, undoes: change.id });
}

/** For a person who last saw the student when their history had `seen` changes. */
export function whatChangedSince(seen: number, { history = [] }: StudentRecord): string {
  const unseen = history.slice(seen).map(changeText);
  if (unseen.length > 0) return `Changed meanwhile: ${unseen.join('; ')}. Look again before you decide.`;
  return 'A marking has changed the program or its mark meanwhile. Look again before you decide.';
}

/** A reason that the decision itself brings, as an adjustment to 0 does, is no news to whoever made it. */
function reasonsOf(states: readonly MarkedStudent[]): string[] {
  const listed = states.flatMap(({ review }) => review.map(({ reason }) => reason));
  const checkedEarlier = states.flatMap(({ checked }) => checked?.reasons ?? []);
  return [...new Set([...checkedEarlier, ...listed])];
}

function planOf({ record, markWith }: Subject, change: Omit<Change, 'program' | 'before'>): PlannedChange {
  const before = record.overrides;
  const was = standingOf(markWith(before));
  const now = standingOf(markWith(change.after));
  const marks = { markBefore: was.mark, markAfter: now.mark ?? undefined };
  return {
    folder: record.folder,
    basis: basisOf(record),
    change: { ...change, program: programDigest(record), before, ...marks },
    was,
    now,
  };
}
