// marking/<run>/run.json: what a run is marked against. It holds the cases themselves, so marking needs only the store.
import * as z from 'zod/mini';
import { type Course, examCourse } from '../../assignment/course.ts';
import { rules } from '../../assignment/rules.ts';
import { weightOf } from '../../assignment/settings.ts';
import { schemes, skillIds } from '../../assignment/skills.ts';
import { providedInUse } from '../provided-files.ts';
import { runnerNames } from '../runner.ts';
import { skillGapSchema } from '../skills/skills-shown.ts';
import { unknownFields } from '../unknown-fields.ts';
import type { ProvidedFile } from './marked-run.ts';
import { listOf, outOf100, storedTime } from './schema-parts.ts';
import { storedCourseSchema } from './stored-course.ts';

const limit = z.number().check(z.positive());
const weight = z.number().check(z.gte(0), z.lte(1e6));

const settingsSchema = z.object({
  /** Absent for the exam. */
  course: z.optional(storedCourseSchema),
  weights: z.record(z.string(), weight),
  formDeduction: outOf100,
  /** Absent for `cases`. */
  scheme: z.optional(z.enum(schemes)),
  skills: z.optional(z.partialRecord(z.enum(skillIds), z.optional(weight))),
  crashDeduction: z.optional(outOf100),
  /** Absent for true. */
  stopEndless: z.optional(z.boolean()),
  /** Absent for 0. */
  mendedCredit: z.optional(outOf100),
  /** Every limit is filled in, so that a later release's defaults change nothing stored. */
  limits: z.object({
    cpuSeconds: limit,
    wallSeconds: limit,
    memoryMiB: limit,
    processes: limit,
    openFiles: limit,
    fileMiB: limit,
    outputKiB: limit,
  }),
  flags: z.array(z.string()),
  rules: z.array(z.enum(rules)),
  deadline: z.optional(storedTime),
  latePenalty: z.optional(outOf100),
});

const caseSchema = z.object({
  name: z.string(),
  digest: z.string(),
  board: z.string(),
  words: z.string(),
  report: z.string(),
});

const providedSchema = z.object({ file: z.string(), source: z.string(), base64: z.optional(z.base64()) });

type Setup = { readonly settings: { readonly course?: Course }; readonly provided?: readonly ProvidedFile[] };

/** A release that knows only format 1 would take any course for the exam, and would build without the provided files. */
export function formatVersionOf({ settings, provided }: Setup): 1 | 2 {
  const isPlainExam = settings.course === undefined && providedInUse({ course: examCourse, provided }).length === 0;
  return isPlainExam ? 1 : 2;
}

export const runRecordSchema = z
  .object({
    formatVersion: z.literal([1, 2]),
    runner: z.enum(runnerNames),
    settings: settingsSchema,
    cases: z.readonly(z.array(caseSchema).check(z.minLength(1))),
    skillGaps: z.optional(listOf(skillGapSchema)),
    provided: z.optional(listOf(providedSchema)),
    /** As programs are given it. */
    dictionary: z.optional(z.string()),
    /** The stack marks this run, from its inbox. */
    fromInbox: z.optional(z.literal(true)),
  })
  .check(z.refine((run) => run.formatVersion <= formatVersionOf(run), { path: ['formatVersion'] }))
  // A mark is a share of the total weight.
  .check(
    z.refine(({ cases, settings }) => cases.some(({ name }) => weightOf(settings, name) > 0), {
      path: ['settings', 'weights'],
    }),
  );

export type RunRecord = z.infer<typeof runRecordSchema>;

/** `wanted`, with whatever a later release or another program added to the stored record. */
export function updatedRunRecord(stored: RunRecord | undefined, wanted: RunRecord): RunRecord {
  const cases = wanted.cases.map((testCase) => {
    const storedCase = stored?.cases.find(({ name }) => name === testCase.name);
    return { ...testCase, ...unknownFields(caseSchema, storedCase) };
  });
  const settings = { ...wanted.settings, ...unknownFields(settingsSchema, stored?.settings) };
  return { ...wanted, settings, cases, ...unknownFields(runRecordSchema, stored) };
}
