import { expect, it } from 'vitest';
import { sized } from '../../support/size.ts';
import * as marking from './marking.ts';
import { play } from './simulation.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(100, 5000));

it('loses no work or appeal and shows no stale mark, through other markers, deletions and crashes', async () => {
  const { broken, overlaps, deletedMeanwhile, errors } = await play(marking, SCHEDULES);
  expect(broken).toBeUndefined();
  // The schedules must reach the hard parts.
  expect(overlaps).toBeGreaterThan(SCHEDULES / 2);
  expect(deletedMeanwhile).toBeGreaterThan(0);
  expect(errors).toBeGreaterThan(0);
});

it("keeps the run's assignment and dictionary in step through the same, where markers bring other courses", async () => {
  const { broken, overlaps } = await play(marking, SCHEDULES / 2, { hasOtherCourses: true });
  expect(broken).toBeUndefined();
  expect(overlaps).toBeGreaterThan(0);
});
