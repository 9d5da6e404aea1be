import { decodeText } from '../../engine/index.ts';

/** Drops a byte order mark, and converts UTF-16, which Notepad saves and no compiler reads. Other bytes are kept. */
export function plainSource(source: Uint8Array): Uint8Array {
  const [first, second, third] = source;
  if (first === 0xef && second === 0xbb && third === 0xbf) return source.subarray(3);
  const isUtf16 = first === 0 || second === 0 || first === 0xff || first === 0xfe;
  return isUtf16 ? Buffer.from(decodeText(source)) : source;
}
