import { formatProblem } from '../../engine/problem.ts';
import type { Job } from '../job.ts';
import { plainRow, type Row } from '../row.ts';
import type { Stored, Stores } from '../stores.ts';
import { MAX_MANIFEST_BYTES, readManifest } from '../summary/manifest.ts';
import { keepRow } from './keep-row.ts';
import { describesAnotherCourse, MAX_ASSIGNMENT_BYTES } from './run-assignment.ts';

type Stray = Job & { kind: 'stray' };

const MAX_NOTE_BYTES = 8192;

/** A file that cannot be used where it lies, or as it is, has a `rejected` row for as long as it exists. */
export function rejectStray({ bucket, table }: Stores, job: Stray): Promise<Row | undefined> {
  const name = job.key.slice(job.key.lastIndexOf('/') + 1);
  return keepRow(table, job.id, async () => {
    const stored = await bucket.get(job.key, bytesToRead(job));
    const message = stored && (await faultOf(job, stored));
    if (!stored || message === undefined) return undefined;
    return plainRow(job.id, 'rejected', message, { [name]: stored.version });
  });
}

function bytesToRead({ onlyIf, message }: Stray): number {
  if (onlyIf === 'a-course') return MAX_ASSIGNMENT_BYTES;
  if (onlyIf === 'a-bad-manifest') return MAX_MANIFEST_BYTES;
  return message === undefined ? MAX_NOTE_BYTES : 0;
}

async function faultOf({ onlyIf, message }: Stray, { body }: Stored): Promise<string | undefined> {
  if (onlyIf === 'a-course') return (await describesAnotherCourse(body)) ? message : undefined;
  if (onlyIf === 'a-bad-manifest') {
    const manifest = readManifest(body);
    return manifest.ok ? undefined : manifest.errors.map(formatProblem).join(' ');
  }
  // Where the job has no message, the file is itself the note of a refusal.
  return message ?? new TextDecoder().decode(body);
}
