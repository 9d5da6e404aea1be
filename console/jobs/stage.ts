import type { Job } from './jobs.ts';

/** Hints are looked for last, once the marks are stored. */
export const isFindingHints = ({ progress }: Job): boolean => progress?.task === 'Finding hints';

/** Whether a job is half way through changing its run's marks, so that they are not worth showing. */
export function isChangingMarks(job: Job): boolean {
  const isDryRun = job.task === 'markAgain' && (job as Job<'markAgain'>).input.options.dryRun === true;
  return job.state === 'running' && !isDryRun && !isFindingHints(job);
}
