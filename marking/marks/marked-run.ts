// The one result that feeds every renderer: table, JSON, CSV, gradebooks, pages and Gradescope.
import type { Course } from '../../assignment/course.ts';
import type { Rule } from '../../assignment/rules.ts';
import type { SchemeName } from '../../assignment/skills.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';
import type { Hint } from '../hints/hint.ts';
import type { Mended } from '../mending/mended.ts';
import type { Difference, Outcome } from '../output/compare-output.ts';
import type { Ending } from '../output/ending.ts';
import type { SkillGap } from '../skills/skills-shown.ts';
import type { Check } from './decisions/change.ts';
import type { Lms } from './lms.ts';
import type { Override } from './overrides/override.ts';
import type { Part, SkillMark } from './sum/part.ts';
import type { Violation } from './violation.ts';

export type { Diagnosis, Hint, Lms, Mended, Outcome, Override, Part, SkillMark, Violation };

/** What renderers need of the settings, with the defaults filled in. */
export interface Scheme {
  readonly scheme: SchemeName;
  /** The percentage lost for the wrong form: of a case's weight under `cases`, and of the whole mark under `skills`. */
  readonly formDeduction: number;
  readonly rules: readonly Rule[];
  /** Absent for the exam. */
  readonly course?: Course;
  /** An ISO time with its offset. */
  readonly deadline?: string;
  /** The percentage of the mark that late work loses. Without it, late work is only flagged. */
  readonly latePenalty?: number;
}

export interface MarkedCase {
  readonly name: string;
  readonly weight: number;
  /** The files that the programs were given, and the report that they had to print. */
  readonly board: string;
  readonly words: string;
  readonly report: string;
}

export interface CaseResult {
  readonly outcome: Outcome;
  /** The share of the case's weight that was earned, from 0 to 1. Only `scheme: cases` uses it. */
  readonly credit: number;
  readonly ending: Ending;
  /** The first few, with invisible characters spelt out. Null is a line that one side lacks. */
  readonly differences: readonly Difference[];
}

/** One reason for a person to look at a student. */
export interface Review {
  readonly reason:
    | 'unexplained'
    | 'low'
    | 'mended'
    | 'unstable'
    | 'endless'
    | 'similar'
    | 'unread-file'
    | 'stale-override';
  /** For the instructor. It never reaches a student's page. */
  readonly message: string;
}

/** Another student whose program is much like this one's. It never changes a mark. */
export interface Similar {
  readonly student: string;
  /** From 0 to 1. */
  readonly similarity: number;
}

/** One student, as `--format json` prints them. */
export interface StudentMark {
  /** Unique in the run. */
  readonly student: string;
  readonly status: 'marked' | 'no-submission' | 'compile-error' | 'rule-violation' | 'error';
  /** Still true when an override waives the penalty. */
  readonly late: boolean;
  /** How many cases were an exact match, and how many there are. */
  readonly passed: number;
  readonly cases: number;
  /** What counts, out of 100. Null for `error`, unless an override sets it. */
  readonly mark: number | null;
  /** What the output alone deserves, out of 100. Null for `error`. */
  readonly earned: number | null;
  /** Breaches of the rules that apply, those that an override waives included. */
  readonly violations: readonly Violation[];
  readonly diagnoses: readonly Diagnosis[];
  /** The id that the student has in the system that the download came from. */
  readonly id: string;
  /** Why the status is `no-submission` or `error`; otherwise empty. */
  readonly message: string;
  readonly overrides: readonly Override[];
  /** Only under `scheme: skills`. Empty for `error`. */
  readonly skills?: readonly SkillMark[];
  /** The sum that gives `mark`. Empty where there is no mark. */
  readonly parts: readonly Part[];
  /** Why a person should look at this student. */
  readonly review: readonly Review[];
  /** The likest first. */
  readonly similar: readonly Similar[];
  /** The program was put in by hand, in place of what the learning system gave. */
  readonly replacedByHand: boolean;
  /** The most useful first. Empty until they have been looked for, which `--no-hints` skips. */
  readonly hints: readonly Hint[];
  /** Present where the program could not be run as it was, and a mended one could. */
  readonly mended?: Mended;
}

/** One student's mark, with all the evidence for it. */
export interface MarkedStudent extends Omit<StudentMark, 'id'> {
  readonly lms: Lms;
  /** The names of the files handed in, the system's own renaming undone. */
  readonly files: readonly string[];
  /** An ISO time, where the download gives one. */
  readonly submittedAt?: string;
  /** The deadline that applies: the student's own, or else the run's. */
  readonly deadline?: string;
  /** The percentage that lateness took off the mark: 0 when on time, waived, or no penalty is set. */
  readonly latePenalty: number;
  /** Present where somebody has checked this program. `review` leaves out what they saw. */
  readonly checked?: Check;
  /** Absent for `no-submission`. `log` is the compiler's, already cut to size. */
  readonly program?: {
    readonly file: string;
    readonly source: string;
    /** The files beside it that it may include. Absent where there are none. */
    readonly headers?: readonly { readonly file: string; readonly source: string }[];
    readonly compiler: string;
    readonly log: string;
  };
  /** One for each of the run's cases, in their order; empty when the program did not run, and for `error`. */
  readonly results: readonly CaseResult[];
}

/** The instructor's own code, from `provided/`. Sharing it does not make programs similar. */
export interface ProvidedFile {
  readonly file: string;
  /** Empty for a file that is not text, such as a jar. */
  readonly source: string;
  /** The bytes of a file that is not text. */
  readonly base64?: string;
}

export interface MarkedRun {
  readonly run: string;
  readonly runner: 'native' | 'wasm';
  readonly settings: Scheme;
  readonly cases: readonly MarkedCase[];
  /** Only under `scheme: skills`: what the cases cannot assess. */
  readonly skillGaps?: readonly SkillGap[];
  readonly provided?: readonly ProvidedFile[];
  /** In order of name. */
  readonly students: readonly MarkedStudent[];
}
