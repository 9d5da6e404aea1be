import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Runner } from '../../marking/runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { withRepairs } from '../c/clang-repairs.ts';
import { type Build, compilerLimits, compiling, prove, tooSlow } from '../compiling.ts';
import { Lack } from '../lack.ts';
import { bubblewrap, type Sandbox } from './bubblewrap.ts';
import { type Compiler, prepareCompiler } from './compiler.ts';
import { findBubblewrap, findCompiler } from './find-tools.ts';
import { installCommand, namespaceCommand } from './fixes.ts';
import { makeScratch, type Scratch } from './scratch.ts';
import { supervise } from './supervise.ts';

/** The machine's own compiler, in bubblewrap unless `sandboxed` is false. Throws a Lack where that cannot work. */
export async function nativeRunner(assets: RunnerAssets, sandboxed: boolean): Promise<Runner> {
  const { path, bwrap } = findTools(sandboxed);
  const scratch = makeScratch();
  try {
    const compiler = await prepareCompiler(path, assets, scratch.path);
    const sandbox = bwrap === undefined ? undefined : bubblewrap(bwrap, compiler.supervisor, path);
    const runner: Runner = {
      name: 'native',
      compiler: compiler.version,
      ...compiling(withRepairs(builder(compiler, scratch, sandbox)), assets),
      run: running(compiler, scratch, sandbox),
      close: async () => scratch.remove(),
    };
    await prove(runner);
    return runner;
  } catch (error) {
    scratch.remove();
    if (error instanceof Lack || !(error instanceof Error)) throw error;
    if (!sandboxed) throw new Lack(`The native runner does not work here. ${error.message}`);
    throw new Lack(`The bubblewrap sandbox does not work here. ${error.message}`, namespaceCommand());
  }
}

function findTools(sandboxed: boolean): { path: string; bwrap: string | undefined } {
  if (process.platform === 'win32') throw new Lack('The native runner does not work on Windows.');
  if (sandboxed && process.platform !== 'linux') throw new Lack("The native runner's sandbox needs Linux.");
  const path = findCompiler();
  const bwrap = sandboxed ? findBubblewrap() : undefined;
  const missing = { compiler: path === undefined, bubblewrap: sandboxed && bwrap === undefined };
  if (path !== undefined && !missing.bubblewrap) return { path, bwrap };
  const names = [missing.compiler && 'no C compiler (gcc or clang)', missing.bubblewrap && 'no sandbox (bubblewrap)'];
  throw new Lack(`There is ${names.filter(Boolean).join(' and ')} on the PATH.`, installCommand(missing));
}

function builder(compiler: Compiler, scratch: Scratch, sandbox: Sandbox | undefined): Build {
  return (goal, source, flags) =>
    scratch.withFolder(async (folder) => {
      const [input, libraries] = goal === 'program' ? [['boggle.c'], ['-lm']] : [['-E', 'boggle.c'], []];
      const [attempt] = await supervise(
        {
          supervisor: sandbox?.forCompiler(folder) ?? [compiler.supervisor],
          command: [compiler.path, ...compiler.flags, ...input, '-o', 'boggle', ...flags, ...libraries],
          limits: compilerLimits,
          isCompiler: true,
          cwd: folder,
          env: { PATH: `${dirname(compiler.path)}:/usr/bin:/bin`, TMPDIR: sandbox ? '/tmp' : folder },
          user: scratch.user,
        },
        [{ 'boggle.c': source }],
      );
      const { ending, printed } = attempt as Attempt;
      const output = join(folder, 'boggle');
      const succeeded = ending.kind === 'exited' && ending.code === 0 && existsSync(output);
      // Temporary names would make the log differ from run to run.
      const log = new TextDecoder().decode(printed).replace(/\/\S*\/(cc|boggle-)\w{6}\.o\b/g, 'boggle.o');
      return {
        log: (ending.kind === 'timeout' ? tooSlow : '') + log,
        output: succeeded ? readFileSync(output) : undefined,
      };
    });
}

function running(compiler: Compiler, scratch: Scratch, sandbox: Sandbox | undefined): Runner['run'] {
  return (program, pairs, limits) =>
    scratch.withFolder(async (home) => {
      const path = join(home, 'boggle');
      // Not asynchronous: a child started meanwhile would hold the file open, and it could not be run.
      writeFileSync(path, program);
      chmodSync(path, 0o555);
      const jobs = pairs.map(({ board, words }) => ({ 'board.txt': board, 'words.txt': words }));
      const pairBytes = pairs.reduce((most, { board, words }) => Math.max(most, Buffer.byteLength(board + words)), 0);
      // A file takes whole pages, of up to 64 KiB.
      const folderBytes = limits.fileMiB * 2 ** 20 + pairBytes + 2 * 65536;
      const launch = {
        supervisor: sandbox?.forProgram(path, folderBytes) ?? ([compiler.supervisor] as const),
        command: [sandbox ? '/boggle' : path],
        limits,
        isCompiler: false,
        env: {},
        user: scratch.user,
      };
      const attempts: Attempt[] = [];
      while (attempts.length < jobs.length) {
        attempts.push(
          ...(await scratch.withFolder((cwd) => supervise({ ...launch, cwd }, jobs.slice(attempts.length)))),
        );
      }
      return attempts;
    });
}
