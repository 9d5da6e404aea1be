// Bytes are held here as one character each, so that patterns can be used on bytes that are not text.

export const newline = 0x0a;

const mostBytesShown = 120;
const escapes: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Stands for a space at the end of a line. No byte has this value. */
const trailingSpace = '\u0100';
const utf8Sequence = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/;
const backslashOrUnprintable = /\\|[^ -~]/;
const needsSpelling = new RegExp(`${utf8Sequence.source}|${backslashOrUnprintable.source}`, 'g');

const hex = (code: number, digits: number): string => code.toString(16).toUpperCase().padStart(digits, '0');

function spell(sequence: string): string {
  if (sequence === trailingSpace) return '·';
  const bytes = Uint8Array.from(sequence, (byte) => byte.charCodeAt(0));
  const character = utf8.decode(bytes);
  if (bytes.length === 1 || character.includes('\ufffd')) {
    return escapes[sequence] ?? Array.from(bytes, (byte) => `\\x${hex(byte, 2)}`).join('');
  }
  // Other scripts have letters that pass for A-Z.
  return /^\p{Script=Latin}$/u.test(character) ? character : `\\u${hex(character.codePointAt(0) ?? 0, 4)}`;
}

/**
 * One line, given with its line end, as short text in which every byte shows: `\r`, `\xFF`, `·` for a trailing
 * space. A long line is cut down to the part around the byte at `focus`.
 */
export function spellOut(line: Uint8Array, focus = 0): string {
  const hasNewline = line.at(-1) === newline;
  const length = hasNewline ? line.length - 1 : line.length;
  const start = Math.max(0, Math.min(focus - mostBytesShown / 2, length - mostBytesShown));
  const end = Math.min(length, start + mostBytesShown);
  const bytes = String.fromCharCode(...line.subarray(start, end));
  const head = start > 0 ? '…' : '';
  if (end < length) return `${head}${bytes.replace(needsSpelling, spell)}…`;

  const withTrailingSpaces = bytes.replace(/ +(?=\r?$)/, (spaces) => trailingSpace.repeat(spaces.length));
  const tail = hasNewline ? '' : '⟨no newline⟩';
  return `${head}${withTrailingSpaces.replace(needsSpelling, spell)}${tail}`;
}
