import { OutOfTime } from '../pipeline/out-of-time.ts';
import { runJob } from '../pipeline/run-job.ts';
import { announcerFromEnvironment } from './announcer.ts';
import { classJobsFromEnvironment } from './classes/class-jobs.ts';
import { consume, type Handler } from './consume.ts';
import { deliveringAgain } from './deliver-again.ts';
import { setting, workerFromEnvironment } from './environment.ts';

const grader = workerFromEnvironment();
const worker = { ...grader, announce: announcerFromEnvironment(), classes: classJobsFromEnvironment(grader) };
const deliverAgain = deliveringAgain(setting('BULK_QUEUE_URL'));

export const handler: Handler = consume(worker, async (job, { records, hasTime }) => {
  try {
    await runJob(worker, job, hasTime);
  } catch (error) {
    if (error instanceof OutOfTime) await deliverAgain(records, 1);
    throw error;
  }
});
