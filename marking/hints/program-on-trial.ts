// A program that hints are being found for, and the ways in which its rewritten forms are run.
import type { Limits } from '../../assignment/limits.ts';
import type { Case } from '../cases/case.ts';
import type { Exam } from '../exam.ts';
import type { Outcome } from '../output/compare-output.ts';
import type { Attempt } from '../output/ending.ts';
import type { ProgramVersion } from '../program-version.ts';
import type { Compiled, Probe, Program, Runner } from '../runner.ts';
import { compareAttempt } from '../tasks/compare-attempt.ts';
import type { Inspection } from './inspector.ts';

/** How one case went when it was marked. */
export interface MarkedTrial {
  readonly testCase: Case;
  readonly outcome: Outcome;
}

export interface ProgramOnTrial {
  readonly runner: Runner;
  readonly exam: Exam;
  readonly inspection: Inspection;
  /** The smallest case first. */
  readonly trials: readonly MarkedTrial[];
}

export const sizeOf = ({ board, words }: Case): number => board.length + words.length;

export function compileRewritten(
  { runner, exam }: ProgramOnTrial,
  { files, flags = [] }: ProgramVersion,
): Promise<Compiled> {
  return runner.compile(files, [...exam.settings.flags, ...flags], exam.settings.limits);
}

/** One run of a program. A runner is never shown the case's answer. */
export interface Run {
  readonly testCase: Case;
  readonly probe?: Probe;
}

export async function runEach<Each extends Run>(
  { runner, exam }: ProgramOnTrial,
  program: Program,
  runs: readonly Each[],
  limits: Limits = exam.settings.limits,
): Promise<(Each & Attempt)[]> {
  if (runs.length === 0) return [];
  const pairs = runs.map(({ testCase: { board, words }, probe }) => ({ board, words, probe }));
  const attempts = await runner.run(program, pairs, limits);
  return runs.map((run, index) => {
    const attempt = attempts[index];
    if (!attempt) throw new Error(`The runner gave no result for the case ${run.testCase.name}.`);
    return { ...run, ...attempt };
  });
}

export function passes({ testCase, printed, ending }: Run & Attempt): boolean {
  if (ending.kind !== 'exited') return false;
  if (Buffer.compare(printed, testCase.report) === 0) return true;
  // Only words that are found may come in another order. Comparing thousands of wrong reports in full would be slow.
  return testCase.exercise.course.task !== 'check' && compareAttempt(testCase, printed, ending).outcome === 'match';
}

/** Far more rounds of loops and calls than a right answer takes on this case, and far fewer than fit in its time. */
export function ampleSteps({ dictionary = '' }: Exam, testCase: Case): number {
  return 200_000 + 2000 * sizeOf(testCase) + 200 * dictionary.length;
}
