import * as z from 'zod/mini';

export const OPTIONS_FILE = 'autograder.json';

/** What the instructor chose when the zip was made. It travels in the zip, as source/autograder.json. */
export const optionsSchema = z.object({
  points: z.number().check(z.positive()),
  hideCases: z.boolean(),
  hideFixes: z.optional(z.boolean()),
});

export type AutograderOptions = z.infer<typeof optionsSchema>;
