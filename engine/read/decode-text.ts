// The one place where a file's bytes become text. jschardet names the encoding, and @exodus/bytes decodes it.

import { getBOMEncoding, isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The answers that jschardet may give, and the decoder's name for each. With more, it misreads short files. */
const ENCODINGS: Readonly<Record<string, Encoding>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
};

const BLOCK = 2048;

/** jschardet is too slow to read megabytes, and a dictionary's only accent may be on its last line. */
function fromBlockOfFirstAccent(bytes: Uint8Array): Uint8Array {
  const firstAccent = Math.max(isomorphicDecode(bytes).search(/[\x80-\xff]/), 0);
  return bytes.subarray(firstAccent - (firstAccent % BLOCK));
}

export function encodingOf(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  const { encoding } = chardet.detect(fromBlockOfFirstAccent(bytes), {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: 2 * BLOCK,
  });
  return ENCODINGS[encoding ?? 'utf-8']!;
}

/** Text from UTF-8 or UTF-16, with or without a BOM, or Windows-1252. It never throws: a bad byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return decodeAs(bytes, encodingOf(bytes));
}

/** A BOM wins over `encoding`, and is left out of the text. */
export function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  return legacyHookDecode(bytes, encoding);
}
