// One file, read within its limit and by the engine's reader for its kind.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { inputError } from '../../engine/grader-error.ts';
import {
  type Board,
  type BoardOptions,
  byteLimits,
  type Dice,
  type Dictionary,
  type FileKind,
  type Read,
  readBoard,
  readDice,
  readDictionary,
  readWords,
  tooLarge,
  type WordList,
} from '../../engine/index.ts';
import { refusal } from '../../engine/problem.ts';
import { decodeFile } from '../../engine/read/plain-text.ts';
import { defaultDictionaryPath } from '../assets.ts';
import { reading, refuseEmptyPath, whyUnreadable } from './file-errors.ts';

/** Undefined if there is more than `limit`. A pipe does not know its size, so the limit also holds while reading. */
function bytesUpTo(path: string, limit: number): Uint8Array | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > limit) return undefined;
    let bytes = Buffer.allocUnsafe(size + 1);
    let length = 0;
    while (length <= limit) {
      if (length === bytes.length) bytes = Buffer.concat([bytes], 2 * length + 4096);
      const count = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (count === 0) return bytes.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

export interface ReadableFile {
  /** For messages. */
  readonly path: string;
  /** Undefined if there is more than `limit`. */
  bytesUpTo(limit: number): Uint8Array | undefined;
}

/** A string is a path on the disk. */
export const asFile = (file: string | ReadableFile): ReadableFile =>
  typeof file === 'string' ? { path: file, bytesUpTo: (limit) => bytesUpTo(file, limit) } : file;

type Reader<T> = (bytes: Uint8Array, options: { file: string }) => Read<T>;

function readFile<T>(given: string | ReadableFile, kind: FileKind, read: Reader<T>): Read<T> {
  const source = asFile(given);
  const file = source.path;
  refuseEmptyPath(file);
  let bytes: Uint8Array | undefined;
  try {
    bytes = source.bytesUpTo(byteLimits[kind]);
  } catch (error) {
    return refusal({ file, code: 'unreadable', message: asSentence(whyUnreadable(file, error)) });
  }
  return bytes ? read(bytes, { file }) : tooLarge(kind, file);
}

function asSentence(cause: string): string {
  if (cause.startsWith('no ')) return `There is ${cause}.`;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

export const readBoardFile = (path: string, options?: BoardOptions): Read<Board> =>
  readFile(path, 'board', (bytes, named) => readBoard(bytes, { ...named, ...options }));

export const readWordsFile = (path: string): Read<WordList> => readFile(path, 'words', readWords);

export const readDiceFile = (path: string): Read<Dice> => readFile(path, 'dice', readDice);

export const readDictionaryFile = (option: string | true | undefined | ReadableFile): Read<Dictionary> =>
  readFile(typeof option === 'object' ? option : dictionaryPath(option), 'dictionary', readDictionary);

/** The file that `--dictionary [file]` names, or else the built-in list. */
export const dictionaryPath = (option: string | true | undefined): string =>
  typeof option === 'string' ? option : defaultDictionaryPath();

const MOST_MIB = 32;

/** The text of one of the instructor's own files: settings, overrides or a gradebook. */
export function readInstructorsFile(given: string | ReadableFile): string {
  const file = asFile(given);
  return decodeFile(readBytes(file, MOST_MIB), file.path);
}

export function readBytes(file: ReadableFile, mostMiB: number): Uint8Array {
  const bytes = reading(file.path, () => file.bytesUpTo(mostMiB * 2 ** 20));
  if (!bytes) throw inputError(file.path, undefined, `it is over the limit of ${mostMiB} MiB.`);
  return bytes;
}
