// inbox/<run>/decisions/<id>.json. Only a change to the inbox sets the stack going, so a person's decision is put
// there before it is stored in the records. If their machine dies in between, the stack stores it. Once it is stored,
// the file is emptied. It is not removed, since the inbox would then look as it did when it was last summed up.
import * as z from 'zod/mini';
import { eachDone } from '../../all-done.ts';
import { inboxKey } from '../../keys.ts';
import { type PlannedChange, plannedChangeSchema, storeChange } from '../../mark/decisions/store-change.ts';
import { toJsonBytes, validateJson } from '../../stored-json.ts';
import type { Bucket, Listed, MarkingStore } from '../../stores.ts';

const decisionFileSchema = z.object({ formatVersion: z.literal(1), plans: z.array(plannedChangeSchema) });

/** Nothing in a folder below counts: an uploader's right to `inbox/<any>/students/` would reach there. */
export function isDecisionFile(run: string, key: string): boolean {
  const folder = inboxKey(run, 'decisions');
  return key.startsWith(folder) && /^[\da-f-]{36}\.json$/.test(key.slice(folder.length));
}

/** `store` stores the plans in the records. */
export async function throughTheInbox<T>(
  bucket: Bucket,
  run: string,
  { id, plans }: { readonly id: string; readonly plans: readonly PlannedChange[] },
  store: () => Promise<T>,
): Promise<T> {
  const key = `${inboxKey(run, 'decisions')}${id}.json`;
  const body = toJsonBytes({ formatVersion: 1, plans });
  const version = await bucket.put(key, body);
  const stored = await store();
  // On a condition, so that it leaves nothing in a run that has been deleted.
  await bucket.replace(key, new Uint8Array(), { key, size: body.length, version });
  return stored;
}

export interface FinishedDecisions {
  /** Every decision in these is now in the records, or never will be. */
  readonly files: readonly Listed[];
  readonly errors: readonly string[];
}

export async function finishDecisions({ bucket, concurrency }: MarkingStore, run: string): Promise<FinishedDecisions> {
  const files: Listed[] = [];
  for await (const file of bucket.list(inboxKey(run, 'decisions'))) {
    if (isDecisionFile(run, file.key)) files.push(file);
  }

  const errors: string[] = [];
  for (const { key } of files.filter(({ size }) => size > 0)) {
    const body = (await bucket.get(key))?.body;
    if (!body?.length) continue;
    const file = validateJson(decisionFileSchema, body);
    if (file.ok) await eachDone(file.value.plans, concurrency, (plan) => storeChange(bucket, run, plan));
    else errors.push(`${key} is not read: ${file.fault}. Delete it.`);
  }
  return { files, errors };
}
