import { MAX_BYTES_PER_UNIT, utf8 } from '../byte-writer.ts';
import { byteLimits, type FileKind, tooLarge } from '../limits.ts';
import { type Problem, type Read, refusal } from '../problem.ts';
import { formatOf, notText } from './file-format.ts';
import { readPlainText } from './plain-text.ts';

/** A file's bytes, or its text. */
export type Source = Uint8Array | string;

export interface ReadOptions {
  /** The name that errors and warnings carry. */
  readonly file?: string;
}

/** DOS tools end a file with this. */
const CTRL_Z = '\x1a';

function isOver(source: Source, limit: number): boolean {
  if (source.length > limit) return true;
  if (typeof source !== 'string') return false;
  const mayBeOver = MAX_BYTES_PER_UNIT * source.length > limit;
  return mayBeOver && utf8(source).length > limit;
}

function refuseUnlessPlain(text: string, file: string): Read<string> {
  const format = formatOf(text);
  return format ? refusal(notText(file, format)) : { ok: true, value: text, warnings: [] };
}

/** The first step of every reader: the size limit, the encoding, and formats that are not plain text. */
export function plainTextOf(source: Source, kind: FileKind, file: string): Read<string> {
  if (isOver(source, byteLimits[kind])) return tooLarge(kind, file);
  const text = typeof source === 'string' ? refuseUnlessPlain(source, file) : readPlainText(source, file);
  if (text.ok && text.value.endsWith(CTRL_Z)) return { ...text, value: text.value.slice(0, -1) };
  return text;
}

export function emptyFile(file: string, lacking: string): Problem {
  return { file, code: 'empty', message: `The file is empty: it holds no ${lacking}.` };
}
