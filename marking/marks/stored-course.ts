// A course in run.json. Every default is filled in, so that a later release's defaults change nothing stored.
import * as z from 'zod/mini';
import { type Course, inputKinds, languageIds, presetNames, taskNames } from '../../assignment/course.ts';
import { listOf } from './schema-parts.ts';

const sizes = z.union([listOf(z.number()), z.literal('any')]);

export const storedCourseSchema: z.ZodMiniType<Course> = z.object({
  preset: z.enum(presetNames),
  task: z.enum(taskNames),
  game: z.object({
    minLength: z.number(),
    points: z.union([z.record(z.string(), z.number()), z.string()]),
    diagonals: z.boolean(),
    wrap: z.boolean(),
    reuseCells: z.boolean(),
    board: z.object({ rows: sizes, columns: sizes, square: z.boolean(), repeatedLetters: z.boolean() }),
    qIsQu: z.boolean(),
    lowerCase: z.boolean(),
    dictionary: z.optional(z.string()),
  }),
  report: z.object({
    board: z.string(),
    valid: z.string(),
    invalid: z.string(),
    total: z.string(),
    missed: z.string(),
    missedTotal: z.string(),
  }),
  program: z.object({
    language: z.enum(languageIds),
    file: z.string(),
    main: z.optional(z.string()),
    input: z.enum(inputKinds),
    boardFile: z.string(),
    wordsFile: z.string(),
    sizeLine: z.boolean(),
  }),
});
