import { reporterFor } from '../../client/reporter.ts';

/** For an operation whose notices the test does not look at. */
export const quiet = reporterFor({});
