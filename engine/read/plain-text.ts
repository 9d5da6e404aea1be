// Refuses a file that is not plain text, or that would be garbled, and says which.

import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { inputError } from '../grader-error.ts';
import { type Read, refusal } from '../problem.ts';
import { decodeAs, type Encoding, encodingOf } from './decode-text.ts';
import { formatOf, notText } from './file-format.ts';

const HEAD_LENGTH = 64;

export const isUtf16 = (encoding: Encoding): boolean => encoding === 'utf-16le' || encoding === 'utf-16be';

/** Text that is wrongly taken for UTF-16, or for the other byte order, comes out as Chinese from its first line. */
export function startsGarbled(text: string, encoding: Encoding): boolean {
  if (!isUtf16(encoding)) return false;
  const head = text.slice(0, HEAD_LENGTH);
  const foreign = head.match(/[\0\u0100-\uffff]/g) ?? [];
  return foreign.length > head.length / 2;
}

function hasBadBytes(text: string, bytes: Uint8Array, encoding: Encoding): boolean {
  // The five bytes that Windows-1252 leaves unused are decoded as control characters.
  if (encoding === 'windows-1252') return /[\x80-\x9f]/.test(text);
  if (!text.includes('\ufffd')) return false;
  // An export may well hold a U+FFFD of its own.
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}

/** A file's text. `saveAs` is what a refusal advises. */
export function readPlainText(bytes: Uint8Array, file: string, saveAs = 'plain text'): Read<string> {
  const encoding = encodingOf(bytes);
  const text = decodeAs(bytes, encoding);
  const format = formatOf(text, bytes);
  if (format) return refusal(notText(file, format, saveAs));
  if (hasBadBytes(text, bytes, encoding) || startsGarbled(text, encoding)) {
    const message = `This text is in an unknown encoding. Save it as ${saveAs}, with the encoding UTF-8.`;
    return refusal({ file, code: 'unknown-encoding', message });
  }
  return { ok: true, value: text, warnings: [] };
}

/** The text of an instructor's file, such as settings or a gradebook. Throws if `readPlainText` refuses it. */
export function decodeFile(bytes: Uint8Array, file: string): string {
  const text = readPlainText(bytes, file, 'CSV or plain text');
  if (!text.ok) throw inputError(file, undefined, text.errors[0]!.message);
  return text.value;
}
