/** Soaks and seeded schedules run small in the tests and in CI, and at full size under `npm run soak`. */
export const sized = (small: number, full: number) => (process.env.BOGGLE_GRADER_FULL_SIZE ? full : small);
