import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';

export const statuses = ['graded', 'waiting', 'rejected', 'failed'] as const;
export type Status = (typeof statuses)[number];

export interface SubmissionId {
  readonly run: string;
  readonly path: string;
}

/** The version of each file that was read, by file name. A file that was absent has no entry. */
export type Versions = Readonly<Record<string, string>>;

const byFileName = z.record(z.string(), z.string());

const rowFields = z.object({
  run: z.string(),
  path: z.string(),
  status: z.enum(statuses),
  score: z.number(),
  valid: z.number(),
  invalid: z.number(),
  warnings: z.number(),
  /** Why the row is not `graded`; empty when it is. */
  message: z.string(),
  /** How many words were invalid, by reason. */
  reasons: z.optional(z.record(z.string(), z.number())),
  /** Under dictionary rules: the board's best possible score, and the share of it reached, from 0 to 1. */
  bestScore: z.optional(z.number()),
  share: z.optional(z.number()),
  /** With an output.txt: `match`, `form`, `wrong`, `crash`, `timeout` or `output-limit`. */
  output: z.optional(z.string()),
  /** Under another course than the exam: a digest of the assignment.yaml and the dictionary that were graded by. */
  rulesDigest: z.optional(z.string()),
  /** The version of each file that was read. */
  inputs: byFileName,
  /** The digest of each result file that this row describes. */
  outputs: byFileName,
  updatedAt: z.string(),
  /** New at every write. Times will not do: two workers can share a millisecond. */
  revision: z.string(),
});

/** Compiled, since a large run's rows are all checked whenever it is read. */
export const rowSchema: typeof rowFields = z.compile(rowFields);

export type Row = Readonly<z.infer<typeof rowSchema>>;

export type RowsByPath = ReadonlyMap<string, Row>;

export const sameVersions = (a: Versions, b: Versions): boolean =>
  Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((name) => a[name] === b[name]);

// Keeps a row far below DynamoDB's 400 KB, whatever a message quotes.
const MAX_MESSAGE = 2000;

function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE) return message;
  const withoutHalfACharacter = message.slice(0, MAX_MESSAGE).replace(/\p{Cs}$/u, '');
  return `${withoutHalfACharacter}...`;
}

/** A row with no totals and no outputs. */
export function plainRow({ run, path }: SubmissionId, status: Status, message: string, inputs: Versions): Row {
  return {
    run,
    path,
    status,
    score: 0,
    valid: 0,
    invalid: 0,
    warnings: 0,
    message: shortened(message),
    inputs,
    outputs: {},
    updatedAt: new Date().toISOString(),
    revision: randomUUID(),
  };
}

export async function inAList(rows: AsyncIterable<Row>): Promise<Row[]> {
  return [...(await byPath(rows)).values()];
}

export async function byPath(rows: AsyncIterable<Row> | Iterable<Row>): Promise<Map<string, Row>> {
  const found = new Map<string, Row>();
  for await (const row of rows) found.set(row.path, row);
  return found;
}
