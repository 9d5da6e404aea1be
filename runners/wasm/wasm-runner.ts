import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Runner } from '../../marking/runner.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { RunnerAssets } from '../assets.ts';
import { withRepairs } from '../c/clang-repairs.ts';
import { type Build, compilerLimits, compiling, tooSlow } from '../compiling.ts';
import { Lack } from '../lack.ts';
import { WorkerPool } from './worker-pool.ts';

const clang = '@yowasp/clang';

/** For a checkout, a project's dependency or a global install. */
function installCommand(root: string): string {
  if (basename(dirname(root)) !== 'node_modules') return `npm install --include=optional --prefix "${root}"`;
  const project = dirname(dirname(root));
  const where = existsSync(join(project, 'package.json')) ? `--prefix "${project}"` : '--global';
  return `npm install ${where} ${clang}@${manifest.optionalDependencies[clang]}`;
}

function requireClang({ packageRoot }: RunnerAssets): void {
  try {
    createRequire(import.meta.url).resolve(clang);
  } catch {
    throw new Lack(
      `The wasm runner needs the optional package ${clang} (100 MB), which this install left out.`,
      installCommand(packageRoot),
    );
  }
}

/** clang and the programs that it builds, all as WebAssembly in worker threads. Throws a Lack if clang is missing. */
export async function wasmRunner(assets: RunnerAssets): Promise<Runner> {
  requireClang(assets);
  // By default V8 optimises thousands of clang's functions, which costs more than it saves.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const pool = new WorkerPool(join(assets.folder, 'wasm.worker.js'));
  const build: Build = async (...args) =>
    (await pool.call('build', args, compilerLimits.wallSeconds)) ?? { log: tooSlow, output: undefined };
  const compiler = await pool.call('clangVersion', [], compilerLimits.wallSeconds);
  if (compiler === undefined) throw new Error('The WebAssembly compiler did not start.');
  return {
    name: 'wasm',
    compiler,
    ...compiling(withRepairs(build), assets),
    async run(program, pairs, limits) {
      // Fuel ends every program. If this deadline passes, it is the machine that has stalled.
      const seconds = 60 + pairs.length * Math.max(limits.wallSeconds, 30 * limits.cpuSeconds);
      const attempts = await pool.call('execute', [program, pairs, limits], seconds);
      if (attempts === undefined) throw new Error('A WebAssembly worker stopped answering.');
      return attempts;
    },
    close: () => pool.close(),
  };
}
