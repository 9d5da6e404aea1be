// A file that grade, results, regrade, mark or marks printed with --format json or jsonl.
import { readFileSync } from 'node:fs';
import type * as z from 'zod/mini';
import { readJson } from '../../../assignment/read-json.ts';
import { type GraderError, inputError } from '../../../engine/grader-error.ts';
import { readPlainText } from '../../../engine/read/plain-text.ts';
import { quotePath } from '../../../engine/wording.ts';
import { type Row, rowSchema } from '../../../pipeline/row.ts';
import { validate } from '../../../pipeline/stored-json.ts';
import { reading } from '../../disk/file-errors.ts';
import { nameOfPair } from '../compare/diff-pairs.ts';
import { type SavedMark, savedMarkSchema } from '../compare/diff-students.ts';

/** An empty list could be of either kind. */
export type Saved =
  | { readonly kind: 'pairs'; readonly rows: readonly Row[] }
  | { readonly kind: 'students'; readonly marks: readonly SavedMark[] }
  | { readonly kind: 'empty' };

/** One pair or student, with a way to say where it is in the file. */
interface Entry {
  readonly value: unknown;
  fault(cause: string): GraderError;
}

const ADVICE = 'Save the results of one run with --format json or jsonl.';

export function readSaved(file: string): Saved {
  const entries = entriesOf(textOf(file), file);
  const [first] = entries;
  if (!first) return { kind: 'empty' };
  if (hasField(first, 'student')) {
    return { kind: 'students', marks: checked(entries, savedMarkSchema, ({ student }) => student) };
  }
  if (hasField(first, 'path')) return { kind: 'pairs', rows: checked(entries, rowSchema, nameOfPair) };
  throw first.fault(`it is neither a pair nor a student. ${ADVICE}`);
}

const hasField = ({ value }: Entry, field: string): boolean =>
  typeof value === 'object' && value !== null && field in value;

function textOf(file: string): string {
  const text = reading(file, () => readPlainText(readFileSync(file), file, 'JSON'));
  if (!text.ok) throw inputError(file, undefined, text.errors.map(({ message }) => message).join(' '));
  // What `>` leaves when the command before it fails. It must not pass for a run with nothing in it.
  if (text.value.trim() === '') throw inputError(file, undefined, `it is empty. ${ADVICE}`);
  return text.value;
}

function entriesOf(text: string, file: string): Entry[] {
  if (!text.trimStart().startsWith('[')) return linesOf(text, file);
  return (readJson(text, file) as unknown[]).map((value, index) => ({
    value,
    fault: (cause) => inputError(file, undefined, `entry ${index + 1}: ${cause}`),
  }));
}

function linesOf(text: string, file: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const fault = (cause: string): GraderError => inputError(file, index + 1, cause);
    try {
      return { value: JSON.parse(line) as unknown, fault };
    } catch {
      throw fault(`this is neither the start of a JSON list nor a whole line of JSON. ${ADVICE}`);
    }
  });
}

function checked<Item>(entries: readonly Entry[], schema: z.ZodMiniType<Item>, nameOf: (item: Item) => string): Item[] {
  const byName = new Map<string, Item>();
  for (const { value, fault } of entries) {
    const item = validate(schema, value);
    if (!item.ok) throw fault(`${item.fault}. ${ADVICE}`);
    const name = nameOf(item.value);
    if (byName.has(name)) throw fault(`${quotePath(name)} is listed twice. ${ADVICE}`);
    byName.set(name, item.value);
  }
  return [...byName.values()];
}
