import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { languages } from '../../assignment/languages.ts';
import { messageOf } from '../../engine/grader-error.ts';
import type { RunnerAssets } from '../assets.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';
import { explained, MachineFault } from './faults/machine-fault.ts';
import { ask } from './find-tools.ts';
import { installCommand } from './fixes.ts';
import { runnableByAll, type Scratch } from './scratch.ts';

const supervisorSource = 'supervisor.c';
const supervisorFiles = [supervisorSource, 'folder.h', 'unflushed.h'];

/** Has the machine's C compiler build the supervisor, which every language needs. Gives its path. */
export async function buildSupervisor(compiler: string, assets: RunnerAssets, scratch: Scratch): Promise<string> {
  const supervisor = join(scratch.path, 'supervisor');
  for (const name of supervisorFiles) copyFileSync(join(assets.folder, name), join(scratch.path, name));
  try {
    await ask(scratch, compiler, '-std=gnu11', supervisorSource, '-o', supervisor);
    chmodSync(supervisor, runnableByAll);
    return supervisor;
  } catch (error) {
    const fault = explained(error);
    if (fault instanceof MachineFault) throw fault;
    const reason = `The C compiler ${compiler} does not work. ${messageOf(error).trim()}`;
    throw new RunnerUnavailable(reason, installCommand([languages.c]));
  }
}
