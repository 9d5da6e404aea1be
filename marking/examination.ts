import type { RunnerName } from './runner.ts';

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
  /** The command that supplies what is lacking, where there is one. */
  readonly fix: string | null;
}

export interface Examination {
  readonly system: string;
  readonly checks: readonly Check[];
  /** What `mark` uses when no flag says otherwise. */
  readonly defaultRunner: RunnerName | null;
}
