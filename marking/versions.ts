// What is derived from a program's output is stored with the version of the code that derived it. Raise a version
// when its answers change. The next `mark` then derives them again from the stored output, and runs no program.

/** Of `compareOutput`: a trial's outcome and differences. */
export const COMPARISON_VERSION = 3;

/** Of `diagnoser`. */
export const DIAGNOSIS_VERSION = 2;

/** Of `skillJudge`. */
export const SKILLS_VERSION = 1;

/**
 * Of the runners, in builds and trials. It runs nothing again by itself: pipeline/mark/earlier-faults.ts says which
 * results of earlier runners cannot be trusted.
 */
export const RUNNER_VERSION = 2;

/** Of the menders and their search. Raising it has the next `mark` mend again, which does run programs. */
export const MENDER_VERSION = 1;

/** Of the search for hints. Raising it has the next `mark` look again, which runs programs and changes no mark. */
export const HINTS_VERSION = 1;
