const widest = 120;
const escapes: Readonly<Record<string, string>> = { '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

// Bytes are held as one character each: a possible UTF-8 sequence, or one byte that does not show as itself.
const special = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^ -[\]-~]/g;

const hex = (code: number, digits: number): string => code.toString(16).toUpperCase().padStart(digits, '0');

function spell(sequence: string): string {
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
  const ended = line.at(-1) === 10;
  const length = line.length - (ended ? 1 : 0);
  const start = Math.max(0, Math.min(focus - widest / 2, length - widest));
  const end = Math.min(length, start + widest);
  const text = String.fromCharCode(...line.subarray(start, end))
    .replace(/ +(?=\r?$)/, (spaces) => (end < length ? spaces : '\u0100'.repeat(spaces.length)))
    .replace(special, (sequence) => (sequence === '\u0100' ? '·' : spell(sequence)));
  const tail = end < length ? '…' : ended ? '' : '⟨no newline⟩';
  return `${start > 0 ? '…' : ''}${text}${tail}`;
}
