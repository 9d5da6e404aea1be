import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { NativeCompiler } from '../c/native-compiler.ts';
import { tookTooLong } from '../compiler-log.ts';
import { type CompilerRequest, type CompilerResult, compilerLimits, type Toolchain } from '../toolchain.ts';
import type { SupervisedCommand } from './supervisors.ts';
import type { Workspace } from './workspace.ts';

const outputFile = 'boggle';

/** One of the machine's own compilers, with limits, in a folder that holds only the student's files. */
export function nativeToolchain(compiler: NativeCompiler, { scratch, isolation, supervisors }: Workspace): Toolchain {
  async function compileIn(folder: string, request: CompilerRequest): Promise<CompilerResult> {
    const isolated = isolation.forCompiler(folder);
    const command: SupervisedCommand = {
      supervisor: isolated.supervisor,
      command: [compiler.path, ...compiler.argumentsFor(request, outputFile)],
      limits: compilerLimits,
      isCompiler: true,
      cwd: folder,
      env: { PATH: `${dirname(compiler.path)}:/usr/bin:/bin`, TMPDIR: isolated.folder },
      user: scratch.user,
    };
    // Students hand in what they built too. The supervisor removes its input, and would take our output with it.
    const { [outputFile]: _handedIn, ...sources } = request.files;
    const [attempt] = await supervisors.run(command, [sources]);

    const log = compiler.steadyLog(new TextDecoder().decode(attempt?.printed));
    if (attempt?.ending.kind === 'timeout') return { log: tookTooLong + log, output: undefined };
    const outputPath = join(folder, outputFile);
    const succeeded = attempt?.ending.kind === 'exited' && attempt.ending.code === 0 && existsSync(outputPath);
    return { log, output: succeeded ? readFileSync(outputPath) : undefined };
  }

  return {
    version: compiler.version,
    compile: (request) => scratch.withFolder((folder) => compileIn(folder, request)),
  };
}
