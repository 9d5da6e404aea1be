// The pieces from which the schema of assignment.yaml is made.
import * as z from 'zod/mini';
import { oneOf } from '../engine/wording.ts';

/** A key that may be left out, with what an editor says of it. */
export function setting<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(description));
}

export function numberFrom(least: number, most: number, kind: 'number' | 'whole number' = 'number'): z.ZodMiniNumber {
  const error = `must be a ${kind} from ${least} to ${most}`;
  const fits = (value: number): boolean =>
    value >= least && value <= most && (kind === 'number' || Number.isInteger(value));
  // One check, so that a bad value is one fault. The JSON Schema cannot see into it, and is told.
  const forEditors = { type: kind === 'number' ? 'number' : 'integer', minimum: least, maximum: most };
  return z.number({ error }).check(z.refine(fits, { error }), z.meta(forEditors));
}

export function choiceOf<const Choices extends readonly string[]>(choices: Choices) {
  return z.enum(choices, { error: `must be ${oneOf(choices.map((choice) => `"${choice}"`))}` });
}
