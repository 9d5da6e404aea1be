import { Directory, type Fd, File, type Inode, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Limits } from '../../../assignment/limits.ts';
import { crashes } from '../../crashes.ts';
import type { CaseInput, InputFiles } from '../../program-input.ts';
import { MiB } from '../../sandbox.ts';
import { FileHandle, NullDevice, Stream, WorkingFolder } from './descriptors.ts';
import { LimitReached, type RunningProgram, viewOf } from './running-program.ts';

const mostFiles = 1024;
/** As Linux's IOV_MAX. */
const mostBuffersPerCall = 1024;
const bytesPerNanosecond = 4;

const inputRights = wasi.RIGHTS_FD_READ | wasi.RIGHTS_FD_SEEK | wasi.RIGHTS_FD_TELL;

/** Each file is a copy, which the program may change. */
function folderOf(files: InputFiles): Map<string, Inode> {
  const top = new Map<string, Inode>();
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split('/');
    let folder = top;
    for (const name of names.slice(0, -1)) {
      const found = folder.get(name);
      const inner = found instanceof Directory ? found : new Directory(new Map());
      folder.set(name, inner);
      folder = inner.contents;
    }
    folder.set(names.at(-1) ?? path, new File(bytes));
  }
  return top;
}

/** A folder in memory that starts with one case's files, and the system calls on it that need a limit or a correction. */
export class FileSystem {
  readonly #program: RunningProgram;
  readonly #files: Map<string, Inode>;
  readonly #shim: WASI;
  readonly #mostDescriptors: number;
  #bytesLeft: number;

  constructor({ files, stdin }: CaseInput, limits: Limits, program: RunningProgram, standardOutput: Stream) {
    this.#program = program;
    this.#files = folderOf(files);
    const standardInput = stdin ? new FileHandle(new File(stdin), BigInt(inputRights), 0) : new Stream();
    const standardStreams = [standardInput, standardOutput, new Stream()];
    // In the native sandbox, too, /tmp is the working folder.
    const places = [new WorkingFolder('.', this.#files), new WorkingFolder('/tmp', this.#files), new NullDevice()];
    this.#shim = new WASI([], [], [...standardStreams, ...places], { debug: false });
    this.#mostDescriptors = limits.openFiles + places.length;
    this.#bytesLeft = limits.fileMiB * MiB;
  }

  /** Hands a call to the shim as it is. */
  forward(name: string, args: readonly number[]): unknown {
    this.#shim.inst = { exports: { memory: this.#program.memory() } };
    return this.#shim.wasiImport[name]?.(...args);
  }

  readOrWrite(name: string, args: readonly number[]): unknown {
    const [fd = 0, buffersAddress = 0, bufferCount = 0] = args;
    if (bufferCount < 0 || bufferCount > mostBuffersPerCall) return wasi.ERRNO_INVAL;
    const buffers = wasi.Iovec.read_bytes_array(viewOf(this.#program), buffersAddress, bufferCount);
    const size = buffers.reduce((sum, buffer) => sum + buffer.buf_len, 0);
    this.#program.spend(size / bytesPerNanosecond);

    const handle = this.#shim.fds[fd];
    if (handle instanceof FileHandle) {
      const isWrite = name === 'fd_write';
      if (!handle.may(isWrite ? wasi.RIGHTS_FD_WRITE : wasi.RIGHTS_FD_READ)) return wasi.ERRNO_BADF;
      if (isWrite) this.#grow(handle.file, handle.seekToWrite() + size);
    }
    return this.forward(name, args);
  }

  resize(fd: number, size: number): number {
    const handle = this.#shim.fds[fd];
    const isWritable = handle instanceof FileHandle && handle.may(wasi.RIGHTS_FD_WRITE);
    if (!isWritable || size < 0) return wasi.ERRNO_INVAL;
    this.#grow(handle.file, size);
    this.#program.spend(size / bytesPerNanosecond);
    handle.file.data = handle.file.data.slice(0, size);
    return wasi.ERRNO_SUCCESS;
  }

  /** The shim never reuses a descriptor, which `freopen` after `fclose(stdin)` relies on. */
  open(args: readonly number[]): unknown {
    const { 4: flags = 0, 8: resultAddress = 0 } = args;
    const fd = this.#lowestFreeDescriptor();
    if (fd >= this.#mostDescriptors) return wasi.ERRNO_MFILE;
    if (flags & wasi.OFLAGS_CREAT) {
      const isFolder = (flags & wasi.OFLAGS_DIRECTORY) !== 0;
      if (isFolder || this.#files.size >= mostFiles) return wasi.ERRNO_NOSPC;
    }
    const errno = this.forward('path_open', args);
    if (errno !== wasi.ERRNO_SUCCESS) return errno;
    this.#shim.fds[fd] = this.#shim.fds.pop() as Fd;
    viewOf(this.#program).setUint32(resultAddress, fd, true);
    return wasi.ERRNO_SUCCESS;
  }

  /** `dup` and `dup2`. They are not WASI's, and give a descriptor or -1. */
  duplicate(fd = 0, to = this.#lowestFreeDescriptor()): number {
    const { fds } = this.#shim;
    if (fds[fd] === undefined || to < 0 || to >= this.#mostDescriptors) return -1;
    fds[to] = fds[fd];
    return to;
  }

  #lowestFreeDescriptor(): number {
    let fd = 0;
    while (this.#shim.fds[fd] !== undefined) fd++;
    return fd;
  }

  /** Keeps spare room behind the file's bytes, because the shim would copy them all on every write. */
  #grow(file: File, size: number): void {
    if (size <= file.data.length) return;
    this.#bytesLeft -= size - file.data.length;
    if (this.#bytesLeft < 0) throw new LimitReached(crashes.SIGXFSZ);
    if (size <= file.data.buffer.byteLength) {
      file.data = new Uint8Array(file.data.buffer, 0, size);
      return;
    }
    const room = new Uint8Array(size * 2);
    room.set(file.data);
    file.data = room.subarray(0, size);
  }
}
