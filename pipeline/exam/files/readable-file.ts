// One file, read within its limit, wherever it lies.
import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { byteLimits, type FileKind, tooLarge } from '../../../engine/limits.ts';
import { type Read, refusal } from '../../../engine/problem.ts';
import { decodeFile } from '../../../engine/read/plain-text.ts';

export interface ReadableFile {
  /** For messages. */
  readonly path: string;
  /** Undefined if there is more than `limit`. It may throw an `UnreadableFile`. */
  bytesUpTo(limit: number): Uint8Array | undefined;
}

export const fileOfBytes = (path: string, bytes: Uint8Array): ReadableFile => ({
  path,
  bytesUpTo: (limit) => (bytes.length > limit ? undefined : bytes),
});

export class UnreadableFile extends GraderError {
  /** In the instructor's words, such as `no permission to read it`. */
  readonly why: string;

  constructor(path: string, why: string, cause: unknown) {
    super('bad-input', `${path}: ${why}.`, { cause });
    this.why = why;
  }
}

type Reader<T> = (bytes: Uint8Array, options: { file: string }) => Read<T>;

/** `read` is the engine's reader for that kind of file. */
export function readFile<T>(source: ReadableFile, kind: FileKind, read: Reader<T>): Read<T> {
  const file = source.path;
  let bytes: Uint8Array | undefined;
  try {
    bytes = source.bytesUpTo(byteLimits[kind]);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return refusal({ file, code: 'unreadable', message: asSentence(error.why) });
  }
  return bytes ? read(bytes, { file }) : tooLarge(kind, file);
}

function asSentence(cause: string): string {
  if (cause.startsWith('no ')) return `There is ${cause}.`;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

export const MOST_MIB = 32;

/** The text of one of the instructor's own files: settings, overrides or a gradebook. */
export const readInstructorsFile = (file: ReadableFile): string => decodeFile(readBytes(file, MOST_MIB), file.path);

export function readBytes(file: ReadableFile, mostMiB: number): Uint8Array {
  const bytes = file.bytesUpTo(mostMiB * 2 ** 20);
  if (!bytes) throw inputError(file.path, undefined, `it is over the limit of ${mostMiB} MiB.`);
  return bytes;
}
