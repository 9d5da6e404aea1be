// Keeps a program that never ends from taking its whole time on every case. Each step follows from the endings and the
// output of the steps before, and no clock is read here, so a busy machine changes nothing.
import { courseOf } from '../../assignment/course.ts';
import type { Limits } from '../../assignment/limits.ts';
import type { Case } from '../cases/case.ts';
import type { Exam } from '../exam.ts';
import type { Attempt } from '../output/ending.ts';
import { shortLimits, stopsEndless } from './short-limits.ts';

export type Attempts = ReadonlyMap<Case, Attempt>;

/** Runs one program on some cases, and answers in their order. */
export type RunCases = (cases: readonly Case[], limits: Limits) => Promise<Attempts>;

/** Two cases get their whole time in any event. */
const FEWEST_CASES = 3;

const timedOut = (attempt: Attempt | undefined): boolean => attempt?.ending.kind === 'timeout';

/**
 * Every case is run for a short time. Of those that do not end, a few are then given their whole time. If the program
 * makes any use of it, so are all the rest. Otherwise the rest keep what they printed, and are `stoppedEarly`.
 */
export async function runUnlessEndless(run: RunCases, { cases, settings }: Exam): Promise<Attempts> {
  const short = stopsEndless(settings) && cases.length >= FEWEST_CASES ? shortLimits(settings) : undefined;
  if (!short) return run(cases, settings.limits);

  const settled = new Map<Case, Attempt>();
  const unsettled = (some: readonly Case[]): Case[] => some.filter((testCase) => !settled.has(testCase));
  async function runInFull(some: readonly Case[]): Promise<void> {
    const due = unsettled(some);
    if (due.length === 0) return;
    for (const [testCase, attempt] of await run(due, settings.limits)) settled.set(testCase, attempt);
  }
  async function restInFull(): Promise<Attempts> {
    await runInFull(cases);
    return inOrder(cases, settled);
  }

  // With a dictionary, slow programs are common, and their time varies from board to board. One ending is enough there.
  const maySearch = courseOf(settings).game.dictionary !== undefined;
  if (maySearch) {
    await runInFull(tellingCases(cases, maySearch).slice(0, 1));
    if (![...settled.values()].every(timedOut)) return restInFull();
  }

  const briefly = await run(cases, short);
  for (const [testCase, attempt] of briefly) {
    if (!timedOut(attempt) && !settled.has(testCase)) settled.set(testCase, attempt);
  }
  const stuck = cases.filter((testCase) => timedOut(briefly.get(testCase)));
  if (maySearch && stuck.length < cases.length) return restInFull();

  for (const testCase of tellingCases(stuck, maySearch)) {
    await runInFull([testCase]);
    if (gotFurther(briefly.get(testCase), settled.get(testCase))) return restInFull();
  }
  for (const [testCase, { printed }] of briefly) {
    if (!settled.has(testCase)) settled.set(testCase, { printed, ending: { kind: 'timeout', stoppedEarly: true } });
  }
  return inOrder(cases, settled);
}

/**
 * A slow program is likeliest to finish the smallest case. One that hangs there may still be merely slow on the largest.
 * A search that prunes has least to do where there is least to find.
 */
function tellingCases(cases: readonly Case[], maySearch: boolean): Case[] {
  const byInput = cases.toSorted((a, b) => inputSize(a) - inputSize(b));
  const byReport = maySearch ? cases.toSorted((a, b) => a.report.length - b.report.length) : [];
  return [...new Set([...byInput.slice(0, 1), ...byReport.slice(0, 1), ...byInput.slice(-1)])];
}

const inputSize = ({ board, words }: Case): number => board.length + words.length;

const linesOf = (attempt: Attempt | undefined): string[] => new TextDecoder().decode(attempt?.printed).split('\n');

/** Printing the same lines over and over, such as a prompt, is no progress. */
function gotFurther(briefly: Attempt | undefined, inFull: Attempt | undefined): boolean {
  if (!timedOut(inFull)) return true;
  const printedBefore = new Set(linesOf(briefly));
  return linesOf(inFull).some((line) => !printedBefore.has(line));
}

function inOrder(cases: readonly Case[], attempts: Attempts): Attempts {
  return new Map([...attempts].sort(([a], [b]) => cases.indexOf(a) - cases.indexOf(b)));
}
