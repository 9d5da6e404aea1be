// What the native runner needs to know of a language. Each has a folder under runners/.
import type { Limits } from '../../assignment/limits.ts';
import type { Ending } from '../../marking/output/ending.ts';
import type { Thrown } from '../../marking/output/thrown.ts';
import type { Program, RunnerSetup } from '../../marking/runner.ts';
import type { RunnerAssets } from '../assets.ts';
import type { Builder } from '../builder.ts';
import type { InputFiles } from '../program-input.ts';
import type { CommandLine, Installation } from './isolation.ts';
import type { Scratch } from './scratch.ts';
import type { Treatment, WatchedAttempt } from './supervisor-protocol.ts';
import type { Workspace } from './workspace.ts';

/** How to start one built program. */
export interface Launch {
  /** `path` is that of the built program itself, which is read-only. */
  command(path: string): CommandLine;
  /** What it needs in its folder. */
  readonly files?: InputFiles;
  readonly env?: NodeJS.ProcessEnv;
  /** The program's limits, with room for its runtime. */
  readonly limits: Limits;
  readonly treatment: Treatment;
  /** Whether it could have sent itself a signal. */
  maySendSignals(): boolean;
  /** Names an uncaught exception. Throws where the runtime failed, and not the program. */
  endingOf(attempt: WatchedAttempt): Ending;
  /** Where a program that crashed did so, from its standard error. */
  thrownIn?(errors: string): Thrown;
}

export type Launcher = (program: Program, limits: Limits) => Launch;

export interface Opening {
  readonly workspace: Workspace;
  readonly setup: RunnerSetup;
  readonly assets: RunnerAssets;
}

/** A language's tools on this machine. */
export interface Tools extends Installation {
  open(opening: Opening): Promise<{ builder: Builder; launcher: Launcher }>;
}

/** Undefined where the machine has none that work. */
export type FindTools = (scratch: Scratch) => Promise<Tools | undefined>;
