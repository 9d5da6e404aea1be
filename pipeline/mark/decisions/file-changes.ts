// What overrides.csv changes goes in the student's history, as a person's decision does.
import { randomUUID } from 'node:crypto';
import { addedBy, removedBy, type Stamp, THE_FILE } from '../../../marking/marks/decisions/change.ts';
import { clash } from '../../../marking/marks/decisions/combine.ts';
import { whatWasDone } from '../../../marking/marks/decisions/read-decision.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { programDigest } from '../stale-overrides.ts';

export const stampOf = (by: string): Stamp => ({ id: randomUUID(), at: new Date().toISOString(), by });

/** Says that the file has had no `none` for this student so far, which the record of an earlier release cannot say. */
export const asNewcomer = (record: StudentRecord): StudentRecord => ({ ...record, lastFile: { withdrawals: [] } });

/** `record` is `old` with the file's lines applied. Each change has an id of its own, so that it is undone alone. */
export function withFileChange(record: StudentRecord, old: StudentRecord): StudentRecord {
  const overrides = { before: old.overrides, after: record.overrides };
  const added = addedBy(overrides);
  const withdrawn = removedBy(overrides).filter((one) => !added.some((other) => clash(one, other)));
  if (added.length + withdrawn.length === 0) return record;

  const reasons = added.length > 0 ? added.map(({ reason }) => reason) : (record.lastFile?.withdrawals ?? []);
  const change = {
    ...stampOf(THE_FILE),
    what: whatWasDone(added, withdrawn),
    reason: [...new Set(reasons)].join('; '),
    program: programDigest(record),
    ...overrides,
    markBefore: old.lastMark?.mark ?? undefined,
  };
  return { ...record, history: [...(record.history ?? []), change] };
}
