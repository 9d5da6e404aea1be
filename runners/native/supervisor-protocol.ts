// What passes between Node and supervisor.c, whose opening comment gives the format.
import { constants } from 'node:os';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt, Ending } from '../../marking/output/ending.ts';
import { crashes } from '../crashes.ts';
import type { CaseInput, InputFiles } from '../program-input.ts';
import { KiB, MiB } from '../sandbox.ts';

/** How the supervisor treats a command. */
export interface Treatment {
  /** A compiler's standard error joins its output, and it may go on when its log is full. */
  readonly isCompiler?: boolean;
  /** Java or Python, which gets an environment and is not traced. */
  readonly hasRuntime?: boolean;
  readonly keepsErrors?: boolean;
  readonly stackMiB?: number;
}

const usualStackMiB = 8;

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
  /** The last few KiB of standard error, with `keepsErrors`. */
  readonly errors: string;
  readonly loweredLimits: readonly LimitName[];
}

/** The supervisor's first arguments, in the order of its enum. */
export function encodeSettings(limits: Limits, treatment: Treatment): string[] {
  return [
    limits.cpuSeconds * 1000,
    limits.wallSeconds * 1000,
    limits.memoryMiB * MiB,
    (treatment.stackMiB ?? usualStackMiB) * MiB,
    limits.processes,
    limits.openFiles,
    limits.fileMiB * MiB,
    limits.outputKiB * KiB,
    Number(treatment.isCompiler ?? false),
    Number(treatment.hasRuntime ?? false),
    Number(treatment.keepsErrors ?? false),
  ].map((setting) => String(Math.ceil(setting)));
}

export function encodeInputs(shared: InputFiles, inputs: readonly CaseInput[]): Buffer {
  const parts: Uint8Array[] = [];
  for (const input of [{ files: shared }, ...inputs]) {
    const files = Object.entries(input.files);
    if (input.stdin !== undefined) files.push(['', input.stdin]);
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
    const [kind, codeOrSignal, size, peakKiB, suspended, errorsSize, lowered = ''] = header.split(' ');
    const start = headerEnd + 1;
    const end = start + Number(size);
    at = end + Number(errorsSize);
    attempts.push({
      printed: new Uint8Array(output.subarray(start, end)),
      errors: output.toString('utf8', end, at),
      ending: endingOf(kind, Number(codeOrSignal)),
      signal: kind === 'crash' ? signalName(Number(codeOrSignal)) : undefined,
      peakBytes: Number(peakKiB) * KiB,
      wasSuspended: suspended === '1',
      loweredLimits: lowered.split(',').filter(Boolean) as LimitName[],
    });
  }
  return attempts;
}

export function endingOf(kind: string | undefined, codeOrSignal: number): Ending {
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
