// The `hints` of a student's record.
import * as z from 'zod/mini';
import { listOf } from '../marks/schema-parts.ts';
import type { Hint, HintKind } from './hint.ts';

const hintSchema: z.ZodMiniType<Hint> = z.object({
  // Any name will do, since no mark depends on it.
  kind: z.custom<HintKind>((kind) => typeof kind === 'string'),
  line: z.nullable(z.number()),
  file: z.optional(z.string()),
  message: z.string(),
  summary: z.optional(z.string()),
  overrunsArray: z.optional(z.boolean()),
});

export const storedHintsSchema = z.object({
  /** Of the build, the cases, their outcomes and any mending. The hints hold for these alone. */
  digest: z.string(),
  version: z.number(),
  found: listOf(hintSchema),
});
