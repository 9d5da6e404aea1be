import type { Exam } from './exam.ts';
import type { Compiled, Runner, SourceFiles } from './runner.ts';

export type Built = Compiled & {
  /** Variables that the program never sets start as 0, and not as whatever was in memory. */
  readonly unsetAreZero?: true;
};

/** Builds a program as it is marked. Under `scheme: skills`, its mark must not depend on the machine's memory. */
export async function buildProgram(runner: Runner, files: SourceFiles, settings: Exam['settings']): Promise<Built> {
  const { flags, limits, scheme } = settings;
  const zeroed = scheme === 'skills' ? await runner.inspector?.withUnsetAsZero(files) : undefined;
  if (!zeroed) return runner.compile(files, flags, limits);

  // The student's own text decides whether it compiles, and is what the log quotes. Most programs need only one build.
  const steady = await runner.compile(zeroed, flags.length > 0 ? [...flags, '-w'] : flags, limits);
  if (steady.ok && steady.log === '' && flags.length === 0) return { ...steady, unsetAreZero: true };
  const asWritten = await runner.compile(files, flags, limits);
  return asWritten.ok && steady.ok ? { ...asWritten, program: steady.program, unsetAreZero: true } : asWritten;
}
