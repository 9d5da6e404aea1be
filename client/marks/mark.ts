import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { runnerNames } from '../../marking/runner.ts';
import { withSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { tallyLine } from '../../views/marks/tally-line.ts';
import { info } from '../../views/notice.ts';
import { checkChoice } from '../check-options.ts';
import { type Operation, withStore } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import { runFor } from '../runs.ts';
import { checkFeedbackOptions, handBack } from './hand-back.ts';
import { lazyRunner } from './lazy-runner.ts';
import { markNotices } from './mark-notices.ts';
import { markRequest } from './mark-request.ts';
import { type OpenRunner, openRunner } from './open-runner.ts';
import { readRequest } from './read-request.ts';

export async function mark(
  operation: Operation,
  students: string,
  options: MarkOptions,
  open: OpenRunner = openRunner,
): Promise<MarkedRun> {
  checkMarkOptions(options);
  const name = runFor(students, options);

  return withStore(operation, { create: !options.dryRun }, async (session) => {
    const { reporter } = session;
    const request = await readRequest(session, name, students, options);
    const runner = lazyRunner(() => open(options, request.exam, request.earlier, reporter), reporter.signal);
    const outcome = await markRequest(session, request, runner, options).finally(runner.close);

    const marked = withSimilarPrograms(marksOf(name, outcome.run, outcome.records, outcome.rows));
    try {
      await handBack(marked, options, reporter);
    } finally {
      for (const notice of markNotices(request, outcome, marked)) reporter.closeWith(notice);
      if (options.dryRun) reporter.closeWith(info('This was a dry run: nothing was stored.'));
      reporter.closeWith(info(tallyLine(request.download.tally)));
    }
    return marked;
  });
}

function checkMarkOptions(options: MarkOptions): void {
  if (typeof options?.cases !== 'string') throw new GraderError('usage', 'Give the folder of cases, with --cases.');
  if (options.dryRun && options.feedback !== undefined) {
    throw new GraderError('usage', '--dry-run stores no marks, so it cannot go with --feedback.');
  }
  checkChoice('runner', options.runner, runnerNames);
  checkFeedbackOptions(options);
}
