import { basename } from 'node:path';
import { defaultLimits, type Limits } from '../assignment/limits.ts';
import { GraderError } from '../engine/grader-error.ts';
import { quotePath } from '../engine/wording.ts';
import { type SourceRule, sourceRules, type Violation } from '../marking/marks/violation.ts';
import type { Compiled, Runner, RunnerName, SourceFiles } from '../marking/runner.ts';
import type { Builder, BuildSettings } from './builder.ts';
import { compilerLimitsFor } from './compiler-limits.ts';
import { cutLog } from './compiler-log.ts';
import { buildCorrectProgram, prove } from './fair-failures.ts';
import type { Sandbox } from './sandbox.ts';

/** A runner is a language's builder, and a sandbox for what that builds. */
export function assembleRunner(name: RunnerName, builder: Builder, sandbox: Sandbox): Runner {
  const { language } = builder;
  const proven = new Set<string>();
  let closing: Promise<void> | undefined;

  function requireOpen(): void {
    if (closing !== undefined) throw new GraderError('aborted', 'The runner was closed.');
  }

  /** Work that `close` cut short can look like a student's crash or timeout, so whatever came of it is dropped. */
  async function whileOpen<T>(work: () => Promise<T>): Promise<T> {
    requireOpen();
    return work().finally(requireOpen);
  }

  const settingsFor = (flags: readonly string[], limits: Limits): BuildSettings => ({
    flags,
    limits: compilerLimitsFor(limits, language.id),
  });

  async function proveOnce(flags: readonly string[], limits: Limits): Promise<void> {
    const key = JSON.stringify([flags, Object.entries(limits).sort()]);
    if (proven.has(key)) return;
    await prove(await buildCorrectProgram(builder, settingsFor(flags, limits)), sandbox, limits);
    proven.add(key);
  }

  async function buildProgram(files: SourceFiles, settings: BuildSettings): Promise<Compiled> {
    requireOneFolder(files);
    const { output, log, passedLimit } = await builder.build(files, settings);
    if (output !== undefined) return { ok: true, program: output, log: cutLog(log) };
    // The failure is the student's only if a correct program builds in the same way straight afterwards.
    await buildCorrectProgram(builder, { ...settings, flags: withoutIncludesOf(files, settings.flags) });
    return { ok: false, log: cutLog(log), passedLimit };
  }

  async function findViolations(
    files: SourceFiles,
    flags: readonly string[],
    rules: readonly SourceRule[],
  ): Promise<Violation[]> {
    requireOneFolder(files);
    return builder.findViolations?.(files, flags, rules) ?? [];
  }

  return {
    name,
    language,
    compiler: builder.compiler,
    mender: builder.mender,
    inspector: builder.inspector,
    prove: (flags, limits) => whileOpen(() => proveOnce(flags, limits)),
    checkProvided: (flags, limits) => whileOpen(() => builder.checkProvided(settingsFor(flags, limits))),
    compile: (files, flags, limits = defaultLimits) => whileOpen(() => buildProgram(files, settingsFor(flags, limits))),
    findViolations: (files, flags, rules = sourceRules) => whileOpen(() => findViolations(files, flags, rules)),
    run: (program, pairs, limits) => whileOpen(() => sandbox.run(program, pairs, limits)),
    close() {
      closing ??= sandbox.close();
      return closing;
    },
  };
}

/** A mended program's flags may include one of its own files, which the correct program lacks. */
function withoutIncludesOf(files: SourceFiles, flags: readonly string[]): string[] {
  const includesOwnFile = (index: number): boolean =>
    flags[index] === '-include' && Object.hasOwn(files, flags[index + 1] ?? '');
  return flags.filter((_, index) => !includesOwnFile(index) && !includesOwnFile(index - 1));
}

/** A name with a folder in it could be written outside the compiler's own. */
function requireOneFolder(files: SourceFiles): void {
  const path = Object.keys(files).find((name) => basename(name) !== name);
  if (path !== undefined) throw new Error(`A runner takes the names of files, and ${quotePath(path)} is a path.`);
}
