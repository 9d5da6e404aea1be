import { type Course, examCourse } from './course.ts';

/** What one program may use on one case. */
export interface Limits {
  readonly cpuSeconds: number;
  /** For a program that sleeps or waits. Time spent waiting for a core does not count. */
  readonly wallSeconds: number;
  /** In Java, the heap. */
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

/** A dictionary takes time and memory to load, and so do Java and Python. A right answer may print while it works. */
const generousLimits: Limits = { ...defaultLimits, cpuSeconds: 10, wallSeconds: 50, memoryMiB: 1024, outputKiB: 4096 };

function defaultsFor({ program, game }: Course): Limits {
  const isMachineCode = program.language === 'c' || program.language === 'cpp';
  return isMachineCode && game.dictionary === undefined ? defaultLimits : generousLimits;
}

/** The instructor's limits, with the course's defaults for the rest. The time on the clock follows the processor's. */
export function limitsWith(given: Partial<Limits>, course: Course = examCourse): Limits {
  const defaults = defaultsFor(course);
  const { cpuSeconds = defaults.cpuSeconds } = given;
  const wallSeconds = (defaults.wallSeconds * cpuSeconds) / defaults.cpuSeconds;
  return { ...defaults, wallSeconds, ...given };
}
