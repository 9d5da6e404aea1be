import { decodeAs } from '../engine/read/decode-text.ts';
import { textOf } from './c/main-file.ts';
import { plainSource } from './c/plain-source.ts';

/** A character of UTF-8 beyond ASCII, or else one stray byte. */
const beyondAscii = /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[\x80-\xff]/g;

/** Java and Python refuse bytes that are not UTF-8, even in a comment. Each is taken as Windows-1252. */
export const decodeSource = (source: Uint8Array): string => decodeSourceText(textOf(plainSource(source)));

/** The same, for some of a source that is held one byte to a character. */
export function decodeSourceText(latin1: string): string {
  return latin1.replace(beyondAscii, (text, utf8: string | undefined) => {
    const bytes = Buffer.from(text, 'latin1');
    return utf8 === undefined ? decodeAs(bytes, 'windows-1252') : bytes.toString();
  });
}
