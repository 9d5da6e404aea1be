import * as z from 'zod/mini';

export const studentTotalsSchema = z.object({
  /** The student's segment of every key. */
  folder: z.string(),
  student: z.string(),
  status: z.string(),
  mark: z.nullable(z.number()),
  earned: z.nullable(z.number()),
  late: z.boolean(),
  passed: z.number(),
  cases: z.number(),
});

export type StudentTotals = Readonly<z.infer<typeof studentTotalsSchema>>;
