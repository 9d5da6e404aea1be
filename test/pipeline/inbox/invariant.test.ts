import { expect, it } from 'vitest';
import { sized } from '../../support/size.ts';
import { play } from './simulation.ts';
import * as stack from './stack.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(100, 2000));

it('hands back the marks of the files now in the inbox, and never sums a class up early', async () => {
  const { broken, seen } = await play(stack, SCHEDULES);
  expect(broken).toBeUndefined();
  // Late attempts must come up, and dead letters must not be the excuse for many students.
  expect(seen.rivals).toBeGreaterThan(SCHEDULES / 10);
  expect(seen.givenUp).toBeLessThan(SCHEDULES / 4);
});
