// marking/<run>/inbox.json: what was last read from a run's inbox, and what the instructor should know of it.
import * as z from 'zod/mini';
import { digestOf } from '../digest.ts';
import { inboxKey, inboxReadingKey, runFolder } from '../keys.ts';
import { validateJson } from '../stored-json.ts';
import type { Bucket, Listed } from '../stores.ts';

const inboxReadingSchema = z.object({
  formatVersion: z.literal(1),
  /** `digestOfInbox` the files that were read. */
  files: z.string(),
  /** Which upload of cases.zip was read. Absent while there is none. */
  cases: z.optional(z.string()),
  /** False while the cases are missing or refused. The errors then say why. */
  hasCases: z.boolean(),
  /** Absent where an earlier release read it. That takes the overrides from overrides.csv alone. */
  keepsDecisions: z.optional(z.boolean()),
  /** What could not be used. */
  errors: z.array(z.string()),
  warnings: z.array(z.string()),
});

export type InboxReading = z.infer<typeof inboxReadingSchema>;

/** A damaged one counts as none. The next look at the inbox writes it again. */
export async function lastReading(bucket: Bucket, run: string): Promise<InboxReading | undefined> {
  const reading = validateJson(inboxReadingSchema, (await bucket.get(inboxReadingKey(run)))?.body);
  return reading.ok ? reading.value : undefined;
}

export async function listInbox(bucket: Bucket, run: string): Promise<Listed[]> {
  const files: Listed[] = [];
  for await (const file of bucket.list(runFolder('inbox', run))) files.push(file);
  return files;
}

export const digestOfInbox = (files: readonly Listed[]): string =>
  digestOf(JSON.stringify(files.map(({ key, version }) => [key, version])));

/** The last reading, if it is of the inbox as it is now. */
export async function currentReading(bucket: Bucket, run: string): Promise<InboxReading | undefined> {
  const reading = await lastReading(bucket, run);
  if (reading?.files !== digestOfInbox(await listInbox(bucket, run))) return undefined;
  return reading.cases === (await bucket.head(inboxKey(run, 'cases')))?.upload ? reading : undefined;
}
