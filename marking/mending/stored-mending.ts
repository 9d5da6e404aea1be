// The `mending` of a student's record.
import * as z from 'zod/mini';
import {
  diagnosisSchema,
  differenceSchema,
  fileSchema,
  outcomeSchema,
  violationSchema,
} from '../marks/finding-schemas.ts';
import { listOf } from '../marks/schema-parts.ts';
import { endingSchema } from '../output/ending-schema.ts';
import { stdinFeeds } from '../program-version.ts';
import { skillsShownSchema } from '../skills/skills-shown.ts';

const foundSchema = z.object({
  edits: listOf(z.object({ line: z.nullable(z.number()), file: z.optional(z.string()), message: z.string() })),
  /** The files that were changed or added. The others are as they were handed in. */
  files: listOf(fileSchema),
  flags: listOf(z.string()),
  stdin: z.optional(z.enum(stdinFeeds)),
  /** In the order of the run's cases. */
  results: listOf(z.object({ ending: endingSchema, outcome: outcomeSchema, differences: listOf(differenceSchema) })),
  diagnoses: listOf(diagnosisSchema),
  skills: z.optional(skillsShownSchema),
  /** Of every source rule, so that switching one on runs nothing. */
  violations: listOf(violationSchema),
});

/** A mended program, and how it did. */
export type MendedProgram = z.infer<typeof foundSchema>;

export const mendingSchema = z.object({
  /** Of the build, the cases, their weights and the scheme. The search holds for these alone. */
  digest: z.string(),
  /** Of the code that searched and judged. They are no part of the digest, so that an upgrade alone takes no mark away. */
  versions: z.record(z.string(), z.number()),
  /** Absent where the search found nothing. */
  found: z.optional(foundSchema),
});

export type Mending = z.infer<typeof mendingSchema>;
