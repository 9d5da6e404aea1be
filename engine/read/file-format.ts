// Names the files that people hand in by mistake, so that the error can say what they are.

import type { Problem } from '../problem.ts';

/** How each binary format starts, with a character for each byte. */
const BINARY_FORMATS = [
  { start: 'PK\x03\x04', name: 'a Word or Excel document, or another zip archive' },
  { start: '\xd0\xcf\x11\xe0', name: 'a Word or Excel document' },
  { start: '%PDF-', name: 'a PDF document' },
  { start: '\x89PNG', name: 'a PNG image' },
  { start: '\xff\xd8\xff', name: 'a JPEG image' },
  { start: '\x1f\x8b', name: 'a gzip archive' },
];
const LONGEST_START = Math.max(...BINARY_FORMATS.map(({ start }) => start.length));

/** These are text themselves, and may be in any encoding. */
const MARKUP_FORMATS = [
  { start: /^\{\\rtf/, name: 'an RTF (rich text) document' },
  { start: /^<\?xml/, name: 'an XML document' },
  { start: /^\s*<(!doctype html|html)/i, name: 'an HTML page' },
];

/** The name for what is neither text nor any of those. */
const BINARY_DATA = 'binary data';

const HEAD_LENGTH = 1024;

/** Control characters, apart from white space, Ctrl-Z and escape. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const CONTROLS = /[\x01-\x08\x0e-\x19\x1c-\x1f]/g;

/** Text may have two stray control characters, and one more for every 32 characters. */
function hasManyControls(head: string): boolean {
  const count = head.match(CONTROLS)?.length ?? 0;
  return count > 2 + head.length / 32;
}

/** What a file is, or undefined if it is plain text. `bytes` is what `text` was decoded from, where that is known. */
export function formatOf(text: string, bytes?: Uint8Array): string | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  const firstBytes = bytes ? String.fromCharCode(...bytes.subarray(0, LONGEST_START)) : head;
  const binary = BINARY_FORMATS.find(({ start }) => firstBytes.startsWith(start));
  if (binary) return binary.name;
  const markup = MARKUP_FORMATS.find(({ start }) => start.test(head));
  if (markup) return markup.name;
  return text.includes('\0') || hasManyControls(head) ? BINARY_DATA : undefined;
}

export function notText(file: string, format: string, saveAs = 'plain text'): Problem {
  const message =
    format === BINARY_DATA
      ? `This is binary data, or text in an unknown encoding. Save it as ${saveAs}, with the encoding UTF-8.`
      : `This is ${format}, not plain text. Save it as ${saveAs}.`;
  return { file, code: 'not-text', message };
}
