import { type Course, examCourse } from './course.ts';

/** What one program may use on one case. */
export interface Limits {
  readonly cpuSeconds: number;
  /** For a program that sleeps or waits. Time spent waiting for a core does not count. */
  readonly wallSeconds: number;
  readonly memoryMiB: number;
  /** Processes and threads at once, the program included. */
  readonly processes: number;
  readonly openFiles: number;
  /** What it may write to files. */
  readonly fileMiB: number;
  /** What it may print. Keep this above the longest report. */
  readonly outputKiB: number;
}

export const defaultLimits: Limits = {
  cpuSeconds: 2,
  wallSeconds: 10,
  memoryMiB: 256,
  processes: 16,
  openFiles: 1024,
  fileMiB: 8,
  outputKiB: 1024,
};

/** The instructor's limits, with the defaults for the rest. The time on the clock follows the processor's. */
export function limitsWith(given: Partial<Limits>, _course: Course = examCourse): Limits {
  const { cpuSeconds = defaultLimits.cpuSeconds } = given;
  const wallSeconds = (defaultLimits.wallSeconds * cpuSeconds) / defaultLimits.cpuSeconds;
  return { ...defaultLimits, wallSeconds, ...given };
}
