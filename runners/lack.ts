import { GraderError } from '../engine/grader-error.ts';

/** Something this machine lacks for a runner, and the one command that supplies it. */
export class Lack extends GraderError {
  readonly problem: string;
  readonly fix: string | undefined;

  constructor(problem: string, fix?: string) {
    super('no-runner', fix === undefined ? problem : `${problem}\nTo fix it: ${fix}`);
    this.problem = problem;
    this.fix = fix;
  }
}
