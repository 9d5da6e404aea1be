// What a student's record stores of a program, be it the one handed in or the mended one.
import * as z from 'zod/mini';
import { rules } from '../../assignment/rules.ts';
import type { Diagnosis, DiagnosisId } from '../diagnosis/diagnosis.ts';
import type { Outcome, Violation } from './marked-run.ts';
import { listOf } from './schema-parts.ts';

/** A file's own name, without a folder, and its bytes. */
export const fileSchema = z.object({ file: z.string(), base64: z.base64() });

export const violationSchema: z.ZodMiniType<Violation> = z.object({
  rule: z.enum(rules),
  line: z.nullable(z.number()),
  file: z.optional(z.string()),
  message: z.string(),
});

export const outcomeSchema: z.ZodMiniType<Outcome> = z.enum([
  'match',
  'form',
  'wrong',
  'crash',
  'timeout',
  'output-limit',
]);

/** Null where that side has no such line. */
const lineSchema = z.nullable(z.string());

const cellsSchema = listOf(z.readonly(z.tuple([z.number(), z.number()])));

export const differenceSchema = z.object({
  line: z.number(),
  expected: lineSchema,
  printed: lineSchema,
  why: z.optional(z.string()),
  cells: z.optional(cellsSchema),
});

export const diagnosisSchema: z.ZodMiniType<Diagnosis> = z.object({
  // Any name will do, since no mark depends on it.
  id: z.custom<DiagnosisId>((id) => typeof id === 'string'),
  message: z.string(),
  summary: z.string(),
  example: z.object({
    case: z.string(),
    board: z.array(z.array(z.string())),
    word: z.optional(z.string()),
    cells: z.optional(cellsSchema),
    expected: lineSchema,
    printed: lineSchema,
  }),
});
