import { expect, it } from 'vitest';
import * as pipeline from '../../../pipeline/run-job.ts';
import { sized } from '../../support/size.ts';
import { play } from './simulation.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(300, 5000));

it('never sums a run up early, always does in the end, and grades each folder on its nearest board', async () => {
  const { broken, seen } = await play(pipeline, SCHEDULES);
  expect(broken).toBeUndefined();
  // Each way to end must be reached, and dead letters must not be the excuse for most schedules.
  expect(seen.ended).toBeGreaterThan(SCHEDULES / 4);
  expect(seen.unended).toBeGreaterThan(SCHEDULES / 20);
  expect(seen.failed).toBeGreaterThan(0);
});
