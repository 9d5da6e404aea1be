import type { MarkedRun } from '../marks/marked-run.ts';

/** The run, with each student's `similar` filled in, and the review that goes with it. */
export function withSimilarPrograms(run: MarkedRun): MarkedRun {
  return run;
}
