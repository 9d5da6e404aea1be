import { RunnerFailed } from '../pipeline/inbox/student/runner-failed.ts';
import { type StudentMarker, studentJob } from '../pipeline/inbox/student/student-job.ts';
import { cacheExams } from '../pipeline/mark/stored/exams.ts';
import { OutOfTime } from '../pipeline/out-of-time.ts';
import { shareKeptForRunner } from '../pipeline/settings.ts';
import { runnerAssets } from './assets.ts';
import { runnerOpener } from './classes/open-runner.ts';
import { consume, type Handler } from './consume.ts';
import { deliveringAgain } from './deliver-again.ts';
import { markingStoreOf, setting, workerFromEnvironment } from './environment.ts';
import { runnerInvoker } from './invoke-runner.ts';

const worker = workerFromEnvironment();
const marker: StudentMarker = {
  store: markingStoreOf(worker),
  exams: cacheExams(worker.bucket),
  ask: runnerInvoker(setting('RUNNER_FUNCTION_NAME')),
  openRunner: runnerOpener(runnerAssets()),
  askForSummary: worker.askForSummary,
};
const deliverAgain = deliveringAgain(setting('MARK_QUEUE_URL'));
const retrySeconds = Number(setting('MARK_RETRY_SECONDS'));

export const handler: Handler = consume(worker, async (job, { records, shareLeft }) => {
  if (job.kind !== 'student') throw new Error(`The mark queue is for students, and was sent ${job.key}.`);
  try {
    await studentJob(marker, job.id, () => shareLeft() > shareKeptForRunner);
  } catch (error) {
    if (error instanceof OutOfTime) await deliverAgain(records, 1);
    if (error instanceof RunnerFailed) await deliverAgain(records, retrySeconds);
    throw error;
  }
});
