// One file, read within its limit and by the engine's reader for its kind.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import {
  type Board,
  type BoardOptions,
  type Dice,
  type Dictionary,
  type Read,
  readBoard,
  readDice,
  readDictionary,
  readWords,
  type WordList,
} from '../../engine/index.ts';
import { type ReadableFile, readFile, UnreadableFile } from '../../pipeline/exam/files/readable-file.ts';
import { defaultDictionaryPath } from '../assets.ts';
import { refuseEmptyPath, whyUnreadable } from './file-errors.ts';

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

/** A file on the disk. What the system throws is put into the instructor's words. */
export const asFile = (path: string): ReadableFile => ({
  path,
  bytesUpTo(limit) {
    refuseEmptyPath(path);
    try {
      return bytesUpTo(path, limit);
    } catch (cause) {
      throw new UnreadableFile(path, whyUnreadable(path, cause), cause);
    }
  },
});

export const readBoardFile = (path: string, options?: BoardOptions): Read<Board> =>
  readFile(asFile(path), 'board', (bytes, named) => readBoard(bytes, { ...named, ...options }));

export const readWordsFile = (path: string): Read<WordList> => readFile(asFile(path), 'words', readWords);

export const readDiceFile = (path: string): Read<Dice> => readFile(asFile(path), 'dice', readDice);

export const readDictionaryFile = (option: string | true | undefined): Read<Dictionary> =>
  readFile(asFile(dictionaryPath(option)), 'dictionary', readDictionary);

/** The file that `--dictionary [file]` names, or else the built-in list. */
export const dictionaryPath = (option: string | true | undefined): string =>
  typeof option === 'string' ? option : defaultDictionaryPath();
