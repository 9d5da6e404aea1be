import { languages } from '../assignment/languages.ts';
import type { Limits } from '../assignment/limits.ts';
import { defaultLimits } from '../assignment/limits.ts';
import { GraderError } from '../engine/grader-error.ts';
import type { Compiled, Runner, SourceFiles } from '../marking/runner.ts';
import type { RunnerAssets } from './assets.ts';
import { plainSource } from './c/plain-source.ts';
import { sourceViolations } from './c/rules/source-violations.ts';

const logBytes = 16 * 1024;

export const compilerLimits: Limits = {
  ...defaultLimits,
  cpuSeconds: 20,
  wallSeconds: 120,
  memoryMiB: 2048,
  fileMiB: 64,
  outputKiB: 1024,
};

/** What a compiler said, and the file it made if it succeeded. */
export interface Built {
  readonly log: string;
  readonly output: Uint8Array | undefined;
}

export type Build = (goal: 'program' | 'preprocessed', source: Uint8Array, flags: readonly string[]) => Promise<Built>;

export const tooSlow = 'The compiler took too long, and was stopped.\n';

const compilerBug =
  /^The compiler crashed|^\S+ (internal compiler error: (?!CPU|File size|Profiling)|fatal error: Killed)/m;
const outOfMemory = /out of memory|memory exhausted/;

const soundSource = Buffer.from('#include <stdio.h>\nint main(void) { return puts("ok") < 0; }\n');

/** Keeps the start and, since warnings can bury them, the first errors after it. */
function cut(log: string): string {
  if (log.length <= logBytes) return log;
  const start = log.slice(0, log.lastIndexOf('\n', logBytes) + 1 || logBytes);
  const errors = log
    .slice(start.length)
    .split('\n')
    .filter((line) => /\berror: |undefined reference/.test(line));
  const shown = errors.slice(0, 5).map((line) => `${line.slice(0, 300)}\n`);
  return `${start}[cut: the compiler said more than is shown${shown.length > 0 ? '; its next errors follow' : ''}]\n${shown.join('')}`;
}

/** The half of a runner that compiles. No failure is a student's until a sound program builds the same way. */
export function compiling(
  build: Build,
  assets: RunnerAssets,
): Pick<Runner, 'language' | 'compile' | 'findViolations'> & { preprocess: unknown } {
  const buildFairly: Build = async (goal, source, flags) => {
    const built = await build(goal, plainSource(source), flags);
    if (built.output !== undefined) return built;
    if (compilerBug.test(built.log) && !outOfMemory.test(built.log)) throw new Error(cut(built.log).trim());
    const { output, log } = await build(goal, soundSource, flags);
    if (output !== undefined) return built;
    const withFlags = flags.length > 0 ? ` with the flags ${flags.join(' ')}` : '';
    throw new GraderError(
      'no-runner',
      `The compiler cannot build even a correct program${withFlags}:\n${cut(log).trim()}`,
    );
  };
  const language = languages.c;
  const sourceIn = (files: SourceFiles): Uint8Array => files[language.mainFile] ?? new Uint8Array();
  async function preprocess(source: Uint8Array, flags: readonly string[]): Promise<string | undefined> {
    const { output } = await buildFairly('preprocessed', source, flags);
    return output && new TextDecoder().decode(output);
  }
  return {
    language,
    preprocess,
    async compile(files, flags): Promise<Compiled> {
      const { output, log } = await buildFairly('program', sourceIn(files), flags);
      return output === undefined ? { ok: false, log: cut(log) } : { ok: true, program: output, log: cut(log) };
    },
    findViolations: (files, flags) => sourceViolations({ preprocess, assets }, sourceIn(files), flags),
  };
}

/** Throws unless the runner builds and runs a sound program. Flags or limits that none could meet would fail a whole class. */
export async function prove(runner: Runner, flags: readonly string[] = [], limits = defaultLimits): Promise<void> {
  const compiled = await runner.compile({ [runner.language.mainFile]: soundSource }, flags);
  const [attempt] = compiled.ok ? await runner.run(compiled.program, [{ board: '', words: '' }], limits) : [];
  if (attempt?.ending.kind === 'exited' && Buffer.from(attempt.printed).toString() === 'ok\n') return;
  const how = JSON.stringify(attempt?.ending ?? compiled.log);
  throw new GraderError('no-runner', `Even a correct program does not run. Check the flags and limits: ${how}`);
}
