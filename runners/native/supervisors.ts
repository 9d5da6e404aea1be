import { type ChildProcessWithoutNullStreams, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { buffer, text } from 'node:stream/consumers';
import type { Limits } from '../../assignment/limits.ts';
import type { CaseInput, InputFiles } from '../program-input.ts';
import type { CommandLine } from './isolation.ts';
import {
  decodeAttempts,
  encodeInputs,
  encodeSettings,
  type Treatment,
  type WatchedAttempt,
} from './supervisor-protocol.ts';

export interface SupervisedCommand extends Treatment {
  /** What starts the supervisor, inside whatever isolates it. */
  readonly supervisor: CommandLine;
  readonly command: CommandLine;
  readonly limits: Limits;
  /** The files that are in the folder for every input. */
  readonly shared?: InputFiles;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user: number | undefined;
}

/** Starts supervisor.c for each compiler and program, and keeps track of those that are still running. */
export class Supervisors {
  readonly #running = new Set<ChildProcessWithoutNullStreams>();
  #isStopped = false;

  /**
   * Runs the command once for each input, in order. It may stop early, but not before the first attempt.
   * Throws if the supervisor or its isolation fails.
   */
  async run(supervised: SupervisedCommand, inputs: readonly CaseInput[]): Promise<WatchedAttempt[]> {
    const child = this.#start(supervised);
    await once(child, 'spawn');
    // A supervisor that stops early leaves the rest of its input unread.
    child.stdin.on('error', () => {});
    child.stdin.end(encodeInputs(supervised.shared ?? {}, inputs));
    const [output, errors, [code, signal]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    if (code === 0 && output.length > 0) return decodeAttempts(output);
    throw new Error(`A program could not be started or watched: ${errors.trim() || `ended with ${signal ?? code}`}`);
  }

  /** Resolves once every supervisor, and all that it started, has ended. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.allSettled([...this.#running].map(hangUp));
  }

  #start(supervised: SupervisedCommand): ChildProcessWithoutNullStreams {
    if (this.#isStopped) throw new Error('The supervisors have been stopped.');
    const { supervisor, command, limits, cwd, env, user } = supervised;
    const [program, ...ownArguments] = supervisor;
    const args = [...ownArguments, ...encodeSettings(limits, supervised), ...command];
    // There the supervisor sees whether the command is asleep or only waiting for a core.
    const proc = existsSync('/proc/self') ? openSync('/proc', 'r') : 'ignore';
    try {
      const stdio: StdioOptions = ['pipe', 'pipe', 'pipe', proc];
      // Detached, so that after Ctrl-C it lives long enough to end the command.
      const options = { cwd, env, uid: user, gid: user, detached: true, stdio };
      const child = spawn(program, args, options) as ChildProcessWithoutNullStreams;
      this.#running.add(child);
      child.on('close', () => this.#running.delete(child));
      return child;
    } finally {
      if (proc !== 'ignore') closeSync(proc);
    }
  }
}

/** A supervisor whose output is closed ends its command, and then itself. Killing it would orphan the command. */
async function hangUp(child: ChildProcessWithoutNullStreams): Promise<void> {
  child.stdin.destroy();
  child.stdout.destroy();
  await once(child, 'close');
}
