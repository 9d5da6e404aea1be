import { type Course, courseOf, examCourse } from '../assignment/course.ts';
import type { Language } from '../assignment/languages.ts';
import type { Limits } from '../assignment/limits.ts';
import type { Inspector } from './hints/inspector.ts';
import type { ProvidedFile } from './marks/marked-run.ts';
import type { SourceRule, Violation } from './marks/violation.ts';
import type { Mender } from './mending/mender.ts';
import type { Attempt } from './output/ending.ts';
import type { SourceFiles, StdinFeed } from './program-version.ts';

/** What the instructor set for every build and every case. A runner is started for one setup. */
export interface RunnerSetup {
  readonly course: Course;
  readonly provided?: readonly ProvidedFile[];
  /** The text of the course's dictionary. */
  readonly dictionary?: string;
}

export const examSetup: RunnerSetup = { course: examCourse };

/** The setup of an exam, or of a stored run. */
export function setupOf(exam: Omit<RunnerSetup, 'course'> & { settings: { readonly course?: Course } }): RunnerSetup {
  return { course: courseOf(exam.settings), provided: exam.provided, dictionary: exam.dictionary };
}

export type { SourceFiles };

/** What a program that was rewritten for hints is told on one run. */
export interface Probe {
  readonly choice: number;
  /** It stops after this many rounds of loops and calls of functions. */
  readonly mostSteps: number;
  /** Only within the native runner: more choices to make in the same run, and what each may print. */
  readonly forks?: { readonly choices: readonly number[]; readonly mostPrinted: number };
}

/** The text of `board.txt` and `words.txt`. */
export interface Pair {
  readonly board: string;
  readonly words: string;
  /** Only for a mended program. It is given the files as well. */
  readonly stdin?: StdinFeed;
  readonly probe?: Probe;
}

/** A built program. Only the runner that built it can run it; it needs no cleaning up. */
export type Program = Uint8Array;

/**
 * `log` is what the compiler said, cut to a bounded size and marked if so.
 * With `passedLimit`, the source was too much for the compiler, and the log says why.
 */
export type Compiled =
  | { readonly ok: true; readonly program: Program; readonly log: string }
  | { readonly ok: false; readonly log: string; readonly passedLimit?: true };

export const runnerNames = ['native', 'wasm'] as const;
export type RunnerName = (typeof runnerNames)[number];

/**
 * Compiles and runs students' programs. Safe to call in parallel: keep about one student per core in flight.
 * A student's fault is a value; a fault of ours throws.
 */
export interface Runner {
  readonly name: RunnerName;
  readonly language: Language;
  /** The compiler's name and version. */
  readonly compiler: string;
  /** Absent where the language has none. */
  readonly mender?: Mender;
  /** Only for C. */
  readonly inspector?: Inspector;
  /** Throws unless it builds and runs a correct program. Impossible flags or limits would fail a whole class. */
  prove(flags: readonly string[], limits: Limits): Promise<void>;
  /** Throws where the provided files would fail every student's build. */
  checkProvided(flags: readonly string[], limits: Limits): Promise<void>;
  /**
   * Builds the main file, with whatever it needs of the others and of the provided files.
   * `flags` are the instructor's, and follow the runner's own. Flags that the compiler refuses throw.
   * `limits` are the program's. The compiler gets room to build one that fits them.
   */
  compile(files: SourceFiles, flags: readonly string[], limits?: Limits): Promise<Compiled>;
  /**
   * Where the main file, or a file that it includes, breaks one of `rules`: by default, any.
   * A source that the preprocessor refuses breaks none.
   */
  findViolations(files: SourceFiles, flags: readonly string[], rules?: readonly SourceRule[]): Promise<Violation[]>;
  /** One attempt per pair, in order, each in a clean folder with limits of its own. Pass all the cases at once. */
  run(program: Program, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]>;
  /**
   * Ends whatever is compiling or running, and removes its files. It is safe to call twice.
   * Calls that were under way, and all later ones, throw an error with the code `aborted`.
   */
  close(): Promise<void>;
}
