import type { Notice } from '../../client/index.ts';

const PROGRESS_REMARKS = [
  /^Running \S+ programs?; /,
  /^Checking \S+ programs? against rules /,
  /^Trying to mend \S+ programs?\.$/,
  /^Regrading \S+ submissions? of run /,
];

/** Whether it says only what the work is about to do, which is no news once the work has ended. */
export const isProgressRemark = ({ level, message }: Notice): boolean =>
  level === 'info' && PROGRESS_REMARKS.some((remark) => remark.test(message));
