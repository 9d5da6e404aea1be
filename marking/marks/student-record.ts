// What a marked run keeps in the store, beside the pipeline's own files and rows.

import type { Settings } from '../../assignment/settings.ts';
import { folded } from '../../assignment/spelling.ts';
import { claimName, groupBy } from '../names.ts';
import type { Ending } from '../output/ending.ts';
import type { CaseResult, Diagnosis, Lms, MarkedRun, Outcome, Override, Violation } from './marked-run.ts';

/** What one student handed in. */
export interface Work {
  readonly name: string;
  readonly lms: Lms;
  /** Larger for a later attempt, where the system tells. */
  readonly attempt?: number;
  readonly flaggedLate: boolean;
  readonly submittedAt?: string;
  readonly files: readonly string[];
  /** The program, byte for byte. Without one, `message` says why. */
  readonly source?: { readonly file: string; readonly base64: string };
  readonly message: string;
  /** The download's copy could not be read, which is not the student's fault. */
  readonly unreadable?: true;
}

export interface Build {
  /** The digest of the source, the runner, the flags and the limits: the trials hold for these alone. */
  readonly digest: string;
  readonly compiler: string;
  readonly compiled: boolean;
  readonly log: string;
  /** Of every rule about the source, whether or not it applies. */
  readonly violations: readonly Violation[];
}

/** One program on one case. */
export interface Trial {
  readonly case: string;
  readonly caseDigest: string;
  readonly ending: Ending;
  readonly outcome: Outcome;
  readonly differences: CaseResult['differences'];
  /** The version of each file that went to the pipeline. Only a row of these versions confirms the outcome. */
  readonly inputs: Readonly<Record<string, string>>;
}

export interface StudentRecord extends Work {
  readonly formatVersion: 1;
  /** The student's segment of every key. It never changes, and is safe as a file name. */
  readonly folder: string;
  /** The source came from a folder made by hand, in place of the system's own: this one, in base64, or '' for none. */
  readonly replacedByHand?: string;
  readonly overrides: readonly Override[];
  readonly build?: Build;
  readonly trials: readonly Trial[];
  /** Absent until the program has been diagnosed on exactly the run's cases. */
  readonly diagnoses?: readonly Diagnosis[];
  /** A fault of ours that stopped the last marking. */
  readonly fault?: string;
}

export interface RunRecord {
  readonly formatVersion: 1;
  readonly runner: MarkedRun['runner'];
  /** With every limit filled in, so that a later version's defaults change nothing stored. */
  readonly settings: Settings;
  readonly cases: readonly {
    readonly name: string;
    readonly digest: string;
    readonly board: string;
    readonly words: string;
    readonly report: string;
  }[];
}

/** A name for each student that no other has: namesakes are told apart by their ids. */
export function displayNames(students: readonly Pick<Work, 'name' | 'lms'>[]): string[] {
  const namesakes = groupBy(students, ({ name }) => name);
  const wanted = students.map(({ name, lms }) => (namesakes.get(name)?.length === 1 ? name : `${name} (${lms.id})`));
  const taken = new Set(wanted.map(folded));
  return wanted.map((name, index) => (wanted.indexOf(name) === index ? name : claimName(name, taken)));
}
