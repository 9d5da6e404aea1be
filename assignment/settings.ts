import * as z from 'zod/mini';
import type { Course } from './course.ts';
import { type CourseSettings, courseShape } from './course-schema.ts';
import { type Rule, rules } from './rules.ts';
import { numberFrom, setting } from './setting.ts';
import { type SkillId, schemes, skillIds, skillMeanings } from './skills.ts';
import { isoTime, offsetOf } from './times.ts';

// Someone who writes 0.1 means a tenth, and would not notice that it took off a thousandth.
const percentage = numberFrom(0, 100).check(
  z.refine((value) => value <= 0 || value >= 1, { error: 'is a percentage: for 50%, write 50' }),
);

const limit = (least: number, most: number, description: string) =>
  setting(numberFrom(least, most, 'whole number'), description);
const limits = z.strictObject(
  {
    cpuSeconds: limit(1, 600, "The processor's time."),
    wallSeconds: limit(1, 6000, 'The time on the clock, for a program that sleeps or waits.'),
    memoryMiB: limit(16, 2048, 'Memory.'),
    processes: limit(1, 1024, 'Processes and threads at once.'),
    openFiles: limit(16, 4096, 'Files that are open at once.'),
    fileMiB: limit(1, 1024, 'What it may write to files.'),
    outputKiB: limit(1, 32_768, 'What it may print.'),
  },
  { error: 'must be an object, such as { "cpuSeconds": 2 }' },
);

const weight = numberFrom(0, 1e6);
const weightBySkill = Object.fromEntries(
  skillIds.map((id) => [id, setting(weight, `The program ${skillMeanings[id]}.`)]),
) as Record<SkillId, z.ZodMiniOptional<typeof weight>>;
const skills = z.strictObject(weightBySkill, { error: 'must give a number for each skill, such as { "tracing": 40 }' });

const notATime = { error: 'must be a time with its offset from UTC, such as "2027-01-15T17:00:00-05:00"' };
const notFlags = { error: 'must be a list of flags, such as ["-std=c99"]' };
const notRules = { error: `must be a list of some of ${rules.map((rule) => `"${rule}"`).join(', ')}` };

const time = z.pipe(
  z.string(notATime).check(z.refine((text) => offsetOf(isoTime(text) ?? '') !== undefined, notATime)),
  z.transform((text) => isoTime(text)),
);

/** What a file may say. Every key is optional. */
export const settingsSchema = z.strictObject(
  {
    ...courseShape,
    scheme: setting(
      z.enum(schemes, { error: 'must be "skills" or "cases"' }),
      'skills: credit for each thing that a program does right. cases: each case is all or nothing.',
    ),
    skills: setting(skills, 'What each skill is worth. The weights are scaled to add up to 100.'),
    crashDeduction: setting(percentage, 'The percentage that is lost when every case crashes or hangs.'),
    stopEndless: setting(
      z.boolean({ error: 'must be true or false' }),
      'Under skills, whether a program that is seen never to end gets only a short time on most cases.',
    ),
    mendedCredit: setting(
      percentage,
      'The percentage of what it then earns that a C program gets, if it runs only after a small edit.',
    ),
    weights: setting(
      z.record(z.string(), weight, { error: 'must give a number for each case' }),
      'The weight of each case, by name. The others have 1.',
    ),
    formDeduction: setting(percentage, 'The percentage that a fault of form costs, such as a trailing space.'),
    limits: setting(limits, 'What one program may use on one case.'),
    flags: setting(z.array(z.string(notFlags), notFlags), "The compiler's flags."),
    rules: setting(z.array(z.enum(rules, notRules), notRules), "The rules that a student's source must keep."),
    deadline: setting(time, 'A time with its offset from UTC, such as 2027-01-15T17:00:00-05:00.'),
    latePenalty: setting(percentage, 'The percentage of the mark that late work loses.'),
  },
  { error: 'must hold an object, such as { "formDeduction": 10 }' },
);

export type GivenSettings = z.infer<typeof settingsSchema>;

/** The keys at the top of the file, or those under a key. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  let shape: z.core.$ZodShape = settingsSchema.shape;
  for (const key of path) {
    const group = shape[String(key)] as z.ZodMiniOptional<z.ZodMiniObject>;
    shape = group.def.innerType.shape;
  }
  return Object.keys(shape);
}

/** assignment.yaml, with the defaults filled in. The runners' own defaults stand for limits that it leaves out. */
export interface Settings extends Omit<GivenSettings, keyof CourseSettings> {
  /** Absent for the exam. Read it with `courseOf`. */
  course?: Course;
  weights: Record<string, number>;
  formDeduction: number;
  limits: NonNullable<GivenSettings['limits']>;
  flags: string[];
  rules: Rule[];
}

export const defaultSettings: Settings = { weights: {}, formDeduction: 10, limits: {}, flags: [], rules: [...rules] };

export const weightOf = ({ weights }: Pick<Settings, 'weights'>, name: string): number =>
  (Object.hasOwn(weights, name) ? weights[name] : undefined) ?? 1;
