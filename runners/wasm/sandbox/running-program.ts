import type { Ending } from '../../../marking/output/ending.ts';

/** What a system call needs of the program that made it. */
export interface RunningProgram {
  memory(): WebAssembly.Memory;
  /** Charges it for CPU time, and gives its total so far. Throws LimitReached once that passes the limit. */
  spend(nanoseconds: number): number;
}

/** Thrown from a system call, through the program, to end it. */
export class LimitReached extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.kind);
    this.ending = ending;
  }
}

/** Memory can grow, so a view of it is good for one call only. */
export const viewOf = (program: RunningProgram): DataView => new DataView(program.memory().buffer);

export const nanosecondsPerSecond = 1e9;
