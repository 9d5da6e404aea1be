import { isUndecided } from '../../mark/rivals.ts';
import { isUnfinished, needsMarking, needsRunning, type StudentState } from '../../mark/what-holds.ts';

/** A fault means that a job is still trying, or has given up. Either way, another would not help. */
export function needsAJob(state: StudentState): boolean {
  const { record, run } = state;
  return record.fault === undefined && (isUndecided(record, run) || needsMarking(state));
}

/** The same, but for what only a new release would derive again. That waits for an upload, so that marks stay put. */
export const lacksAMark = (state: StudentState): boolean =>
  needsAJob(state) && (isUnfinished(state.record, state.run) || needsRunning(state));
