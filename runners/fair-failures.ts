// A fault of the machine, the flags or the limits must never count against a student. A correct program tells which.
import type { Limits } from '../assignment/limits.ts';
import { GraderError } from '../engine/grader-error.ts';
import type { Program } from '../marking/runner.ts';
import type { Builder, BuildSettings } from './builder.ts';
import { cutLog } from './compiler-log.ts';
import type { Sandbox } from './sandbox.ts';

/** Throws if it does not build. */
export async function buildCorrectProgram(builder: Builder, settings: BuildSettings): Promise<Program> {
  const { output, log } = await builder.buildCorrect(settings);
  if (output !== undefined) return output;
  const withFlags = settings.flags.length > 0 ? ` with the flags ${settings.flags.join(' ')}` : '';
  throw new GraderError(
    'no-runner',
    `The compiler cannot build even a correct program${withFlags}:\n${cutLog(log).trim()}`,
  );
}

/** Throws unless the correct program runs within these limits. */
export async function prove(correctProgram: Program, sandbox: Sandbox, limits: Limits): Promise<void> {
  const [attempt] = await sandbox.run(correctProgram, [{ board: '', words: '' }], limits);
  if (attempt?.ending.kind === 'exited' && Buffer.from(attempt.printed).toString() === 'ok\n') return;
  const failure = JSON.stringify(attempt?.ending);
  throw new GraderError('no-runner', `Even a correct program does not run. Check the flags and limits: ${failure}`);
}
