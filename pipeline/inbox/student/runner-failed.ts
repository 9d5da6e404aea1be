/** A student's program could not be run, through no fault of theirs. It is worth another try soon. */
export class RunnerFailed extends Error {}
