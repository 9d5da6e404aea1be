import { type Course, courseOf } from '../../assignment/course.ts';
import type { Limits } from '../../assignment/limits.ts';
import type { Exam } from '../exam.ts';

type Settings = Exam['settings'];

/** Of the exam's two seconds, it is 50 ms. A right answer takes about one. */
const SHORT_SHARE = 1 / 40;
const LEAST_SECONDS = 0.05;
const SECONDS_TO_START_A_RUNTIME = 1;
const SECONDS_TO_LOAD_A_DICTIONARY = 1;

/** Marks under `scheme: cases` rest on every case's whole time. */
export const stopsEndless = ({ scheme, stopEndless = true }: Pick<Settings, 'scheme' | 'stopEndless'>): boolean =>
  scheme === 'skills' && stopEndless;

function secondsToStart({ program, game }: Course): number {
  const isMachineCode = program.language === 'c' || program.language === 'cpp';
  const runtime = isMachineCode ? 0 : SECONDS_TO_START_A_RUNTIME;
  return runtime + (game.dictionary === undefined ? 0 : SECONDS_TO_LOAD_A_DICTIONARY);
}

/** Time enough for any usual program on one case. Undefined where that would save too little to be worth a second run. */
export function shortLimits(settings: Settings): Limits | undefined {
  const { limits } = settings;
  const cpuSeconds = secondsToStart(courseOf(settings)) + Math.max(LEAST_SECONDS, SHORT_SHARE * limits.cpuSeconds);
  return cpuSeconds < limits.cpuSeconds / 2 ? withSeconds(limits, cpuSeconds) : undefined;
}

/** A program that is rewritten for hints runs some times slower. */
const SLOWDOWN_FOR_HINTS = 5;

/** For the hints of a program that marking found endless. They run it again and again, and change no mark. */
export function limitsForHints(settings: Settings): Limits {
  const { limits } = settings;
  const short = shortLimits(settings);
  return short ? withSeconds(limits, Math.min(limits.cpuSeconds, SLOWDOWN_FOR_HINTS * short.cpuSeconds)) : limits;
}

/** The time on the clock shrinks with the processor's, but never to less than that. */
function withSeconds(limits: Limits, cpuSeconds: number): Limits {
  const inProportion = (limits.wallSeconds * cpuSeconds) / limits.cpuSeconds;
  return { ...limits, cpuSeconds, wallSeconds: Math.min(limits.wallSeconds, Math.max(cpuSeconds, inProportion)) };
}
