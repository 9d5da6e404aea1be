import * as z from 'zod/mini';
import type { Ending } from './ending.ts';

/** As stored in a trial, and in ending.json. */
export const endingSchema: z.ZodMiniType<Ending> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('exited'), code: z.number() }),
  z.object({ kind: z.literal('crash'), detail: z.string() }),
  z.object({ kind: z.literal('timeout'), stoppedEarly: z.optional(z.literal(true)) }),
  z.object({ kind: z.literal('output-limit') }),
]);
