import type { Job } from '../job.ts';
import { plainRow, type Row } from '../row.ts';
import type { Stores } from '../stores.ts';
import { keepRow } from './keep-row.ts';
import { describesAnotherCourse, MAX_ASSIGNMENT_BYTES } from './run-assignment.ts';

const MAX_NOTE_BYTES = 8192;

/**
 * A file that cannot be graded where it lies has a `rejected` row for as long as it exists.
 * Where the job has no message, the file is itself the note of a refusal.
 */
export function rejectStray({ bucket, table }: Stores, job: Job & { kind: 'stray' }): Promise<Row | undefined> {
  const name = job.key.slice(job.key.lastIndexOf('/') + 1);
  const noteBytes = job.message === undefined ? MAX_NOTE_BYTES : 0;
  return keepRow(table, job.id, async () => {
    const stored = await bucket.get(job.key, job.onlyIfACourse ? MAX_ASSIGNMENT_BYTES : noteBytes);
    if (job.onlyIfACourse && !(await describesAnotherCourse(stored?.body))) return undefined;
    const message = job.message ?? new TextDecoder().decode(stored?.body);
    return stored && plainRow(job.id, 'rejected', message, { [name]: stored.version });
  });
}
