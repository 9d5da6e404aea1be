import type { Case } from './cases/case.ts';
import type { Exam } from './exam.ts';
import type { Build } from './marks/student-record.ts';
import { longestForm } from './output/compare-output.ts';
import type { Attempt } from './output/ending.ts';
import type { Runner } from './runner.ts';

export interface Tried {
  readonly build: Omit<Build, 'digest'>;
  /** In the order of the cases; none if the program did not compile. */
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

/** Builds and runs a program whether or not it breaks a rule, to show what it would have earned. */
export async function tryProgram(runner: Runner, source: Uint8Array, { cases, settings }: Exam): Promise<Tried> {
  const files = { [runner.language.mainFile]: source };
  const compiled = await runner.compile(files, settings.flags);
  const violations = await runner.findViolations(files, settings.flags);
  const build = { compiler: runner.compiler, compiled: compiled.ok, log: compiled.log, violations };
  const attempts = new Map<Case, Attempt>();
  if (!compiled.ok) return { build, attempts };

  // A runner is never shown an answer.
  const pairs = cases.map(({ board, words }) => ({ board, words }));
  const ran = await runner.run(compiled.program, pairs, settings.limits);
  for (const [index, testCase] of cases.entries()) {
    const attempt = ran[index];
    if (!attempt) throw new Error(`The runner gave no result for the case ${testCase.name}.`);
    attempts.set(testCase, cutToSize(attempt, testCase));
  }
  return { build, attempts };
}

/** Past this length nothing can change the outcome, and a class's floods in full would be gigabytes. */
function cutToSize({ printed, ending }: Attempt, { report }: Case): Attempt {
  return { printed: printed.slice(0, longestForm(report) + 1), ending };
}
