import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeAs, encodingOf } from '../../engine/read/decode-text.ts';
import { isUtf16, startsGarbled } from '../../engine/read/plain-text.ts';

const UTF8_BOM_LENGTH = 3;

/**
 * Drops a byte order mark, and converts UTF-16, which Notepad saves and no compiler reads. Other bytes are kept, so
 * that a program prints what its author's did.
 */
export function plainSource(source: Uint8Array): Uint8Array {
  const encoding = encodingOf(source);
  const text = decodeAs(source, encoding);
  if (isUtf16(encoding) && !startsGarbled(text, encoding)) return Buffer.from(text);
  return getBOMEncoding(source) === 'utf-8' ? source.subarray(UTF8_BOM_LENGTH) : source;
}
