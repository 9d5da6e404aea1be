import { lstatSync } from 'node:fs';
import { GraderError, messageOf } from '../../engine/grader-error.ts';

/** What the system's error codes mean to someone who was reading, or writing. */
const CAUSES: Readonly<Record<string, { readonly reading?: string; readonly writing?: string }>> = {
  ENOENT: { reading: 'no such file or folder', writing: 'its folder does not exist' },
  ENOTDIR: { reading: 'no such file or folder', writing: 'its folder does not exist' },
  EISDIR: { reading: 'this is a folder, not a file', writing: 'it is a folder' },
  EACCES: { reading: 'no permission to read it', writing: 'you do not have permission' },
  EPERM: { reading: 'no permission to read it', writing: 'you do not have permission' },
  ELOOP: { reading: 'a link that leads back to itself' },
  EBUSY: { reading: 'another program has it open', writing: 'another program has it open' },
  ENOSPC: { writing: 'the disk is full' },
  EDQUOT: { writing: 'your share of the disk is full' },
  EFBIG: { writing: 'it would be larger than a file may be here' },
  EROFS: { writing: 'the disk is read-only' },
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export function whyUnreadable(path: string, error: unknown): string {
  if (codeOf(error) === 'ENOENT') {
    if (lstatSync(path, { throwIfNoEntry: false })) return 'a link to something that is not there';
    if (path.includes('\ufffd')) return 'its name is not UTF-8, so rename it';
  }
  return CAUSES[codeOf(error)]?.reading ?? messageOf(error);
}

/** An unset variable gives an empty path, which with a separator after it would mean the whole disk. */
export function refuseEmptyPath(path: string, code: 'bad-input' | 'cannot-write' = 'bad-input'): void {
  if (path === '') throw new GraderError(code, 'The name of a file or folder is empty.');
}

/** Does something that reads `path`, and puts what the system throws into the instructor's words. */
export function reading<T>(path: string, act: () => T): T {
  refuseEmptyPath(path);
  try {
    return act();
  } catch (cause) {
    throw new GraderError('bad-input', `${path}: ${whyUnreadable(path, cause)}.`, { cause });
  }
}

/** The same for writing. An error that is not the system's is passed on. */
export async function writing<T>(path: string, act: () => T | Promise<T>): Promise<T> {
  refuseEmptyPath(path, 'cannot-write');
  try {
    return await act();
  } catch (cause) {
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    const why = CAUSES[codeOf(cause)]?.writing ?? cause.message;
    throw new GraderError('cannot-write', `Cannot write ${path}: ${why}.`, { cause });
  }
}
