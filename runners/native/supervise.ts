import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { buffer, text } from 'node:stream/consumers';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt, Ending } from '../../marking/output/ending.ts';
import { crashes } from '../crashes.ts';

/** The files that one run of the command finds in its folder: at most two. */
export type Job = Readonly<Record<string, string | Uint8Array>>;

export interface Launch {
  /** The supervisor, after whatever sandbox wraps it. */
  readonly supervisor: readonly [string, ...string[]];
  readonly command: readonly string[];
  readonly limits: Limits;
  /** A compiler's standard error is kept, and it may go on when its log is full. */
  readonly isCompiler: boolean;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user: number | undefined;
}

/** Runs the first jobs, at least one: see supervisor.c. Throws if the supervisor or its sandbox fails. */
export async function supervise(launch: Launch, jobs: readonly Job[]): Promise<Attempt[]> {
  const { cwd, env, user, supervisor } = launch;
  const args = [...supervisor.slice(1), ...settingsOf(launch), ...launch.command];
  // Detached, so that after Ctrl-C it lives long enough to end the program.
  const child = spawn(supervisor[0], args, { cwd, env, uid: user, gid: user, detached: true });
  await once(child, 'spawn');
  child.stdin.on('error', () => {}).end(Buffer.concat(jobs.flatMap(encode)));
  const [output, errors, [code, signal]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code === 0 && output.length > 0) return decode(output);
  throw new Error(`A program could not be started or watched: ${errors.trim() || `ended with ${signal ?? code}`}`);
}

function settingsOf({ limits, isCompiler }: Launch): string[] {
  return [
    limits.cpuSeconds * 1000,
    limits.wallSeconds * 1000,
    limits.memoryMiB * 2 ** 20,
    limits.processes,
    limits.openFiles,
    limits.fileMiB * 2 ** 20,
    limits.outputKiB * 1024,
    Number(isCompiler),
  ].map((setting) => String(Math.ceil(setting)));
}

function encode(job: Job): Uint8Array[] {
  const files = Object.entries(job);
  const parts = files.flatMap(([name, content]) => [`${name} ${Buffer.byteLength(content)}\n`, content]);
  return [`${files.length}\n`, ...parts].map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
}

function decode(output: Buffer): Attempt[] {
  const attempts: Attempt[] = [];
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [kind, number, size] = output.toString('latin1', at, start - 1).split(' ');
    at = start + Number(size);
    attempts.push({ printed: new Uint8Array(output.subarray(start, at)), ending: endingOf(kind, Number(number)) });
  }
  return attempts;
}

function endingOf(kind: string | undefined, number: number): Ending {
  if (kind === 'exited') return { kind, code: number };
  if (kind === 'timeout' || kind === 'output-limit') return { kind };
  const name = Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
  return name in crashes ? crashes[name as keyof typeof crashes] : { kind: 'crash', detail: `ended by ${name}` };
}
