import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { RunnerAssets } from '../assets.ts';
import { clangFlags, gccFlags } from '../c/dialect.ts';
import { Lack } from '../lack.ts';
import { installCommand } from './fixes.ts';

export interface Compiler {
  readonly path: string;
  readonly version: string;
  readonly flags: readonly string[];
  /** The supervisor that it built. */
  readonly supervisor: string;
}

/** Learns which compiler this is, and has it build the supervisor in `folder`. */
export async function prepareCompiler(path: string, assets: RunnerAssets, folder: string): Promise<Compiler> {
  const ask = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(path, args, { cwd: folder, env: { ...process.env, TMPDIR: folder } })).stdout;
  const supervisor = join(folder, 'supervisor');
  copyFileSync(join(assets.folder, 'supervisor.c'), `${supervisor}.c`);
  try {
    const [about, number] = await Promise.all([ask('--version'), ask('-dumpversion')]);
    await ask('-std=gnu11', 'supervisor.c', '-o', supervisor);
    chmodSync(supervisor, 0o555);
    const flags = about.includes('clang') ? clangFlags : gccFlags(Number.parseInt(number, 10));
    // gcc calls itself by its file name, such as x86_64-linux-gnu-gcc-12.
    return { path, version: (about.split('\n')[0] ?? '').replace(/^\S*gcc\S*/, 'gcc'), flags, supervisor };
  } catch (error) {
    const fix = installCommand({ compiler: true, bubblewrap: false });
    throw new Lack(`The C compiler ${path} does not work. ${(error as Error).message.trim()}`, fix);
  }
}
