// Storing a planned change. It is written on a condition, so it undoes nothing that marking or another person wrote.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { addedBy, changeSchema } from '../../../marking/marks/decisions/change.ts';
import { overridesOfTheFile } from '../../../marking/marks/decisions/file-lines.ts';
import { type LastMark, lastMarkSchema, type StudentRecord } from '../../../marking/marks/student-record.ts';
import type { Bucket } from '../../stores.ts';
import { keepsChanging, MOST_ROUNDS } from '../mark-student.ts';
import { readStudent, replaceStudent } from '../stored/records.ts';
import { basisOf, standingOf } from './revision.ts';

export const plannedChangeSchema = z.object({
  folder: z.string(),
  /** `basisOf` the record that it was planned for. */
  basis: z.string(),
  change: changeSchema,
  /** The mark without the change, and with it. */
  was: lastMarkSchema,
  now: lastMarkSchema,
});

export type PlannedChange = z.infer<typeof plannedChangeSchema>;

/**
 * Returns the record as it then is, or undefined if the student is gone. Its history lacks the change only if the basis
 * has changed. A change is stored once, however often this is called, and by whomever.
 */
export async function storeChange(
  bucket: Bucket,
  run: string,
  plan: PlannedChange,
): Promise<StudentRecord | undefined> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const seen = await readStudent(bucket, { run, folder: plan.folder });
    if (!seen || basisOf(seen.record) !== plan.basis) return seen?.record;
    const record = withChange(seen.record, plan);
    if (await replaceStudent(bucket, run, record, seen)) return record;
  }
  throw keepsChanging(run);
}

function withChange(record: StudentRecord, plan: PlannedChange): StudentRecord {
  return {
    ...record,
    overrides: plan.change.after,
    history: [...(record.history ?? []), plan.change],
    lastFile: { ...record.lastFile, overrides: overridesOfTheFile(record) },
    lastMark: record.lastMark && lastMarkAfter(plan, record.lastMark),
  };
}

/** The next `mark` must not list the decision as its own change. It must still list what a stopped marking changed. */
function lastMarkAfter({ change, was, now }: PlannedChange, lastMark: LastMark): LastMark {
  if (isDeepStrictEqual(standingOf(lastMark), was)) return { ...lastMark, ...now };
  const isSet = addedBy(change).some((override) => 'mark' in override);
  return isSet ? { ...lastMark, mark: now.mark } : lastMark;
}
