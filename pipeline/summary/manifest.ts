// submissions/<run>/manifest.json: how many submissions to expect.
import * as z from 'zod/mini';
import { type Read, refusal } from '../../engine/problem.ts';
import { readPlainText } from '../../engine/read/plain-text.ts';
import { validateJson } from '../stored-json.ts';

export const MAX_MANIFEST_BYTES = 64 * 1024;

/** A larger run gets no summary: it could not be listed twice within one invocation. */
export const MOST_PAIRS_SUMMED_UP = 300_000;

const manifestSchema = z.object({
  pairs: z.int().check(z.gte(0)),
  /** While `grade` is replacing files, the count may be right although the run is half old and half new. */
  uploading: z.optional(z.boolean()),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A file has no body if it is too large. Users write it too, so it may be in any encoding. */
export function readManifest(body: Uint8Array | undefined): Read<Manifest> {
  const file = 'manifest.json';
  if (!body) return refusal({ file, code: 'too-large', message: 'The file is too large: the limit is 64 KiB.' });
  const text = readPlainText(body, file);
  if (!text.ok) return text;
  const manifest = validateJson(manifestSchema, text.value);
  if (manifest.ok) return { ok: true, value: manifest.value, warnings: [] };
  const message = `This is not a count of submissions, such as {"pairs": 24}: ${manifest.fault}.`;
  return refusal({ file, code: 'bad-manifest', message });
}
