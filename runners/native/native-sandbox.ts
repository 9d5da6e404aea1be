import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Pair } from '../../marking/runner.ts';
import { filesOfPair, KiB, MiB, type Sandbox } from '../sandbox.ts';
import { runnableByAll } from './scratch.ts';
import type { Workspace } from './workspace.ts';

/** A file in memory takes whole pages, and this is the largest that Linux uses. */
const largestPage = 64 * KiB;

/** Room for the two files of the largest pair, and for what the program may write. */
function folderBytesFor(pairs: readonly Pair[], limits: Limits): number {
  const largestPair = pairs.reduce((most, { board, words }) => Math.max(most, Buffer.byteLength(board + words)), 0);
  return largestPair + 2 * largestPage + limits.fileMiB * MiB;
}

export function nativeSandbox({ scratch, isolation, supervisors }: Workspace): Sandbox {
  async function runFile(path: string, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]> {
    const { supervisor, program } = isolation.forProgram(path, folderBytesFor(pairs, limits));
    const command = { supervisor, command: [program], limits, isCompiler: false, env: {}, user: scratch.user } as const;
    const inputs = pairs.map(filesOfPair);
    const attempts: Attempt[] = [];
    // One supervisor serves every pair, unless the program leaves a file behind. The rest then get a new folder.
    while (attempts.length < inputs.length) {
      const rest = inputs.slice(attempts.length);
      attempts.push(...(await scratch.withFolder((cwd) => supervisors.run({ ...command, cwd }, rest))));
    }
    return attempts;
  }

  return {
    run: (program, pairs, limits) =>
      scratch.withFolder((folder) => {
        const path = join(folder, 'boggle');
        // Not asynchronous: a child started meanwhile would hold the file open, and it could not be run.
        writeFileSync(path, program);
        chmodSync(path, runnableByAll);
        return runFile(path, pairs, limits);
      }),
    async close() {
      await supervisors.stop();
      scratch.remove();
    },
  };
}
