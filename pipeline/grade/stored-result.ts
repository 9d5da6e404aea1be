// Reading a submission's report.txt and result.json back.
import * as z from 'zod/mini';
import { GraderError } from '../../engine/grader-error.ts';
import { reasons } from '../../engine/verdict.ts';
import { type ResultFile, resultKey } from '../keys.ts';
import type { Row } from '../row.ts';
import { parseStored } from '../stored-json.ts';
import type { Bucket } from '../stores.ts';

const cells = z.array(z.readonly(z.tuple([z.number(), z.number()])));
const problems = z.array(
  z.object({ file: z.string(), line: z.optional(z.number()), code: z.string(), message: z.string() }),
);
const word = { word: z.string(), line: z.number() };
const lineOrNone = z.nullable(z.string());

const resultSchema = z.object({
  formatVersion: z.literal(1),
  status: z.enum(['graded', 'rejected']),
  board: z.array(z.array(z.string())),
  words: z.array(
    z.discriminatedUnion('valid', [
      z.object({ ...word, valid: z.literal(true), score: z.number(), cells }),
      z.object({ ...word, valid: z.literal(false), score: z.literal(0), reason: z.enum(reasons) }),
    ]),
  ),
  totals: z.object({ score: z.number(), valid: z.number(), invalid: z.number() }),
  best: z.optional(
    z.object({
      score: z.number(),
      share: z.number(),
      missed: z.array(z.object({ word: z.string(), score: z.number(), cells })),
    }),
  ),
  warnings: problems,
  errors: problems,
  /** With an output.txt: how it compares with the report. */
  output: z.optional(
    z.object({
      outcome: z.string(),
      differences: z.array(z.object({ line: z.number(), expected: lineOrNone, printed: lineOrNone })),
    }),
  ),
});

/** The content of a submission's result.json. */
export type StoredResult = z.infer<typeof resultSchema>;

/** One of a row's files. A `failed` or `waiting` row lists none, so what may lie under its keys is never shown. */
export async function readResultFile(bucket: Bucket, row: Row, name: ResultFile): Promise<Uint8Array | undefined> {
  if (row.outputs[name] === undefined) return undefined;
  const stored = await bucket.get(resultKey(row, name));
  if (stored?.digest === row.outputs[name]) return stored.body;
  throw new GraderError(
    'conflict',
    `The ${name} of ${row.path} is not the one that its row describes. It is probably being graded again: ` +
      'try once more, and if this lasts, run regrade.',
  );
}

export function parseResult(row: Row, body: Uint8Array): StoredResult {
  return parseStored(resultSchema, { key: resultKey(row, 'result.json'), body }, 'Delete it, and run regrade.');
}

export async function readResult(bucket: Bucket, row: Row): Promise<StoredResult | undefined> {
  const body = await readResultFile(bucket, row, 'result.json');
  return body && parseResult(row, body);
}
