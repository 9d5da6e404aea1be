import { wasi } from '@bjorn3/browser_wasi_shim';
import type { Limits } from '../../../assignment/limits.ts';
import type { CaseInput } from '../../program-input.ts';
import { KiB } from '../../sandbox.ts';
import { Stream } from './descriptors.ts';
import { FileSystem } from './file-system.ts';
import { LimitReached, nanosecondsPerSecond, type RunningProgram, viewOf } from './running-program.ts';

/** All that a program can reach while it runs on one pair. */
export interface System {
  call(name: string, args: readonly number[]): unknown;
  printed(): Uint8Array;
}

/** Calls that go to the shim as they are. */
const harmlessCalls = new Set([
  'environ_get',
  'environ_sizes_get',
  'fd_close',
  'fd_fdstat_get',
  'fd_fdstat_set_flags',
  'fd_filestat_get',
  'fd_prestat_dir_name',
  'fd_prestat_get',
  'fd_renumber',
  'fd_seek',
  'fd_sync',
  'fd_tell',
  'path_filestat_get',
  'path_rename',
  'path_unlink_file',
  'proc_exit',
]);

/** Which arguments of a call are the lengths of paths. */
const pathLengthPositions = new Map([
  ['path_filestat_get', [3]],
  ['path_open', [3]],
  ['path_rename', [2, 5]],
  ['path_unlink_file', [2]],
]);
const longestPath = 255;

const nanosecondsPerCall = 1000;
const nanosecondsPerMillisecond = 1_000_000n;

function hasOverlongPath(name: string, args: readonly number[]): boolean {
  const lengths = pathLengthPositions.get(name)?.map((position) => args[position] ?? 0) ?? [];
  // A length of 2 GiB or more arrives as a negative number.
  return lengths.some((length) => length < 0 || length > longestPath);
}

/** Time is the program's own: what it has computed and slept. Nothing waits, and a busy machine changes nothing. */
export function systemFor(input: CaseInput, limits: Limits, program: RunningProgram): System {
  const printed: Uint8Array[] = [];
  let outputBytesLeft = Math.ceil(limits.outputKiB * KiB);
  let nanosecondsSlept = 0;
  const startTime = BigInt(Date.now()) * nanosecondsPerMillisecond;
  const files = new FileSystem(input, limits, program, new Stream(print));

  function print(data: Uint8Array): void {
    if (data.length > 0) printed.push(data.subarray(0, outputBytesLeft));
    outputBytesLeft -= data.length;
    if (outputBytesLeft < 0) throw new LimitReached({ kind: 'output-limit' });
  }

  function sleep(args: readonly number[]): number {
    const [subscriptionAddress = 0, eventAddress = 0, _count, eventCountAddress = 0] = args;
    const view = viewOf(program);
    const { userdata, eventtype, timeout } = wasi.Subscription.read_bytes(view, subscriptionAddress);
    if (eventtype === wasi.EVENTTYPE_CLOCK) nanosecondsSlept += Number(timeout);
    if (nanosecondsSlept >= limits.wallSeconds * nanosecondsPerSecond) throw new LimitReached({ kind: 'timeout' });
    new wasi.Event(userdata, wasi.ERRNO_SUCCESS, eventtype).write_bytes(view, eventAddress);
    view.setUint32(eventCountAddress, 1, true);
    return wasi.ERRNO_SUCCESS;
  }

  function tellTime(args: readonly number[], nanosecondsComputed: number): number {
    const [_clock, _precision, resultAddress = 0] = args;
    const elapsed = BigInt(Math.round(nanosecondsComputed + nanosecondsSlept));
    viewOf(program).setBigUint64(resultAddress, startTime + elapsed, true);
    return wasi.ERRNO_SUCCESS;
  }

  function call(name: string, args: readonly number[]): unknown {
    const nanosecondsComputed = program.spend(nanosecondsPerCall);
    if (hasOverlongPath(name, args)) return wasi.ERRNO_NAMETOOLONG;
    if (harmlessCalls.has(name)) return files.forward(name, args);
    switch (name) {
      case 'fd_read':
      case 'fd_pread':
      case 'fd_write':
        return files.readOrWrite(name, args);
      case 'path_open':
        return files.open(args);
      case 'fd_filestat_set_size':
        // The size has 64 bits, and so arrives as a bigint.
        return files.resize(args[0] ?? 0, Number(args[1] ?? 0));
      case 'dup':
      case 'dup2':
        return files.duplicate(args[0], args[1]);
      case 'poll_oneoff':
        return sleep(args);
      case 'clock_time_get':
        return tellTime(args, nanosecondsComputed);
      default:
        return wasi.ERRNO_NOSYS;
    }
  }

  return { call, printed: () => new Uint8Array(Buffer.concat(printed)) };
}
