import { type Fd, File, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Limits } from '../../assignment/limits.ts';
import type { Ending } from '../../marking/output/ending.ts';
import type { Pair } from '../../marking/runner.ts';
import { crashes } from '../crashes.ts';
import { Folder, Handle, NullDevice, Stream } from './files.ts';

/** Thrown through the program to end it. */
export class Stop extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.kind);
    this.ending = ending;
  }
}

/** What the system needs of the running program. */
export interface Machine {
  memory(): WebAssembly.Memory;
  /** Charges CPU time, and gives the total so far. */
  spend(nanoseconds: number): number;
}

/** Calls that go to the shim as they are. Whatever is neither here nor checked below fails with ENOSYS. */
const harmless = new Set([
  ...['environ_get', 'environ_sizes_get', 'proc_exit', 'path_filestat_get', 'path_rename', 'path_unlink_file'],
  ...['fd_close', 'fd_fdstat_get', 'fd_fdstat_set_flags', 'fd_filestat_get', 'fd_prestat_get', 'fd_prestat_dir_name'],
  ...['fd_renumber', 'fd_seek', 'fd_sync', 'fd_tell'],
]);
/** Which arguments of a call are the lengths of paths. */
const pathLengthsIn = new Map(
  Object.entries({ path_open: [3], path_filestat_get: [3], path_rename: [2, 5], path_unlink_file: [2] }),
);
const mostFiles = 1024;
const callNanoseconds = 1000;

type Call = (...args: number[]) => unknown;

/** A system that holds one pair in memory, and nothing else. */
export function systemFor(
  pair: Pair,
  limits: Limits,
  machine: Machine,
): { call(name: string): Call; printed(): Uint8Array } {
  const chunks: Uint8Array[] = [];
  let outputLeft = Math.ceil(limits.outputKiB * 1024);
  let fileBytesLeft = limits.fileMiB * 2 ** 20;
  let slept = 0;
  const started = BigInt(Date.now()) * 1_000_000n;

  const output = new Stream((data) => {
    if (data.length > 0) chunks.push(data.subarray(0, outputLeft));
    outputLeft -= data.length;
    if (outputLeft < 0) throw new Stop({ kind: 'output-limit' });
  });
  const files = Object.entries({ 'board.txt': pair.board, 'words.txt': pair.words });
  const contents = new Map(files.map(([name, text]) => [name, new File(Buffer.from(text))]));
  // In the native sandbox, too, /tmp is the working folder.
  const places = [new Folder('.', contents), new Folder('/tmp', contents), new NullDevice()];
  const shim = new WASI([], [], [new Stream(), output, new Stream(), ...places], { debug: false });
  const mostDescriptors = limits.openFiles + places.length;
  const view = (): DataView => new DataView(machine.memory().buffer);
  const forward = (name: string, args: number[]): unknown => {
    shim.inst = { exports: { memory: machine.memory() } };
    return shim.wasiImport[name]?.(...args);
  };

  /** The shim would copy the whole file on every write. */
  function makeRoom(file: File, end: number): void {
    if (end <= file.data.length) return;
    fileBytesLeft -= end - file.data.length;
    if (fileBytesLeft < 0) throw new Stop(crashes.SIGXFSZ);
    const room = end <= file.data.buffer.byteLength ? new Uint8Array(file.data.buffer) : new Uint8Array(end * 2);
    if (room.buffer !== file.data.buffer) room.set(file.data);
    file.data = room.subarray(0, end);
  }

  function transfer(name: string, args: number[]): unknown {
    const [fd = 0, buffers = 0, count = 0] = args;
    if (count >>> 0 > 1024) return wasi.ERRNO_INVAL;
    const size = wasi.Iovec.read_bytes_array(view(), buffers, count).reduce((sum, { buf_len }) => sum + buf_len, 0);
    machine.spend(size / 4);
    const open = shim.fds[fd];
    if (open instanceof Handle) {
      if (!open.may(name === 'fd_write' ? wasi.RIGHTS_FD_WRITE : wasi.RIGHTS_FD_READ)) return wasi.ERRNO_BADF;
      if (name === 'fd_write') makeRoom(open.file, open.seekToWrite() + size);
    }
    return forward(name, args);
  }

  function resize(fd = 0, size = 0): number {
    const open = shim.fds[fd];
    const end = Number(size);
    if (!(open instanceof Handle && open.may(wasi.RIGHTS_FD_WRITE)) || end < 0) return wasi.ERRNO_INVAL;
    makeRoom(open.file, end);
    machine.spend(end / 4);
    open.file.data = open.file.data.slice(0, end);
    return 0;
  }

  /** The shim never reuses a descriptor, which `freopen` after `fclose(stdin)` relies on. */
  function lowestFree(): number {
    let fd = 0;
    while (shim.fds[fd] !== undefined) fd++;
    return fd;
  }

  function open(args: number[]): unknown {
    const [flags, fd] = [args[4] ?? 0, lowestFree()];
    if (fd >= mostDescriptors) return wasi.ERRNO_MFILE;
    const isFull = flags & wasi.OFLAGS_DIRECTORY || contents.size >= mostFiles;
    if (flags & wasi.OFLAGS_CREAT && isFull) return wasi.ERRNO_NOSPC;
    const error = forward('path_open', args);
    if (error !== 0) return error;
    shim.fds[fd] = shim.fds.pop() as Fd;
    view().setUint32(args[8] ?? 0, fd, true);
    return 0;
  }

  function duplicate(fd = 0, to = lowestFree()): number {
    if (shim.fds[fd] === undefined || to < 0 || to >= mostDescriptors) return -1;
    shim.fds[to] = shim.fds[fd];
    return to;
  }

  /** Time is the program's own: what it has computed and slept. Nothing waits, and a busy machine changes nothing. */
  function sleep(subscription = 0, event = 0, _count = 0, events = 0): number {
    const { userdata, eventtype, timeout } = wasi.Subscription.read_bytes(view(), subscription);
    if (eventtype === wasi.EVENTTYPE_CLOCK) slept += Number(timeout);
    if (slept >= limits.wallSeconds * 1e9) throw new Stop({ kind: 'timeout' });
    new wasi.Event(userdata, 0, eventtype).write_bytes(view(), event);
    view().setUint32(events, 1, true);
    return 0;
  }

  function answer(name: string, args: number[]): unknown {
    const now = machine.spend(callNanoseconds) + slept;
    if (pathLengthsIn.get(name)?.some((index) => (args[index] ?? 0) >>> 0 > 255)) return wasi.ERRNO_NAMETOOLONG;
    if (harmless.has(name)) return forward(name, args);
    switch (name) {
      case 'fd_read':
      case 'fd_pread':
      case 'fd_write':
        return transfer(name, args);
      case 'path_open':
        return open(args);
      case 'fd_filestat_set_size':
        return resize(...args);
      case 'dup':
      case 'dup2':
        return duplicate(...args);
      case 'poll_oneoff':
        return sleep(...args);
      case 'clock_time_get':
        view().setBigUint64(args[2] ?? 0, started + BigInt(Math.round(now)), true);
        return 0;
      default:
        return wasi.ERRNO_NOSYS;
    }
  }

  return {
    call:
      (name) =>
      (...args) =>
        answer(name, args),
    printed: () => new Uint8Array(Buffer.concat(chunks)),
  };
}
