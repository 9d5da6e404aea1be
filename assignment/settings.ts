import * as z from 'zod/mini';
import { rules } from './rules.ts';
import { type SkillId, schemes, skillIds } from './skills.ts';
import { isoTime, offsetOf } from './times.ts';

function numberFrom(least: number, most: number, kind: 'number' | 'whole number' = 'number') {
  const error = `must be a ${kind} from ${least} to ${most}`;
  const fits = (value: number): boolean =>
    value >= least && value <= most && (kind === 'number' || Number.isInteger(value));
  return z.number({ error }).check(z.refine(fits, { error }));
}

// Someone who writes 0.1 means a tenth, and would not notice that it took off a thousandth.
const percentage = numberFrom(0, 100).check(
  z.refine((value) => value <= 0 || value >= 1, { error: 'is a percentage: for 50%, write 50' }),
);

const limit = (least: number, most: number) => z.optional(numberFrom(least, most, 'whole number'));
const limits = z.strictObject(
  {
    cpuSeconds: limit(1, 600),
    wallSeconds: limit(1, 6000),
    memoryMiB: limit(16, 2048),
    processes: limit(1, 1024),
    openFiles: limit(16, 4096),
    fileMiB: limit(1, 1024),
    outputKiB: limit(1, 32_768),
  },
  { error: 'must be an object, such as { "cpuSeconds": 2 }' },
);

const weight = z.optional(numberFrom(0, 1e6));
const weightBySkill = Object.fromEntries(skillIds.map((id) => [id, weight])) as Record<SkillId, typeof weight>;
const skills = z.strictObject(weightBySkill, { error: 'must give a number for each skill, such as { "tracing": 40 }' });

const notATime = { error: 'must be a time with its offset from UTC, such as "2027-01-15T17:00:00-05:00"' };
const notFlags = { error: 'must be a list of flags, such as ["-std=c99"]' };
const notRules = { error: `must be a list of some of ${rules.map((rule) => `"${rule}"`).join(', ')}` };

export const settingsSchema = z.strictObject(
  {
    scheme: z.optional(z.enum(schemes, { error: 'must be "skills" or "cases"' })),
    skills: z.optional(skills),
    crashDeduction: z.optional(percentage),
    weights: z._default(z.record(z.string(), numberFrom(0, 1e6), { error: 'must give a number for each case' }), {}),
    formDeduction: z._default(percentage, 10),
    limits: z._default(limits, {}),
    flags: z._default(z.array(z.string(notFlags), notFlags), []),
    rules: z._default(z.array(z.enum(rules, notRules), notRules), [...rules]),
    deadline: z.optional(
      z.pipe(
        z.string(notATime).check(z.refine((text) => offsetOf(isoTime(text) ?? '') !== undefined, notATime)),
        z.transform((text) => isoTime(text)),
      ),
    ),
    latePenalty: z.optional(percentage),
  },
  { error: 'must hold an object, such as { "formDeduction": 10 }' },
);

/** The keys at the top of the file, or those under one of them. */
export function keysAt(parent: PropertyKey | undefined): string[] {
  if (parent === undefined) return Object.keys(settingsSchema.shape);
  return Object.keys(parent === 'skills' ? skills.shape : limits.shape);
}

/** assignment.yaml, with the defaults filled in. The runners' own defaults stand for limits that it leaves out. */
export type Settings = z.infer<typeof settingsSchema>;

export const defaultSettings: Settings = settingsSchema.parse({});

export const weightOf = ({ weights }: Pick<Settings, 'weights'>, name: string): number =>
  (Object.hasOwn(weights, name) ? weights[name] : undefined) ?? 1;
