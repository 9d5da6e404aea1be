import { defaultLimits, type Limits } from '../assignment/limits.ts';
import type { SourceFiles } from '../marking/runner.ts';

export interface CompilerRequest {
  /** What to make of the main file. */
  readonly goal: 'program' | 'preprocessed';
  readonly files: SourceFiles;
  readonly flags: readonly string[];
}

export interface CompilerResult {
  readonly log: string;
  /** Undefined if the compiler failed. */
  readonly output: Uint8Array | undefined;
}

export type Compile = (request: CompilerRequest) => Promise<CompilerResult>;

/** A compiler, as it is. It takes no view on whose fault a failure is. */
export interface Toolchain {
  /** The compiler's name and version. */
  readonly version: string;
  readonly compile: Compile;
}

export const compilerLimits: Limits = {
  ...defaultLimits,
  cpuSeconds: 20,
  wallSeconds: 120,
  memoryMiB: 2048,
  fileMiB: 64,
  outputKiB: 1024,
};
