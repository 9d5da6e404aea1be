import { basename } from 'node:path';
import type { Language } from '../assignment/languages.ts';
import { defaultLimits, type Limits } from '../assignment/limits.ts';
import { GraderError } from '../engine/grader-error.ts';
import { quotePath } from '../engine/wording.ts';
import type { Violation } from '../marking/marks/violation.ts';
import { type SourceRule, sourceRules } from '../marking/marks/violation.ts';
import type { Compiled, Runner, RunnerName, SourceFiles } from '../marking/runner.ts';
import { compilerLimitsFor } from './compiler-limits.ts';
import { cutLog } from './compiler-log.ts';
import { withFairFailures } from './fair-failures.ts';
import type { Sandbox } from './sandbox.ts';
import type { Compile, Toolchain } from './toolchain.ts';

/** A language's row in the table, and the code that goes with it. */
export interface LanguageSupport {
  readonly language: Language;
  /** Makes any toolchain accept the language as a course teaches it. */
  lenient(compile: Compile): Compile;
  findViolations(
    compile: Compile,
    files: SourceFiles,
    flags: readonly string[],
    rules: readonly SourceRule[],
  ): Promise<Violation[]>;
}

/** A runner is a language, a toolchain and a sandbox. */
export function assembleRunner(
  name: RunnerName,
  support: LanguageSupport,
  toolchain: Toolchain,
  sandbox: Sandbox,
): Runner {
  const { language } = support;
  const compile = withFairFailures(support.lenient(toolchain.compile), language);
  let closing: Promise<void> | undefined;

  function requireOpen(): void {
    if (closing !== undefined) throw new GraderError('aborted', 'The runner was closed.');
  }

  /** Work that `close` cut short can look like a student's crash or timeout, so whatever came of it is dropped. */
  async function whileOpen<T>(work: () => Promise<T>): Promise<T> {
    requireOpen();
    return work().finally(requireOpen);
  }

  async function buildProgram(files: SourceFiles, flags: readonly string[], limits: Limits): Promise<Compiled> {
    requireOneFolder(files);
    const request = { goal: 'program', files, flags, limits: compilerLimitsFor(limits) } as const;
    const { output, log, passedLimit } = await compile(request);
    if (output === undefined) return { ok: false, log: cutLog(log), passedLimit };
    return { ok: true, program: output, log: cutLog(log) };
  }

  async function findViolations(
    files: SourceFiles,
    flags: readonly string[],
    rules: readonly SourceRule[],
  ): Promise<Violation[]> {
    requireOneFolder(files);
    return support.findViolations(compile, files, flags, rules);
  }

  return {
    name,
    language,
    compiler: toolchain.version,
    compile: (files, flags, limits = defaultLimits) => whileOpen(() => buildProgram(files, flags, limits)),
    findViolations: (files, flags, rules = sourceRules) => whileOpen(() => findViolations(files, flags, rules)),
    run: (program, pairs, limits) => whileOpen(() => sandbox.run(program, pairs, limits)),
    close() {
      closing ??= sandbox.close();
      return closing;
    },
  };
}

/** A name with a folder in it could be written outside the compiler's own. */
function requireOneFolder(files: SourceFiles): void {
  const path = Object.keys(files).find((name) => basename(name) !== name);
  if (path !== undefined) throw new Error(`A runner takes the names of files, and ${quotePath(path)} is a path.`);
}
