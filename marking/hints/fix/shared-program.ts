// Hundreds of edits are compiled into one program, which is told on each run which of them to make.
import type { Limits } from '../../../assignment/limits.ts';
import type { Case } from '../../cases/case.ts';
import type { Program } from '../../runner.ts';
import { NO_CHOICE, type SmallEdit } from '../inspector.ts';
import { compileRewritten, type ProgramOnTrial, passes, runEach } from '../program-on-trial.ts';

const MOST_REBUILDS = 3;
/** Steps are not counted in the library or in other files. A run that hangs there takes its whole time. */
const MOST_TIMEOUTS = 3;

export interface SharedProgram {
  /** Those of these edits that pass all these cases. */
  passing(edits: readonly SmallEdit[], cases: readonly Case[]): Promise<SmallEdit[]>;
}

const unusable: SharedProgram = { passing: async () => [] };

export async function sharedProgram(
  edits: readonly SmallEdit[],
  onTrial: ProgramOnTrial,
  mostStepsOn: (testCase: Case) => number,
  first: Case,
): Promise<SharedProgram> {
  const built = await buildWithMost(edits, onTrial);
  if (!built) return unusable;
  const { program, held } = built;

  if (onTrial.trials.some(({ outcome }) => outcome === 'timeout')) {
    const unedited = { testCase: first, probe: { choice: NO_CHOICE, mostSteps: mostStepsOn(first) } };
    const [attempt] = await runEach(onTrial, program, [unedited], limitsOn([first], onTrial));
    if (attempt?.ending.kind === 'timeout') return unusable;
  }

  let timeouts = 0;
  return {
    async passing(some, cases) {
      const tried = timeouts < MOST_TIMEOUTS ? some.filter((edit) => held.includes(edit)) : [];
      const runs = cases.flatMap((testCase) => {
        const mostSteps = mostStepsOn(testCase);
        return tried.map((edit) => ({ edit, testCase, probe: { choice: held.indexOf(edit) + 1, mostSteps } }));
      });
      const attempts = await runEach(onTrial, program, runs, limitsOn(cases, onTrial));
      timeouts += attempts.filter(({ ending }) => ending.kind === 'timeout').length;
      const failed = new Set(attempts.filter((attempt) => !passes(attempt)).map(({ edit }) => edit));
      return tried.filter((edit) => !failed.has(edit));
    },
  };
}

/** An edit that does not compile is left out, and the rest are built again. */
async function buildWithMost(
  edits: readonly SmallEdit[],
  onTrial: ProgramOnTrial,
): Promise<{ program: Program; held: readonly SmallEdit[] } | undefined> {
  let held = edits;
  for (let builds = 0; builds <= MOST_REBUILDS && held.length > 0; builds++) {
    const source = onTrial.inspection.withEdits(held);
    const built = await compileRewritten(onTrial, source);
    if (built.ok) return { program: built.program, held };
    const refused = source.refusedIn(built.log);
    held = refused.size > 0 ? held.filter((edit) => !refused.has(edit)) : [];
  }
  return undefined;
}

/** The student's limits, but an edit that prints for ever, or waits for ever, is stopped sooner. */
function limitsOn(cases: readonly Case[], { exam }: ProgramOnTrial): Limits {
  const { limits } = exam.settings;
  const longestKiB = Math.max(0, ...cases.map(({ report }) => report.length)) / 1024;
  const outputKiB = Math.min(limits.outputKiB, Math.ceil(2 * longestKiB + 1));
  return { ...limits, outputKiB, wallSeconds: Math.min(limits.wallSeconds, limits.cpuSeconds) };
}
