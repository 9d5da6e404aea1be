// Hundreds of edits are compiled into one program, which is told on each run which of them to make.
import type { Case } from '../../cases/case.ts';
import type { Program } from '../../runner.ts';
import type { SmallEdit } from '../inspector.ts';
import { compileRewritten, type ProgramOnTrial, passes, runEach } from '../program-on-trial.ts';

const MOST_REBUILDS = 3;

export interface SharedProgram {
  /** Those of these edits that pass all these cases. */
  passing(edits: readonly SmallEdit[], cases: readonly Case[]): Promise<SmallEdit[]>;
}

/** An edit that does not compile is left out, and the rest are built again. */
export async function sharedProgram(
  edits: readonly SmallEdit[],
  onTrial: ProgramOnTrial,
  mostStepsOn: (testCase: Case) => number,
): Promise<SharedProgram> {
  let held = edits;
  for (let builds = 0; builds <= MOST_REBUILDS && held.length > 0; builds++) {
    const source = onTrial.inspection.withEdits(held);
    const built = await compileRewritten(onTrial, source);
    if (built.ok) return { passing: (some, cases) => passing(built.program, some, cases) };
    const refused = source.refusedIn(built.log);
    held = refused.size > 0 ? held.filter((edit) => !refused.has(edit)) : [];
  }
  return { passing: async () => [] };

  async function passing(program: Program, some: readonly SmallEdit[], cases: readonly Case[]): Promise<SmallEdit[]> {
    const tried = some.filter((edit) => held.includes(edit));
    const runs = cases.flatMap((testCase) => {
      const mostSteps = mostStepsOn(testCase);
      return tried.map((edit) => ({ edit, testCase, probe: { choice: held.indexOf(edit) + 1, mostSteps } }));
    });
    // An edit that prints for ever is stopped soon after the report's length.
    const { limits } = onTrial.exam.settings;
    const longestKiB = Math.max(0, ...cases.map(({ report }) => report.length)) / 1024;
    const outputKiB = Math.min(limits.outputKiB, Math.ceil(2 * longestKiB + 1));
    const attempts = await runEach(onTrial, program, runs, { ...limits, outputKiB });
    const failed = new Set(attempts.filter((attempt) => !passes(attempt)).map(({ edit }) => edit));
    return tried.filter((edit) => !failed.has(edit));
  }
}
