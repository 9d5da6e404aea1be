import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Pair, Program } from '../../marking/runner.ts';
import { filesOfPair, KiB, MiB, type Sandbox } from '../sandbox.ts';
import { requireRoom } from './faults/temporary-disk.ts';
import { memoryKills, requireOwnEnding, timedOutSuspended } from './faults/whose-crash.ts';
import { runnableByAll } from './scratch.ts';
import type { WatchedAttempt } from './supervisor-protocol.ts';
import type { Workspace } from './workspace.ts';

/** A file in memory takes whole pages, and this is the largest that Linux uses. */
const largestPage = 64 * KiB;

/** An instructor who wants no limit on files sets a huge one, which is no reason to call the disk full. */
const mostRoomAskedFor = 64 * MiB;

/** Room for the two files of the largest pair, and for what the program may write. */
function folderBytesFor(pairs: readonly Pair[], limits: Limits): number {
  const largestPair = pairs.reduce((most, { board, words }) => Math.max(most, Buffer.byteLength(board + words)), 0);
  return largestPair + 2 * largestPage + limits.fileMiB * MiB;
}

export function nativeSandbox({ scratch, isolation, supervisors }: Workspace): Sandbox {
  async function runFile(path: string, pairs: readonly Pair[], limits: Limits): Promise<WatchedAttempt[]> {
    const { supervisor, program } = isolation.forProgram(path, folderBytesFor(pairs, limits));
    const command = { supervisor, command: [program], limits, isCompiler: false, env: {}, user: scratch.user } as const;
    const inputs = pairs.map(filesOfPair);
    const attempts: WatchedAttempt[] = [];
    // One supervisor serves every pair, unless the program leaves a file behind. The rest then get a new folder.
    while (attempts.length < inputs.length) {
      const rest = inputs.slice(attempts.length);
      attempts.push(...(await scratch.withFolder((cwd) => supervisors.run({ ...command, cwd }, rest))));
    }
    return attempts;
  }

  /** A program that suspends itself does so again. One that was suspended from outside gets its time back. */
  async function runWithRetries(path: string, pairs: readonly Pair[], limits: Limits): Promise<WatchedAttempt[]> {
    const attempts = await runFile(path, pairs, limits);
    for (const [index, attempt] of attempts.entries()) {
      if (!timedOutSuspended(attempt)) continue;
      const again = await runFile(path, pairs.slice(index, index + 1), limits);
      attempts.splice(index, 1, ...again);
    }
    return attempts;
  }

  async function runIn(folder: string, program: Program, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]> {
    const path = join(folder, 'boggle');
    // Not asynchronous: a child started meanwhile would hold the file open, and it could not be run.
    writeFileSync(path, program);
    chmodSync(path, runnableByAll);

    // A program whose own files cannot be written goes wrong in silence.
    const bytesOnDisk = Math.min(folderBytesFor(pairs, limits), mostRoomAskedFor);
    if (!isolation.keepsFilesInMemory) requireRoom(folder, bytesOnDisk);
    const killsBefore = memoryKills();
    const attempts = await runWithRetries(path, pairs, limits);
    if (!isolation.keepsFilesInMemory) requireRoom(folder, bytesOnDisk);

    for (const attempt of attempts) requireOwnEnding(attempt, program, limits, killsBefore);
    return attempts.map(({ printed, ending }) => ({ printed, ending }));
  }

  return {
    run: (program, pairs, limits) => scratch.withFolder((folder) => runIn(folder, program, pairs, limits)),
    async close() {
      await supervisors.stop();
      scratch.remove();
    },
  };
}
