import type { Language } from '../assignment/languages.ts';
import type { Inspector } from '../marking/hints/inspector.ts';
import type { SourceRule, Violation } from '../marking/marks/violation.ts';
import type { Mender } from '../marking/mending/mender.ts';
import type { SourceFiles } from '../marking/runner.ts';
import type { CompilerRequest, CompilerResult } from './toolchain.ts';

/** The instructor's flags, and the compiler's own limits. */
export type BuildSettings = Pick<CompilerRequest, 'flags' | 'limits'>;

/** Makes programs of one language's files, for one course. It throws where a failure is not the student's. */
export interface Builder {
  readonly language: Language;
  /** The compiler's name and version. */
  readonly compiler: string;
  readonly mender?: Mender;
  readonly inspector?: Inspector;
  /** A student's files, with the provided ones. */
  build(files: SourceFiles, settings: BuildSettings): Promise<CompilerResult>;
  /** The language's correct program, with no driver. */
  buildCorrect(settings: BuildSettings): Promise<CompilerResult>;
  /** Throws for a provided file that could not compile with any student's. */
  checkProvided(settings: BuildSettings): Promise<void>;
  /** Absent where the language has no source rules. */
  findViolations?(files: SourceFiles, flags: readonly string[], rules: readonly SourceRule[]): Promise<Violation[]>;
}
