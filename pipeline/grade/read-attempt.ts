import { decodeText, type Read, tooLarge } from '../../engine/index.ts';
import { refusal } from '../../engine/problem.ts';
import type { Ending } from '../../marking/output/ending.ts';
import { endingSchema } from '../../marking/output/ending-schema.ts';
import { validateJson } from '../stored-json.ts';
import type { Stored } from '../stores.ts';

/** What a program printed and, if the uploader says, how it ended. */
export interface UploadedAttempt {
  readonly printed: Uint8Array;
  readonly ending?: Ending;
}

/** Reads a submission's output.txt and ending.json. */
export function readAttempt(output: Stored, endingFile: Stored | undefined): Read<UploadedAttempt> {
  if (!output.body) return tooLarge('output', 'output.txt');
  if (!endingFile) return { ok: true, value: { printed: output.body }, warnings: [] };

  // Users write this file too, so it may be in any encoding.
  const ending = validateJson(endingSchema, endingFile.body && decodeText(endingFile.body));
  if (ending.ok) return { ok: true, value: { printed: output.body, ending: ending.value }, warnings: [] };
  const message = 'This is not a record of how a program ended, such as {"kind":"exited","code":0}.';
  return refusal({ file: 'ending.json', code: 'bad-ending', message });
}
