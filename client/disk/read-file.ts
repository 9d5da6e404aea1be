import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import {
  type Board,
  type BoardOptions,
  byteLimits,
  type Dice,
  type Dictionary,
  type FileKind,
  formatProblem,
  type Problem,
  type Read,
  readBoard,
  readDice,
  readDictionary,
  readWords,
  tooLarge,
  type WordList,
} from '../../engine/index.ts';
import { refusal } from '../../engine/problem.ts';
import { defaultDictionaryPath } from '../assets.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

/** Undefined if there is more than `limit`. A pipe does not know its size, so the limit also holds while reading. */
function bytesUpTo(path: string, limit: number): Uint8Array | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > limit) return undefined;
    let bytes = Buffer.allocUnsafe(size + 1);
    for (let length = 0; length <= limit; ) {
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

function readFile<T>(
  file: string,
  kind: FileKind,
  read: (bytes: Uint8Array, options: { file: string }) => Read<T>,
): Read<T> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = bytesUpTo(file, byteLimits[kind]);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refusal({ file, code: 'unreadable', message: CAUSES[code] ?? message });
  }
  return bytes ? read(bytes, { file }) : tooLarge(kind, file);
}

export const readBoardFile = (path: string, options?: BoardOptions): Read<Board> =>
  readFile(path, 'board', (bytes, named) => readBoard(bytes, { ...named, ...options }));

export const readWordsFile = (path: string): Read<WordList> => readFile(path, 'words', readWords);

export const readDiceFile = (path: string): Read<Dice> => readFile(path, 'dice', readDice);

export const readDictionaryFile = (option: string | true | undefined): Read<Dictionary> =>
  readFile(dictionaryPath(option), 'dictionary', readDictionary);

/** The file that `--dictionary [file]` names, or else the built-in list. */
export const dictionaryPath = (option: string | true | undefined): string =>
  typeof option === 'string' ? option : defaultDictionaryPath();

/** The path of a folder's file called `name` in any letter case, or undefined. The exact name wins. */
export function findFile(folder: string, name: string): string | undefined {
  const matches = readdirSync(folder).filter((each) => each.toLowerCase() === name.toLowerCase());
  if (matches.includes(name)) return join(folder, name);
  if (matches.length > 1)
    throw new GraderError('bad-input', `${folder} has both ${matches.sort().join(' and ')}. Keep one.`);
  return matches[0] === undefined ? undefined : join(folder, matches[0]);
}

export function printProblems(kind: 'warning' | 'error', problems: readonly Problem[]): void {
  for (const problem of problems) warn(`${kind}: ${formatProblem(problem)}`);
}

/** What was read, once its warnings are printed. Errors end the command. */
export function accept<T>(read: Read<T>): T {
  printProblems('warning', read.warnings);
  if (!read.ok) throw new GraderError('bad-input', read.errors.map(formatProblem).join('\nerror: '));
  return read.value;
}
