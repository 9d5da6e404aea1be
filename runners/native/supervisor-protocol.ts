// What passes between Node and supervisor.c, whose opening comment gives the format.
import { constants } from 'node:os';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt, Ending } from '../../marking/output/ending.ts';
import { crashes } from '../crashes.ts';
import { KiB, MiB } from '../sandbox.ts';

/** The files that one run of the command finds in its folder, by name. */
export type InputFiles = Readonly<Record<string, Uint8Array>>;

/** A limit that the machine may itself keep lower than we ask, as `ulimit` does. */
export type LimitName = 'time' | 'memory' | 'stack' | 'file-size' | 'open-files';

/** An attempt, and what helps to tell whose fault a bad ending is. */
export interface WatchedAttempt extends Attempt {
  /** What ended a crash. */
  readonly signal: string | undefined;
  /** The most memory that any one process has held under this supervisor. */
  readonly peakBytes: number;
  /** A signal such as SIGSTOP, or a debugger, held one of its processes for a while. */
  readonly wasSuspended: boolean;
  readonly loweredLimits: readonly LimitName[];
}

/** The supervisor's first arguments, in the order of its enum. */
export function encodeSettings(limits: Limits, isCompiler: boolean): string[] {
  return [
    limits.cpuSeconds * 1000,
    limits.wallSeconds * 1000,
    limits.memoryMiB * MiB,
    limits.processes,
    limits.openFiles,
    limits.fileMiB * MiB,
    limits.outputKiB * KiB,
    Number(isCompiler),
  ].map((setting) => String(Math.ceil(setting)));
}

export function encodeInputs(inputs: readonly InputFiles[]): Buffer {
  const parts: Uint8Array[] = [];
  for (const input of inputs) {
    const files = Object.entries(input);
    parts.push(Buffer.from(`${files.length}\n`));
    for (const [name, content] of files) parts.push(Buffer.from(`${content.length} ${name}\0`), content);
  }
  return Buffer.concat(parts);
}

export function decodeAttempts(output: Buffer): WatchedAttempt[] {
  const attempts: WatchedAttempt[] = [];
  let at = 0;
  while (at < output.length) {
    const headerEnd = output.indexOf('\n', at);
    const header = output.toString('latin1', at, headerEnd);
    const [kind, codeOrSignal, size, peakKiB, suspended, lowered = ''] = header.split(' ');
    const start = headerEnd + 1;
    at = start + Number(size);
    attempts.push({
      printed: new Uint8Array(output.subarray(start, at)),
      ending: endingOf(kind, Number(codeOrSignal)),
      signal: kind === 'crash' ? signalName(Number(codeOrSignal)) : undefined,
      peakBytes: Number(peakKiB) * KiB,
      wasSuspended: suspended === '1',
      loweredLimits: lowered.split(',').filter(Boolean) as LimitName[],
    });
  }
  return attempts;
}

function endingOf(kind: string | undefined, codeOrSignal: number): Ending {
  if (kind === 'exited') return { kind, code: codeOrSignal };
  if (kind === 'timeout' || kind === 'output-limit') return { kind };
  const name = signalName(codeOrSignal);
  const described: Partial<Record<string, Ending>> = crashes;
  return described[name] ?? { kind: 'crash', detail: `ended by ${name}` };
}

function signalName(signal: number): string {
  const [name = `signal ${signal}`] = Object.entries(constants.signals).find(([, number]) => number === signal) ?? [];
  return name;
}
