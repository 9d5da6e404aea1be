import type { LanguageId } from '../assignment/course.ts';
import { defaultLimits, type Limits } from '../assignment/limits.ts';
import type { CompilerResult } from './toolchain.ts';

/** Beside its variables, a program's file holds its code and its symbols. */
const codeMiB = 64;
/** Node reads no larger file, and neither runner can link one. */
const largestFileMiB = 2047;

const leastMemoryMiB = 2048;
/** A compiler holds an array's first values in a far looser form than the program does. */
const memoryPerProgramMiB = 8;

/** What a compiler may use: enough to build a program that fits the exam's limits. */
export function compilerLimitsFor({ memoryMiB }: Limits, language: LanguageId = 'c'): Limits {
  return {
    ...defaultLimits,
    // The library's headers alone take a C++ compiler seconds for each file.
    cpuSeconds: language === 'cpp' ? 90 : 20,
    wallSeconds: 120,
    memoryMiB: Math.max(leastMemoryMiB, Math.ceil(memoryPerProgramMiB * memoryMiB)),
    // An array with any first value is written out in full.
    fileMiB: Math.min(Math.ceil(memoryMiB) + codeMiB, largestFileMiB),
    outputKiB: 1024,
  };
}

/** What to tell the student of each limit. */
export const tooMuch = {
  time: (seconds: number): string => `it needed more than its limit of ${seconds} seconds`,
  memory: (mebibytes: number): string => `it needed more than its limit of ${mebibytes} MiB of memory`,
  fileSize: (mebibytes: number): string =>
    `a file that it makes from this source passed the limit of ${mebibytes} MiB. Look for a huge array or macro`,
  stack: 'it used up its stack, because an expression or a block is nested too deeply',
} as const;

/** The failure of a source that is too much for the compiler. That is the student's fault. */
export const passedLimit = (why: string, log = ''): CompilerResult => ({
  log: `The compiler was stopped: ${why}.\n${log}`,
  output: undefined,
  passedLimit: true,
});
