import { MAX_BYTES_PER_UNIT, utf8 } from '../byte-writer.ts';
import { byteLimits, type FileKind, tooLarge } from '../limits.ts';
import { type Problem, type Read, refusal } from '../problem.ts';
import { decodeText } from './decode-text.ts';

/** A file's bytes, or its text. */
export type Source = Uint8Array | string;

export interface ReadOptions {
  /** The name that errors and warnings carry. */
  readonly file?: string;
}

// How each format starts, once decoded.
const FORMATS: readonly (readonly [start: string, name: string])[] = [
  ['{\\rtf', 'an RTF (rich text) document'],
  ['%PDF-', 'a PDF document'],
  ['PK\x03\x04', 'a Word or Excel document, or another zip archive'],
  ['ÐÏ\x11à', 'a Word or Excel document'],
  ['‰PNG', 'a PNG image'],
  ['ÿØÿ', 'a JPEG image'],
  ['\x1f‹', 'a gzip archive'],
  ['<?xml', 'an XML document'],
];

function formatOf(text: string): string | undefined {
  const known = FORMATS.find(([start]) => text.startsWith(start));
  if (known) return known[1];
  const head = text.slice(0, 1024);
  if (/^\s*<(!doctype html|html)/i.test(head)) return 'an HTML page';
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = head.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || controls > 2 + head.length / 32 ? 'binary data' : undefined;
}

function isOver(source: Source, limit: number): boolean {
  if (source.length > limit) return true;
  if (typeof source !== 'string') return false;
  const mayBeOver = MAX_BYTES_PER_UNIT * source.length > limit;
  return mayBeOver && utf8(source).length > limit;
}

/** The first step of every reader: the size limit, the encoding, and formats that are not plain text. */
export function plainTextOf(source: Source, kind: FileKind, file: string): Read<string> {
  if (isOver(source, byteLimits[kind])) return tooLarge(kind, file);
  const text = typeof source === 'string' ? source : decodeText(source);
  const format = formatOf(text);
  if (format) {
    return refusal({ file, code: 'not-text', message: `This is ${format}, not plain text. Save it as plain text.` });
  }
  // DOS tools end a file with Ctrl-Z.
  return { ok: true, value: text.endsWith('\x1a') ? text.slice(0, -1) : text, warnings: [] };
}

export function emptyFile(file: string, lacking: string): Problem {
  return { file, code: 'empty', message: `The file is empty: it holds no ${lacking}.` };
}
