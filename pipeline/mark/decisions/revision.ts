import { entryOf, type HistoryEntry } from '../../../marking/marks/decisions/history-entry.ts';
import type { LastMark, StudentRecord } from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';
import { programDigest } from '../stale-overrides.ts';

/** What a person sees of a mark. */
export type Standing = Pick<LastMark, 'status' | 'late' | 'mark' | 'earned'>;

export const standingOf = ({ status, late, mark, earned }: Standing): Standing => ({ status, late, mark, earned });

/** Of what a change is worked out from: the program, the overrides and the history. Marking writes none of these. */
export const basisOf = (record: StudentRecord): string =>
  digestOf(JSON.stringify([programDigest(record), record.overrides, record.history?.length ?? 0]));

/** Changes whenever something that a decision about the student rests on has changed. Hints are not among that. */
export function revisionOf(record: StudentRecord, standing: Standing): string {
  const digest = digestOf(JSON.stringify([basisOf(record), standingOf(standing)]));
  return `${record.history?.length ?? 0}-${digest}`;
}

/** How long the history was at a revision. */
export const changesSeenAt = (revision: string): number => Number.parseInt(revision, 10) || 0;

/** The oldest first. */
export const historyOf = (record: StudentRecord, displayName: string): HistoryEntry[] =>
  (record.history ?? []).map((change) => entryOf(change, record, displayName));
