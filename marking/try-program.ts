import { buildProgram } from './build-program.ts';
import type { Case } from './cases/case.ts';
import { type RunCases, runUnlessEndless } from './endless/run-unless-endless.ts';
import type { Exam } from './exam.ts';
import type { Build } from './marks/student-record.ts';
import { hasRightAnswer, longestForm } from './output/compare-output.ts';
import type { Attempt } from './output/ending.ts';
import type { Program, Runner, SourceFiles } from './runner.ts';
import { compareAttempt } from './tasks/compare-attempt.ts';
import { RUNNER_VERSION } from './versions.ts';

export interface Tried {
  readonly build: Pick<Build, 'compiler' | 'compiled' | 'log' | 'runnerVersion' | 'unsetAreZero'>;
  /** The source was too much for the compiler. */
  readonly passedLimit: boolean;
  /** In the order of the cases; none if the program did not compile. */
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

/** Builds and runs a program whether or not it breaks a rule, to show what it would have earned. */
export async function tryProgram(runner: Runner, files: SourceFiles, { cases, settings }: Exam): Promise<Tried> {
  const compiled = await buildProgram(runner, files, settings);
  const { ok, log, unsetAreZero } = compiled;
  const build = { compiler: runner.compiler, compiled: ok, log, runnerVersion: RUNNER_VERSION, unsetAreZero };
  if (!compiled.ok) return { build, passedLimit: compiled.passedLimit ?? false, attempts: new Map() };
  const attempts = await runUnlessEndless(runnerOfCases(runner, compiled.program), { cases, settings });
  return { build, passedLimit: false, attempts };
}

function runnerOfCases(runner: Runner, program: Program): RunCases {
  return async (cases, limits) => {
    // A runner is never shown an answer.
    const pairs = cases.map(({ board, words }) => ({ board, words }));
    const ran = await runner.run(program, pairs, limits);
    const attempts = new Map<Case, Attempt>();
    for (const [index, testCase] of cases.entries()) {
      const attempt = ran[index];
      if (!attempt) throw new Error(`The runner gave no result for the case ${testCase.name}.`);
      attempts.set(testCase, cutToSize(attempt, testCase));
    }
    return attempts;
  };
}

export const passesACase = ({ attempts }: Pick<Tried, 'attempts'>): boolean =>
  [...attempts].some(([testCase, { printed, ending }]) => hasRightAnswer(compareAttempt(testCase, printed, ending)));

/** Past this length nothing can change the outcome, and a class's floods in full would be gigabytes. */
function cutToSize({ printed, ending }: Attempt, { report }: Case): Attempt {
  return { printed: printed.slice(0, longestForm(report) + 1), ending };
}
