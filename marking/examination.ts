import type { RunnerName } from './runner.ts';

/** Whether one way of running programs works on this machine. */
export interface RunnerStatus {
  readonly name: string;
  readonly ok: boolean;
  /** The compiler's name and version, or else what is wrong. */
  readonly detail: string;
  /** The command that supplies what is missing, where there is one. */
  readonly fix: string | null;
}

/** What `doctor` finds. */
export interface Examination {
  /** Node's version, the platform and the number of cores. */
  readonly system: string;
  readonly checks: readonly RunnerStatus[];
  /** What `mark` uses when no flag says otherwise. */
  readonly defaultRunner: RunnerName | null;
}
