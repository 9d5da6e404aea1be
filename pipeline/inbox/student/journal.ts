// marking/<run>/journals/<student>.json: what the runner has answered so far. Marking asks the same questions in the
// same order each time, so a job that is delivered again passes quickly through them, and goes on where it stopped.
import * as z from 'zod/mini';
import { digestOf } from '../../digest.ts';
import { runFolder } from '../../keys.ts';
import type { StudentId } from '../../mark/stored/records.ts';
import { toJsonBytes, validateJson } from '../../stored-json.ts';
import type { Bucket } from '../../stores.ts';

/** One call of the runner's function. */
export type Ask = (request: string) => Promise<string>;

export interface Journal {
  /** Asks only what has not been answered before. */
  readonly ask: Ask;
  save(): Promise<void>;
}

const journalSchema = z.object({ formatVersion: z.literal(1), answers: z.record(z.string(), z.string()) });

/** A function that dies loses no more work than this. Most students are done sooner, and cost no write. */
const SAVE_EVERY_MS = 20_000;

export const journalKey = ({ run, folder }: StudentId): string => `${runFolder('marking', run)}journals/${folder}.json`;

export function journalOf(bucket: Bucket, id: StudentId, ask: Ask): Journal {
  let answers: Record<string, string> | undefined;
  let hasUnsaved = false;
  let savedAt = Date.now();

  /** A damaged journal costs only time. */
  async function load(): Promise<Record<string, string>> {
    const stored = validateJson(journalSchema, (await bucket.get(journalKey(id)))?.body);
    return stored.ok ? stored.value.answers : {};
  }

  async function save(): Promise<void> {
    if (!hasUnsaved) return;
    await bucket.put(journalKey(id), toJsonBytes({ formatVersion: 1, answers }));
    hasUnsaved = false;
    savedAt = Date.now();
  }

  return {
    save,
    async ask(request) {
      answers ??= await load();
      const known = answers[digestOf(request)];
      if (known !== undefined) return known;

      const answer = await ask(request);
      answers[digestOf(request)] = answer;
      hasUnsaved = true;
      if (Date.now() - savedAt >= SAVE_EVERY_MS) await save();
      return answer;
    },
  };
}
