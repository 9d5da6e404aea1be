import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { languages } from '../../assignment/languages.ts';
import { messageOf } from '../../engine/grader-error.ts';
import type { RunnerAssets } from '../assets.ts';
import { type NativeCompiler, nativeCCompiler } from '../c/native-compiler.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';
import { explained, MachineFault } from './faults/machine-fault.ts';
import { installCommand } from './fixes.ts';
import { runnableByAll } from './scratch.ts';

const supervisorSource = 'supervisor.c';
const supervisorFiles = [supervisorSource, 'unflushed.h'];

/** Learns which C compiler this is, and has it build the supervisor in `folder`. */
export async function prepareCompiler(
  path: string,
  assets: RunnerAssets,
  folder: string,
): Promise<{ compiler: NativeCompiler; supervisor: string }> {
  async function runCompiler(...args: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(path, args, { cwd: folder, env: { ...process.env, TMPDIR: folder } });
    return stdout;
  }

  const supervisor = join(folder, 'supervisor');
  for (const name of supervisorFiles) copyFileSync(join(assets.folder, name), join(folder, name));
  try {
    const compiler = await nativeCCompiler(path, runCompiler);
    await runCompiler('-std=gnu11', supervisorSource, '-o', supervisor);
    chmodSync(supervisor, runnableByAll);
    return { compiler, supervisor };
  } catch (error) {
    const fault = explained(error);
    if (fault instanceof MachineFault) throw fault;
    const reason = `The C compiler ${path} does not work. ${messageOf(error).trim()}`;
    throw new RunnerUnavailable(reason, installCommand(languages.c, ['compiler']));
  }
}
