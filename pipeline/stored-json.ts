// Stored JSON is checked against its schema once, as it is read. The value itself is what is returned, never zod's
// copy of it, so fields that the schema does not name survive, in their order.
import * as z from 'zod/mini';
import { GraderError } from '../engine/grader-error.ts';
import type { Stored } from './stores.ts';

export type Validated<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly fault: string };

export const toJsonBytes = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

/** A value as it would come back from the store: without its undefined fields. */
export const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** `fault` names the first field that does not fit. */
export function validate<T>(schema: z.ZodMiniType<T>, value: unknown): Validated<T> {
  if (z.validate(schema, value)) return { ok: true, value: value as T };
  const [issue] = schema.safeParse(value, { reportInput: true }).error?.issues ?? [];
  return issue ? { ok: false, fault: describe(issue, []) } : { ok: true, value: value as T };
}

function describe(issue: z.core.$ZodIssue, above: readonly PropertyKey[]): string {
  const path = [...above, ...issue.path];
  if (issue.code === 'invalid_union') {
    // Of several shapes, the one with the fewest faults is the one that was meant.
    const [nearest] = issue.errors.toSorted((a, b) => a.length - b.length)[0] ?? [];
    if (nearest) return describe(nearest, path);
  }
  if (path.length === 0) return 'it does not hold an object';
  return `its field "${path.join('.')}" ${issue.input === undefined ? 'is missing' : 'has a wrong value'}`;
}

export function validateJson<T>(schema: z.ZodMiniType<T>, json: string | Uint8Array | undefined): Validated<T> {
  let value: unknown;
  try {
    value = JSON.parse(typeof json === 'string' ? json : new TextDecoder().decode(json));
  } catch {
    return { ok: false, fault: 'it is not JSON' };
  }
  return validate(schema, value);
}

const fromANewerRelease = z.object({ formatVersion: z.int().check(z.gt(1)) });

/** The content of an object of format 1. The error for a damaged one names the key and the field, then `advice`. */
export function parseStored<T>(
  schema: z.ZodMiniType<T>,
  { key, body }: Pick<Stored, 'key' | 'body'>,
  advice: string,
): T {
  const content = validateJson(schema, body);
  if (content.ok) return content.value;
  if (validateJson(fromANewerRelease, body).ok) {
    throw new GraderError('newer-version', `${key} was written by a newer boggle-grader. Upgrade to read it.`);
  }
  throw damaged(key, content.fault, advice);
}

export const damaged = (key: string, fault: string, advice: string): GraderError =>
  new GraderError('damaged', `${key} is damaged: ${fault}. ${advice}`);
