// A student's own try of one file. It stores nothing.
import { basename } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { ownerByHand } from '../../marking/lms/download/layouts/by-hand.ts';
import { wantedBy } from '../../marking/lms/download/wanted.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { removeLeftovers } from '../../runners/native/leftovers.ts';
import { info } from '../../views/notice.ts';
import type { CaseSource } from '../cases/read-exam.ts';
import { handBackOne } from '../marks/hand-back.ts';
import { lazyRunner } from '../marks/lazy-runner.ts';
import type { OpenRunner } from '../marks/open-runner.ts';
import type { MarkOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';
import { markAlone } from './mark-alone.ts';
import { readProgram } from './read-program.ts';

export async function selfCheck(
  file: string,
  cases: CaseSource,
  options: MarkOptions,
  open: OpenRunner,
  reporter: Reporter,
): Promise<MarkedRun> {
  if (options.late || options.overrides !== undefined) {
    throw new GraderError('usage', '--late and --overrides apply to a stored run. Give --run, or leave them out.');
  }
  const name = options.student ?? basename(file);
  const exam = await cases.readExam(reporter);
  const work = { ...ownerByHand(name), ...(await readProgram(file, wantedBy(exam), reporter, true)) };

  removeLeftovers();
  const runner = lazyRunner(() => open(options, exam, { run: undefined, students: [] }, reporter), reporter.signal);
  const run = await runner
    .get()
    .then((opened) => markAlone('self-check', work, exam, { name: opened.name, get: runner.get }))
    .then((marked) => (options.hints === false ? marked.run : marked.withHints(reporter)))
    .finally(runner.close);
  reporter.signal?.throwIfAborted();

  const shown = await handBackOne(run, name, options, reporter);
  reporter.closeWith(info('This was a self-check: nothing was stored.'));
  return shown;
}
