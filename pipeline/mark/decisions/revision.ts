import { entryOf, type HistoryEntry } from '../../../marking/marks/decisions/history-entry.ts';
import type { MarkedStudent } from '../../../marking/marks/marked-run.ts';
import type { LastMark, StudentRecord } from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';
import { programDigest } from '../stale-overrides.ts';

/** What a person sees of a mark. */
export type Standing = Pick<LastMark, 'status' | 'late' | 'mark' | 'earned'>;

export const standingOf = ({ status, late, mark, earned }: Standing): Standing => ({ status, late, mark, earned });

/** Of what a change is worked out from: the program, the overrides and the history. Marking writes none of these. */
export const basisOf = (record: StudentRecord): string =>
  digestOf(JSON.stringify([programDigest(record), record.overrides, record.history?.length ?? 0]));

/**
 * What a person had before them, in three parts: how long the history was, a digest of what any decision rests on, and
 * a digest of the reasons to review the student. Only a check rests on those, so hints hold up no other decision.
 */
export function revisionOf(
  record: StudentRecord,
  marked: MarkedStudent,
  similar: readonly string[] = marked.similar.map(({ student }) => student),
): string {
  const ofTheMark = digestOf(JSON.stringify([basisOf(record), standingOf(marked)]));
  // The names stand for the reason `similar`, which a student who is worked out alone does not have.
  const reasons = marked.review.map(({ reason }) => reason).filter((reason) => reason !== 'similar');
  return [record.history?.length ?? 0, ofTheMark, digestOf(JSON.stringify([reasons, similar]))].join('.');
}

export function partsOf(revision: string): { changes: number; ofTheMark?: string; ofTheReasons?: string } {
  const [changes, ofTheMark, ofTheReasons] = revision.split('.');
  return { changes: Number(changes) || 0, ofTheMark, ofTheReasons };
}

/** The oldest first. */
export const historyOf = (record: StudentRecord, displayName: string): HistoryEntry[] =>
  (record.history ?? []).map((change) => entryOf(change, record, displayName));
