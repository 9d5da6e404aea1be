import { failJob } from '../pipeline/run-job.ts';
import { announcerFromEnvironment } from './announcer.ts';
import { classJobsFromEnvironment } from './classes/class-jobs.ts';
import { consume, type Handler } from './consume.ts';
import { workerFromEnvironment } from './environment.ts';

const grader = workerFromEnvironment();
const worker = { ...grader, announce: announcerFromEnvironment(), classes: classJobsFromEnvironment(grader) };
const message =
  'Every try failed, through no fault of these files. See the logs, then run: regrade RUN --status failed';

export const handler: Handler = consume(worker, (job) => failJob(worker, job, message));
