import type { LanguageId } from '../assignment/course.ts';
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

/** Whether `mark` can safely run one language here. */
export interface LanguageStatus extends RunnerStatus {
  readonly id: LanguageId;
}

/** What `doctor` finds. */
export interface Examination {
  /** Node's version, the platform and the number of cores. */
  readonly system: string;
  /** The runners, each tried with C. */
  readonly checks: readonly RunnerStatus[];
  readonly languages: readonly LanguageStatus[];
  /** What `mark` uses for C when no flag says otherwise. */
  readonly defaultRunner: RunnerName | null;
}
