// What hints need from a language. It reads and rewrites source, and runs nothing: whatever it writes goes through
// the runner's `compile` and `run`, like the student's own program.
import type { Limits } from '../../assignment/limits.ts';
import type { DiagnosisId } from '../diagnosis/diagnosis.ts';
import type { ProgramVersion, SourceFiles } from '../program-version.ts';
import type { Hint } from './hint.ts';

export interface Inspector {
  /** The same program, where a variable that is never set starts as 0. Undefined if there is nothing to change. */
  withUnsetAsZero(files: SourceFiles): Promise<SourceFiles | undefined>;
  /** Undefined for a source that is too large or too deeply nested. */
  inspect(files: SourceFiles): Promise<Inspection | undefined>;
}

export interface Inspection {
  /** What the text alone shows. */
  warnings(): Hint[];
  /** It takes `garbageChoices`, and is otherwise as it was written. Undefined if every variable has a first value. */
  withGarbage(): ProgramVersion | undefined;
  watched(limits: Limits): WatchedProgram;
  /** In the order in which a teacher would prefer them. */
  edits(symptoms: Symptoms): SmallEdit[];
  /** One program that holds all these edits. `Probe.choice` picks one, counted from 1. */
  withEdits(edits: readonly SmallEdit[]): EditsProgram;
}

/** A build that checks what the program does, and says what it sees among its output. */
export interface WatchedProgram extends ProgramVersion {
  /** For each variable that has no first value, what to say if the output depends on it. */
  readonly unsetVariables: readonly Sighting[];
  read(printed: Uint8Array): Watched;
}

/** No edit is made, and every unset variable starts as 0. */
export const NO_CHOICE = 0;

/** The choices that put garbage into the unset variable at this place, or into them all: a large number, and then 1. */
export const garbageChoices = (variable?: number): number[] =>
  variable === undefined ? [-1, -2] : [2 * variable + 1, 2 * variable + 2];

export interface Watched {
  /** What the program itself printed. */
  readonly printed: Uint8Array;
  /** In the order in which they happened. */
  readonly sightings: readonly Sighting[];
  /** The names of the files that it opened, and of those that it then read from. */
  readonly opened: readonly string[];
  readonly read: readonly string[];
  readonly steps: number;
  /** It was stopped for its steps or its output. */
  readonly wasStopped: boolean;
}

/** One thing that a watched program did. Whether it deserves a hint depends on how the case really went. */
export interface Sighting extends Omit<Hint, 'kind'> {
  readonly what: 'bad-access' | 'died' | 'too-deep' | 'endless' | 'no-return' | 'unopened' | 'stdin' | 'unset';
  /** Where the variable that it is about is declared, as an offset in the source. */
  readonly variableAt?: number;
}

export interface Symptoms {
  readonly diagnoses: readonly DiagnosisId[];
  readonly sightings: readonly Sighting[];
}

export interface SmallEdit {
  readonly line: number;
  /** Such as "On line 12, change `i <= 4` to `i < 4`." */
  readonly message: string;
  /** It changes a declaration in a way that cannot be switched on and off, so `withEdits` cannot take it. */
  readonly needsOwnBuild: boolean;
  apply(): SourceFiles;
}

export interface EditsProgram extends ProgramVersion {
  /** The edits that the errors in a compiler's log point to. */
  refusedIn(log: string): Set<SmallEdit>;
}
