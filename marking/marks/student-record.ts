// marking/<run>/students/<folder>.json. A record has two halves, with one writer each: what the instructor stored
// (the work, the overrides and their history), and what marking found (the build, the trials and the diagnoses).
import * as z from 'zod/mini';
import { storedHintsSchema } from '../hints/stored-hints.ts';
import { mendingSchema } from '../mending/stored-mending.ts';
import { endingSchema } from '../output/ending-schema.ts';
import { skillsShownSchema } from '../skills/skills-shown.ts';
import { changeSchema } from './decisions/change.ts';
import { diagnosisSchema, differenceSchema, fileSchema, outcomeSchema, violationSchema } from './finding-schemas.ts';
import { type Lms, lmsSystems } from './lms.ts';
import { overrideSchema } from './overrides/override.ts';
import { listOf, storedTime } from './schema-parts.ts';

export const lmsSchema = z.object({
  system: z.enum(lmsSystems),
  id: z.string(),
  prefix: z.optional(z.string()),
}) satisfies z.ZodMiniType<Lms>;

const sourceSchema = z.extend(fileSchema, {
  /** The program's other files, such as headers and helper classes, in order of name. Absent where there are none. */
  headers: z.optional(listOf(fileSchema)),
});

const workSchema = z.object({
  name: z.string(),
  lms: lmsSchema,
  /** Larger for a later attempt, where the system tells. */
  attempt: z.optional(z.number()),
  /** Blackboard: what stands before the username in the names of the files. A later download may lack other signs. */
  assignmentPrefix: z.optional(z.string()),
  flaggedLate: z.boolean(),
  submittedAt: z.optional(storedTime),
  files: listOf(z.string()),
  /** The program, byte for byte. Without one, `message` says why. */
  source: z.optional(sourceSchema),
  message: z.string(),
  /** The name under which the program was looked for. Absent where that was the exam's. */
  wantedFile: z.optional(z.string()),
  /** The download's copy could not be read, which is not the student's fault. */
  unreadable: z.optional(z.literal(true)),
});

/** What one student handed in. */
export type Work = z.infer<typeof workSchema>;

export const handInSchema = z.extend(workSchema, {
  /** The source came from a folder made by hand, in place of the system's own: this one, in base64, or '' for none. */
  replacedByHand: z.optional(z.string()),
});

/** A student's work, once every download has been merged. */
export type HandIn = z.infer<typeof handInSchema>;

const fromInboxSchema = z.object({
  /** The version of each download that holds the student, by key. */
  downloads: z.record(z.string(), z.string()),
  /** Two programs, of which the one that gets more counts. */
  rivals: z.optional(z.object({ onTime: handInSchema, late: handInSchema })),
  /** The digest of what the choice between them rested on. Absent until it is made. */
  chosenBy: z.optional(z.string()),
});

const buildSchema = z.object({
  /** The digest of the source, its headers, the runner, the flags and the limits. The trials hold for these alone. */
  digest: z.string(),
  compiler: z.string(),
  compiled: z.boolean(),
  log: z.string(),
  /** Of every rule that was checked, whether or not it still applies. */
  violations: listOf(violationSchema),
  /** The rules that were switched off, and have not been checked since. Absent where there are none. */
  uncheckedRules: z.optional(listOf(z.string())),
  /** Which runners built it. The first ones did not say. */
  runnerVersion: z.optional(z.number()),
  /** In all its trials, a variable that the program never sets started as 0. */
  unsetAreZero: z.optional(z.boolean()),
});

/** How a program compiled. */
export type Build = z.infer<typeof buildSchema>;

const trialSchema = z.object({
  case: z.string(),
  caseDigest: z.string(),
  ending: endingSchema,
  outcome: outcomeSchema,
  differences: listOf(differenceSchema),
  /** Which comparison gave the outcome and the differences. The first release did not say. */
  comparisonVersion: z.optional(z.number()),
  /** Which runners gave the ending. The first ones did not say. */
  runnerVersion: z.optional(z.number()),
  /** The version of each file that went to the pipeline. Only a row of these versions confirms the trial. */
  inputs: z.record(z.string(), z.string()),
  /** The pipeline's outcome, where it still differed after both sides had looked again. */
  overrules: z.optional(z.string()),
});

/** One program on one case. */
export type Trial = z.infer<typeof trialSchema>;

/** What the last `mark` printed. The next one lists its changes against this. */
export const lastMarkSchema = z.object({
  status: z.string(),
  late: z.boolean(),
  mark: z.nullable(z.number()),
  earned: z.nullable(z.number()),
  /** The digest of the results that the pipeline has confirmed. */
  confirmed: z.optional(z.string()),
});

export type LastMark = z.infer<typeof lastMarkSchema>;

/** What overrides.csv last said of the student. Only what differs from this can replace a person's decision. */
const lastFileSchema = z.object({
  /** Absent until a person decides something. Until then, they are the student's overrides. */
  overrides: z.optional(listOf(overrideSchema)),
  /** The reason on each line that said `none`. Absent where an earlier release last read the file. */
  withdrawals: z.optional(listOf(z.string())),
  /** An inbox's file no longer names the student. `overrides` then holds only what a person had overruled. */
  takenOut: z.optional(z.boolean()),
});

export const studentRecordSchema = z.extend(handInSchema, {
  formatVersion: z.literal(1),
  /** The student's segment of every key. It never changes, and is safe as a file name. */
  folder: z.string(),
  overrides: listOf(overrideSchema),
  /** The oldest first. Earlier releases kept none. */
  history: z.optional(listOf(changeSchema)),
  lastFile: z.optional(lastFileSchema),
  /** Only in a run that the stack marks from its inbox. */
  fromInbox: z.optional(fromInboxSchema),

  build: z.optional(buildSchema),
  trials: listOf(trialSchema),
  /** Absent until the program has been diagnosed on all the run's cases. */
  diagnoses: z.optional(listOf(diagnosisSchema)),
  diagnosisVersion: z.optional(z.number()),
  /** What the output shows of each skill. Only `scheme: skills` needs it. */
  skills: z.optional(skillsShownSchema),
  /** The search for a mended program, where the student's own cannot be run. */
  mending: z.optional(mendingSchema),
  /** Absent until they have been looked for. They are stored after the mark. */
  hints: z.optional(storedHintsSchema),
  /** A fault of ours that stopped the last marking. */
  fault: z.optional(z.string()),

  /** Written at the end of each `mark`. See pipeline/mark/keep-marks.ts. */
  lastMark: z.optional(lastMarkSchema),
});

export type StudentRecord = z.infer<typeof studentRecordSchema>;

/** The half of a record that marking writes. */
export type Findings = Pick<
  StudentRecord,
  'build' | 'trials' | 'diagnoses' | 'diagnosisVersion' | 'skills' | 'mending' | 'hints' | 'fault'
>;

/** What has been decided about a student. It outlasts their program. */
export type Appeals = Pick<StudentRecord, 'overrides' | 'history' | 'lastFile'>;

export const appealsOf = ({ overrides, history, lastFile }: Appeals): Appeals => ({ overrides, history, lastFile });

export const sourceBytes = ({ base64 }: NonNullable<Work['source']>): Uint8Array => Buffer.from(base64, 'base64');
