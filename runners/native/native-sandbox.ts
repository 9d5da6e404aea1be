import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Pair, Program } from '../../marking/runner.ts';
import { type CaseInput, type InputFiles, inputOf, type ProgramInput } from '../program-input.ts';
import { KiB, MiB, type Sandbox } from '../sandbox.ts';
import { requireRoom } from './faults/temporary-disk.ts';
import { memoryKills, requireOwnEnding, timedOutSuspended } from './faults/whose-crash.ts';
import { type Run, runForkingProbes } from './forked-probes.ts';
import type { Launch, Launcher } from './native-language.ts';
import { runnableByAll } from './scratch.ts';
import type { WatchedAttempt } from './supervisor-protocol.ts';
import type { Workspace } from './workspace.ts';

/** A file in memory takes whole pages, and this is the largest that Linux uses. */
const largestPage = 64 * KiB;

/** An instructor who wants no limit on files sets a huge one, which is no reason to call the disk full. */
const mostRoomAskedFor = 64 * MiB;

const bytesOf = (files: readonly Uint8Array[]): number =>
  files.reduce((sum, { length }) => sum + length + largestPage, 0);

/** Room for the shared files, for those of the largest case, and for what the program may write. */
function folderBytesFor(shared: InputFiles, inputs: readonly CaseInput[], limits: Limits): number {
  const sizes = inputs.map(({ files, stdin }) => bytesOf([...Object.values(files), ...(stdin ? [stdin] : [])]));
  return bytesOf(Object.values(shared)) + sizes.reduce((a, b) => Math.max(a, b), 0) + limits.fileMiB * MiB;
}

/** A runtime cannot start without threads, so it gets this many more where the user's other processes count too. */
const usersOtherThreads = 4096;

type RunOn = (inputs: readonly CaseInput[]) => Promise<WatchedAttempt[]>;

/** A program that suspends itself does so again. One that was suspended from outside gets its time back. */
async function runWithRetries(runOn: RunOn, inputs: readonly CaseInput[]): Promise<WatchedAttempt[]> {
  const attempts = await runOn(inputs);
  for (const [index, attempt] of attempts.entries()) {
    if (timedOutSuspended(attempt)) attempts.splice(index, 1, ...(await runOn(inputs.slice(index, index + 1))));
  }
  return attempts;
}

function attemptOf(watched: WatchedAttempt, launch: Launch): Attempt {
  const attempt = { printed: watched.printed, ending: launch.endingOf(watched) };
  const thrown = attempt.ending.kind === 'crash' ? launch.thrownIn?.(watched.errors) : undefined;
  return thrown === undefined ? attempt : { ...attempt, thrown };
}

export function nativeSandbox(workspace: Workspace, launcher: Launcher, given: ProgramInput): Sandbox {
  const { scratch, isolation, supervisors } = workspace;

  function starterOf(launch: Launch, path: string, shared: InputFiles, folderBytes: number): RunOn {
    const { supervisor, program } = isolation.forProgram(path, folderBytes);
    const otherThreads = launch.treatment.hasRuntime && !isolation.countsOwnProcesses ? usersOtherThreads : 0;
    const command = {
      ...launch.treatment,
      supervisor,
      command: [...launch.command(program), ...given.args],
      limits: { ...launch.limits, processes: launch.limits.processes + otherThreads },
      shared,
      env: launch.env ?? {},
      user: scratch.user,
    } as const;
    return async (inputs) => {
      const attempts: WatchedAttempt[] = [];
      // One supervisor serves every case, unless the program changes its folder. The rest then get a new one.
      while (attempts.length < inputs.length) {
        const rest = inputs.slice(attempts.length);
        attempts.push(...(await scratch.withFolder((cwd) => supervisors.run({ ...command, cwd }, rest))));
      }
      return attempts;
    };
  }

  async function runIn(folder: string, program: Program, pairs: readonly Pair[], limits: Limits): Promise<Attempt[]> {
    const launch = launcher(program, limits);
    const path = join(folder, 'boggle');
    // Not asynchronous: a child started meanwhile would hold the file open, and it could not be run.
    writeFileSync(path, program);
    chmodSync(path, runnableByAll);

    const shared = { ...given.shared, ...launch.files };
    const inputs = pairs.map((pair) => inputOf(pair, given.course));
    const folderBytes = folderBytesFor(shared, inputs, limits);
    // A program whose own files cannot be written goes wrong in silence.
    const bytesOnDisk = Math.min(folderBytes, mostRoomAskedFor);
    if (!isolation.keepsFilesInMemory) requireRoom(folder, bytesOnDisk);
    const killsBefore = memoryKills();
    const attempts = await runWithRetries(starterOf(launch, path, shared, folderBytes), inputs);
    if (!isolation.keepsFilesInMemory) requireRoom(folder, bytesOnDisk);

    for (const attempt of attempts) requireOwnEnding(attempt, launch.maySendSignals, limits, killsBefore);
    return attempts.map((attempt) => attemptOf(attempt, launch));
  }

  return {
    run(program, pairs, limits) {
      const runEach: Run = (some, within) => scratch.withFolder((folder) => runIn(folder, program, some, within));
      return runForkingProbes(runEach, pairs, limits);
    },
    async close() {
      await supervisors.stop();
      scratch.remove();
    },
  };
}
