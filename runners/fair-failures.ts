// A fault of the machine, the flags or the limits must never count against a student. A correct program tells which.
import type { Language } from '../assignment/languages.ts';
import { defaultLimits, type Limits } from '../assignment/limits.ts';
import { GraderError } from '../engine/grader-error.ts';
import type { Runner, SourceFiles } from '../marking/runner.ts';
import { cutLog } from './compiler-log.ts';
import type { Compile } from './toolchain.ts';

const correctFiles = (language: Language): SourceFiles => ({
  [language.mainFile]: Buffer.from(language.correctProgram),
});

/** Returns a failure only if a correct program builds in the same way straight afterwards, and otherwise throws. */
export function withFairFailures(compile: Compile, language: Language): Compile {
  return async (request) => {
    const result = await compile(request);
    if (result.output !== undefined) return result;

    const control = await compile({ ...request, files: correctFiles(language) });
    if (control.output !== undefined) return result;
    const withFlags = request.flags.length > 0 ? ` with the flags ${request.flags.join(' ')}` : '';
    throw new GraderError(
      'no-runner',
      `The compiler cannot build even a correct program${withFlags}:\n${cutLog(control.log).trim()}`,
    );
  };
}

/** Throws unless the runner builds and runs a correct program. Impossible flags or limits would fail a whole class. */
export async function prove(
  runner: Runner,
  flags: readonly string[] = [],
  limits: Limits = defaultLimits,
): Promise<void> {
  const compiled = await runner.compile(correctFiles(runner.language), flags, limits);
  const [attempt] = compiled.ok ? await runner.run(compiled.program, [{ board: '', words: '' }], limits) : [];
  if (attempt?.ending.kind === 'exited' && Buffer.from(attempt.printed).toString() === 'ok\n') return;
  const failure = JSON.stringify(attempt?.ending ?? compiled.log);
  throw new GraderError('no-runner', `Even a correct program does not run. Check the flags and limits: ${failure}`);
}
