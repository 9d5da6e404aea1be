// What `mark` and `marks` both do with a marked run.
import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { summaryOf } from '../../views/marks/summary.ts';
import type { FeedbackOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';
import { writeFeedback } from './write-feedback.ts';

export function checkFeedbackOptions({ feedback, hideCases }: FeedbackOptions): void {
  if (hideCases && feedback === undefined) throw new GraderError('usage', '--hide-cases only applies to --feedback.');
}

export async function handBack(run: MarkedRun, options: FeedbackOptions, reporter: Reporter): Promise<void> {
  if (options.feedback !== undefined) await writeFeedback(run, options.feedback, options.hideCases ?? false, reporter);
  reporter.closeWith(...summaryOf(run));
}
