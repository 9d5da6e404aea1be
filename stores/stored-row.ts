import { plainRow, type Row, type Status, type SubmissionId } from '../pipeline/row.ts';
import type { Validated } from '../pipeline/stored-json.ts';

/** A damaged row's own revision cannot be trusted, so any write may replace it. */
export const DAMAGED = 'damaged';

/** A damaged row reads as a `failed` one. An error would stop the regrade that mends it. */
export function rowOrFailure(id: SubmissionId, stored: Validated<Row>): Row {
  if (stored.ok) return stored.value;
  const message = `The row of ${id.run}/${id.path} is damaged: ${stored.fault}. Run regrade to write it again.`;
  return { ...plainRow(id, 'failed', message, {}), updatedAt: '', revision: DAMAGED };
}

/** A damaged row reads as `failed` whatever status it holds, so that status cannot be left to the store to find. */
export const storedStatusFor = (wanted: Status | undefined): Status | undefined =>
  wanted === 'failed' ? undefined : wanted;

export const hasStatus = (row: Row, wanted: Status | undefined): boolean =>
  wanted === undefined || row.status === wanted;
