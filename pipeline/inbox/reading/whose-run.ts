import { GraderError } from '../../../engine/grader-error.ts';
import { listRunFiles } from '../../list-files.ts';
import { refuseRunOfPairs } from '../../mark/class-state.ts';
import type { StoredMarking } from '../../mark/stored/records.ts';
import type { Bucket } from '../../stores.ts';

const ADVICE = 'Its inbox is not read. Upload the files under the name of another run.';

/** The inbox is the whole truth about its run, so it must not take over one that holds other marks or results. */
export async function whyNotThisRun(bucket: Bucket, name: string, stored: StoredMarking): Promise<string | undefined> {
  if (stored.run?.record.fromInbox) return undefined;
  const hasOthersStudents = stored.students.some(({ record }) => !record.fromInbox);
  if (stored.run || hasOthersStudents) return `The run "${name}" was marked on a machine. ${ADVICE}`;
  try {
    await refuseRunOfPairs(bucket, name, stored, await listRunFiles(bucket, name));
    return undefined;
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return `The run "${name}" holds pairs to grade. ${ADVICE}`;
  }
}
