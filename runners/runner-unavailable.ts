import { GraderError } from '../engine/grader-error.ts';

/** Why a runner cannot start on this machine, and the one command that puts it right, if there is one. */
export class RunnerUnavailable extends GraderError {
  readonly reason: string;
  readonly fix: string | undefined;

  constructor(reason: string, fix?: string) {
    super('no-runner', fix === undefined ? reason : `${reason}\nTo fix it: ${fix}`);
    this.reason = reason;
    this.fix = fix;
  }
}

/** It is bubblewrap that is missing or does not work, so `--no-sandbox` may help. */
export class SandboxUnavailable extends RunnerUnavailable {}
