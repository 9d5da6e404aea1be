import { caseDigest, type Exam } from '../client/cases/read-exam.ts';
import type { Case } from './cases/case.ts';
import type { Build, Trial } from './marks/student-record.ts';
import { compareOutput, longestForm } from './output/compare-output.ts';
import type { Attempt } from './output/ending.ts';
import type { Runner } from './runner.ts';

export interface Tried {
  readonly build: Omit<Build, 'digest'>;
  /** In the order of the cases; none if the program did not compile. */
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

/** Builds and runs a program whether or not it breaks a rule, to show what it would have earned. */
export async function tryProgram(
  runner: Runner,
  source: Uint8Array,
  cases: readonly Case[],
  { flags, limits }: Exam['settings'],
): Promise<Tried> {
  const files = { [runner.language.mainFile]: source };
  const compiled = await runner.compile(files, flags);
  const violations = await runner.findViolations(files, flags);
  const ran = compiled.ok
    ? await runner.run(
        compiled.program,
        cases.map(({ board, words }) => ({ board, words })),
        limits,
      )
    : [];
  const attempts = new Map(cases.flatMap((each, index) => (ran[index] ? [[each, keptOf(each, ran[index])]] : [])));
  return { build: { compiler: runner.compiler, compiled: compiled.ok, log: compiled.log, violations }, attempts };
}

/** Past this length nothing can change the outcome, and a class's floods in full would be gigabytes. */
const keptOf = ({ report }: Case, { printed, ending }: Attempt): Attempt => ({
  printed: printed.slice(0, longestForm(report) + 1),
  ending,
});

export const trialOf = (each: Case, { printed, ending }: Attempt, inputs: Trial['inputs'] = {}): Trial => ({
  case: each.name,
  caseDigest: caseDigest(each),
  ending,
  ...compareOutput(each, printed, ending),
  inputs,
});
