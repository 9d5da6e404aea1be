import type { Language } from '../assignment/languages.ts';
import type { Limits } from '../assignment/limits.ts';
import type { Violation } from './marks/violation.ts';
import type { Attempt } from './output/ending.ts';

/** A student's files, by name. */
export type SourceFiles = Readonly<Record<string, Uint8Array>>;

/** The text of `board.txt` and `words.txt`. */
export interface Pair {
  readonly board: string;
  readonly words: string;
}

/** A built program. Only the runner that built it can run it; it needs no cleaning up. */
export type Program = Uint8Array;

/** `log` is what the compiler said, cut to a bounded size and marked if so. */
export type Compiled =
  { readonly ok: true; readonly program: Program; readonly log: string } | { readonly ok: false; readonly log: string };

export const runnerNames = ['native', 'wasm'] as const;
export type RunnerName = (typeof runnerNames)[number];

/**
 * Compiles and runs students' programs. Safe to call in parallel: keep about one student a core in flight.
 * A student's fault is a value; a fault of ours throws.
 */
export interface Runner {
  readonly name: RunnerName;
  readonly language: Language;
  /** The compiler's name and version. */
  readonly compiler: string;
  /** `flags` are the instructor's, and follow the runner's own. Flags that the compiler refuses throw. */
  compile(files: SourceFiles, flags: readonly string[]): Promise<Compiled>;
  /** Where the files break a rule about the source. Files that the preprocessor refuses break none. */
  findViolations(files: SourceFiles, flags: readonly string[]): Promise<Violation[]>;
  /** One attempt a pair, in order, each in a clean folder with limits of its own. Pass all the cases at once. */
  run(program: Program, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]>;
  /** Ends whatever is running, and removes its files. Calls that were waiting then throw. */
  close(): Promise<void>;
}
