import type { Limits } from '../assignment/limits.ts';
import type { SourceFiles } from '../marking/runner.ts';

export interface CompilerRequest {
  readonly goal: 'program' | 'object' | 'preprocessed';
  readonly files: SourceFiles;
  /** The files to compile, which may include the rest. Only a program is made of more than one. */
  readonly sources: readonly [string, ...string[]];
  readonly flags: readonly string[];
  /** The compiler's own. */
  readonly limits: Limits;
}

export interface CompilerResult {
  readonly log: string;
  /** Undefined if the compiler failed. */
  readonly output: Uint8Array | undefined;
  /** The source is too much for the compiler. The log then starts by saying which limit it passed. */
  readonly passedLimit?: true;
}

export type Compile = (request: CompilerRequest) => Promise<CompilerResult>;

/** A C or C++ compiler, as it is. It throws where it can see that the machine made it fail. */
export interface Toolchain {
  /** The compiler's name and version. */
  readonly version: string;
  readonly compile: Compile;
}
