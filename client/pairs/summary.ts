import { GraderError } from '../../engine/grader-error.ts';
import { type RunSummary, readRunSummary } from '../../pipeline/summary/run-summary.ts';
import { checkTexts } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ResultsOptions } from '../options.ts';

export function readSummary(operation: Operation, run: string, _options: ResultsOptions): Promise<RunSummary> {
  checkTexts({ run });
  return withStore(operation, {}, async ({ store }) => {
    const summary = await readRunSummary(store.bucket, run);
    if (!summary) throw new GraderError('not-graded', `The run "${run}" has not ended.`);
    return summary;
  });
}
