import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ask, findPrograms, isUsableIn } from '../native/find-tools.ts';
import type { Scratch } from '../native/scratch.ts';

export interface Python {
  /** The interpreter itself. */
  readonly path: string;
  readonly version: string;
  /** All that it reads, beside the system's libraries. */
  readonly folders: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** What is on the PATH may be a version manager's shim, or a virtual environment's copy. */
const whereItIs =
  'import sys; print("\\npython", getattr(sys, "_base_executable", sys.executable), sys.base_prefix, sys.version, sep="\\t")';

/** The first on the PATH that can be used. */
export async function findPython(scratch: Scratch): Promise<Python | undefined> {
  for (const command of new Set(findPrograms('python3'))) {
    const answer = await ask(scratch, command, '-I', '-c', whereItIs).catch(() => '');
    const [, executable = '', prefix = '', version = ''] = /^python\t(.+)\t(.+)\t(3\S+)/m.exec(answer) ?? [];
    if (!existsSync(executable)) continue;
    const path = realpathSync(executable);
    if (isUsableIn(scratch, path)) return pythonAt(path, realpathSync(prefix), version);
  }
  return undefined;
}

function pythonAt(path: string, prefix: string, version: string): Python {
  const libraries = ['lib', 'lib64'].map((name) => join(prefix, name));
  const env = {
    // The sandbox has no /proc, through which Python would find its libraries.
    ...(prefix === '/usr' ? {} : { LD_LIBRARY_PATH: libraries.join(':') }),
    PYTHONUTF8: '1',
    PYTHONIOENCODING: 'utf-8',
    // A set of words then comes out in the same order on every run.
    PYTHONHASHSEED: '0',
    // Otherwise each thread takes 64 MiB of addresses.
    MALLOC_ARENA_MAX: '1',
  };
  return { path, version, folders: [path, ...libraries], env };
}
