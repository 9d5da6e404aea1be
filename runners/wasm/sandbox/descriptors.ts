// What a file descriptor can stand for. These are the shim's classes, made to behave as Linux's do.
import { Fd, type File, OpenFile, PreopenDirectory, wasi } from '@bjorn3/browser_wasi_shim';

// What the shim expects back. `ret` is an errno.
type Status = { ret: number; fdstat: wasi.Fdstat };
type Opened = { ret: number; fd_obj: Fd | null };

const everyRight = 2n ** 64n - 1n;

/** The C library answers `access`, and decides what `open` may ask for, from a folder's rights. */
function status(type: number, flags = 0, rights = everyRight): Status {
  const fdstat = new wasi.Fdstat(type, flags);
  fdstat.fs_rights_base = rights;
  fdstat.fs_rights_inherited = rights;
  return { ret: wasi.ERRNO_SUCCESS, fdstat };
}

/** Empty to read. What is written goes to `write`, or nowhere. Never a terminal, as under the native runner. */
export class Stream extends Fd {
  readonly #write: (data: Uint8Array) => void;

  constructor(write: (data: Uint8Array) => void = () => {}) {
    super();
    this.#write = write;
  }

  override fd_fdstat_get(): Status {
    return status(wasi.FILETYPE_UNKNOWN);
  }

  override fd_filestat_get(): { ret: number; filestat: wasi.Filestat } {
    return { ret: wasi.ERRNO_SUCCESS, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  /** The C library looks for its folders until it gets this answer, and exits on any other. */
  override fd_prestat_get(): { ret: number; prestat: wasi.Prestat | null } {
    return { ret: wasi.ERRNO_BADF, prestat: null };
  }

  override fd_read(): { ret: number; data: Uint8Array } {
    return { ret: wasi.ERRNO_SUCCESS, data: new Uint8Array() };
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    this.#write(data);
    return { ret: wasi.ERRNO_SUCCESS, nwritten: data.length };
  }
}

/** The C library finds it as it would a folder of that name. */
export class NullDevice extends Stream {
  override fd_prestat_get(): { ret: number; prestat: wasi.Prestat } {
    return { ret: wasi.ERRNO_SUCCESS, prestat: wasi.Prestat.dir('/dev/null') };
  }

  override path_open(): Opened {
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new Stream() };
  }
}

/** An open file that remembers how it was opened. */
export class FileHandle extends OpenFile {
  readonly #rights: bigint;
  readonly #flags: number;

  constructor(file: File, rights: bigint, flags: number) {
    super(file);
    this.#rights = rights;
    this.#flags = flags;
    // As with glibc, "a" starts at the end and "a+" at the start.
    if (!this.may(wasi.RIGHTS_FD_READ)) this.seekToWrite();
  }

  may(right: number): boolean {
    return (this.#rights & BigInt(right)) !== 0n;
  }

  /** Goes to where the next write belongs, and gives that place. */
  seekToWrite(): number {
    if (this.#flags & wasi.FDFLAGS_APPEND) this.file_pos = this.file.size;
    return Number(this.file_pos);
  }

  override fd_fdstat_get(): Status {
    return status(wasi.FILETYPE_REGULAR_FILE, this.#flags, this.#rights);
  }
}

export class WorkingFolder extends PreopenDirectory {
  override fd_fdstat_get(): Status {
    return status(wasi.FILETYPE_DIRECTORY);
  }

  override path_open(...args: Parameters<PreopenDirectory['path_open']>): Opened {
    const { ret, fd_obj } = super.path_open(...args);
    const [_lookupFlags, _path, _openFlags, rights, _inheritedRights, flags] = args;
    return {
      // A path that leaves the folder is not found, as in the native sandbox.
      ret: ret === wasi.ERRNO_NOTCAPABLE ? wasi.ERRNO_NOENT : ret,
      fd_obj: fd_obj instanceof OpenFile ? new FileHandle(fd_obj.file, rights, flags) : fd_obj,
    };
  }
}
