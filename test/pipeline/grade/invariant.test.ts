import { expect, it } from 'vitest';
import * as pipeline from '../../../pipeline/run-job.ts';
import { sized } from '../../support/size.ts';
import { play } from './simulation.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(400, 5000));

it('ends every schedule with a report, JSON and row that describe the files, or with a failed row', async () => {
  const { broken, failedRows } = await play(pipeline, SCHEDULES);
  expect(broken).toBeUndefined();
  // Dead letters must be reached, and must not be the excuse for most schedules.
  expect(failedRows).toBeGreaterThan(0);
  expect(failedRows).toBeLessThan(SCHEDULES / 3);
});
