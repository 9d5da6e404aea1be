import type { HistoryEntry } from '../../../marking/marks/decisions/history-entry.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { digestOf } from '../../digest.ts';

/** Changes whenever something that a decision about the student rests on has changed. */
export function revisionOf({ source, overrides }: StudentRecord): string {
  return digestOf(JSON.stringify([source, overrides]));
}

/** The oldest first. */
export function historyOf(_record: StudentRecord, _displayName: string): HistoryEntry[] {
  return [];
}
