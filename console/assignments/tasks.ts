import type { SentFile } from '../../client/assignments/own-files.ts';
import { auditAssignment, tryOwnSolution, writeNewCases } from '../../client/assignments/work-on-cases.ts';
import { auditFolder } from '../../client/cases/audit.ts';
import { reporterFor } from '../../client/reporter.ts';
import type { TaskTools } from '../jobs/task.ts';

/** `fingerprint` is that of the assignment's files when the job was started. */
interface AboutCases {
  readonly folder: string;
  readonly fingerprint: string;
}

export interface CasesOrder extends AboutCases {
  /** What to do before the audit. `fix` and `thorough` are those of the command. */
  readonly step: 'write' | 'fix' | 'thorough' | 'audit';
  readonly seed?: number;
}

interface SolutionOrder extends AboutCases {
  readonly files: readonly { readonly name: string; readonly base64: string }[];
}

export const assignmentTasks = {
  async cases({ folder, step, seed }: CasesOrder, { reporting }: TaskTools) {
    const reporter = reporterFor(reporting);
    // The audit at the end says it all again.
    const unheard = reporterFor({ signal: reporting.signal });
    const written = step === 'write' ? await writeNewCases(folder, seed, unheard) : undefined;
    const adds = step === 'fix' || step === 'thorough';
    const fixed = adds ? await auditFolder(folder, { fix: true, thorough: step === 'thorough' }, unheard) : undefined;
    return { written, added: fixed?.added, audit: await auditAssignment(folder, reporter) };
  },

  solution({ folder, files }: SolutionOrder, { reporting }: TaskTools) {
    const sent = files.map(({ name, base64 }): SentFile => ({ name, bytes: Buffer.from(base64, 'base64') }));
    return tryOwnSolution(folder, sent, reporterFor(reporting));
  },
};
