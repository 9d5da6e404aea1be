import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesMistake } from '../../marking/compiler-trouble.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { NativeCompiler } from '../c/native-compiler.ts';
import { MiB } from '../sandbox.ts';
import type { CompilerRequest, CompilerResult, Toolchain } from '../toolchain.ts';
import { MachineFault } from './faults/machine-fault.ts';
import { requireRoom } from './faults/temporary-disk.ts';
import { memoryKills } from './faults/whose-crash.ts';
import { type JudgedResult, judgeFailure } from './faults/whose-failure.ts';
import { runCompiler, succeeded } from './run-compiler.ts';
import type { Workspace } from './workspace.ts';

/** A name that none of the student's files has. The supervisor removes those, and would take our output with them. */
function outputFileFor(files: SourceFiles): string {
  const taken = new Set(Object.keys(files).map((name) => name.toLowerCase()));
  let name = 'boggle';
  while (taken.has(name)) name += '_';
  return name;
}

/** The object and the program are on the disk at once. */
const largeFilesAtOnce = 2;

/** One of the machine's own compilers, with limits, in a folder that holds only the student's files. */
export function nativeToolchain(compiler: NativeCompiler, workspace: Workspace): Toolchain {
  const { scratch } = workspace;

  async function compileIn(folder: string, request: CompilerRequest): Promise<JudgedResult> {
    const outputFile = outputFileFor(request.files);
    const command = [compiler.path, ...compiler.argumentsFor(request, outputFile)] as const;
    const attempt = await runCompiler(workspace, folder, { ...request, command });

    const log = compiler.steadyLog(new TextDecoder().decode(attempt.printed));
    const outputPath = join(folder, outputFile);
    if (succeeded(attempt) && existsSync(outputPath)) return { log, output: readFileSync(outputPath) };
    return judgeFailure(attempt, log, request.limits);
  }

  const compileOnce = (request: CompilerRequest): Promise<JudgedResult> =>
    scratch.withFolder((folder) => compileIn(folder, request));

  async function compile(request: CompilerRequest): Promise<CompilerResult> {
    const killsBefore = memoryKills();
    const first = await compileOnce(request);
    if (first.output !== undefined) return first;
    if (first.sign === undefined) {
      if (first.passedLimit || namesMistake(first.log)) return first;
    } else if (!first.passedLimit && !compiler.mayWriteLog(request.files, first.sign.line)) {
      throw new MachineFault(first.sign.trouble, first.sign.line);
    }

    // The log is unclear, or may be the student's own words. It stands if it comes again on a sound machine.
    const second = await compileOnce(request);
    if (second.sign === undefined) return second;
    const { trouble, line } = second.sign;
    if (second.log !== first.log || memoryKills() > killsBefore) throw new MachineFault(trouble, line);
    if (trouble === 'disk-full' || trouble === 'quota') {
      await scratch.withFolder(async (folder) => requireRoom(folder, largeFilesAtOnce * request.limits.fileMiB * MiB));
    }
    return second;
  }

  return { version: compiler.version, compile };
}
