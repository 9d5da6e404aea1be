// summaries/<run>.json of a class that is marked from its inbox: the summary of its trials, and a field for the class.
import * as z from 'zod/mini';
import { validateJson } from '../stored-json.ts';
import type { Stored } from '../stores.ts';

const classSummarySchema = z.object({
  students: z.number(),
  statuses: z.record(z.string(), z.number()),
  /** Of the students who have a mark; null when none has. */
  marks: z.nullable(z.object({ mean: z.number(), median: z.number(), min: z.number(), max: z.number() })),
  /** How many things in the inbox could not be used. */
  errors: z.number(),
  /** The `files` and `cases` of the reading of the inbox that the marks describe. */
  inbox: z.object({ files: z.string(), cases: z.optional(z.string()) }),
});

export type ClassSummary = Readonly<z.infer<typeof classSummarySchema>>;

export function classSummaryIn(stored: Stored | undefined): ClassSummary | undefined {
  const summary = validateJson(z.object({ class: classSummarySchema }), stored?.body);
  return summary.ok ? summary.value.class : undefined;
}
