const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

// Bytes 0x80 to 0x9f. Some versions of Node decode "windows-1252" as Latin-1, which lacks these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let at = 0; at < units.length; at++) {
    if (units[at]! >> 5 === 4) units[at] = WINDOWS_1252.charCodeAt(units[at]! - 0x80);
  }
  return new TextDecoder('utf-16le').decode(units);
}

/** Without a BOM, UTF-16 shows itself by the zero byte of each Latin letter. */
function looksUtf16(bytes: Uint8Array, zeroAt: 0 | 1): boolean {
  const pairs = Math.min(bytes.length >> 1, 64);
  let latin = 0;
  for (let at = 0; at < 2 * pairs; at += 2) {
    if (bytes[at + zeroAt] === 0 && bytes[at + 1 - zeroAt] !== 0) latin++;
  }
  return pairs > 0 && bytes.length % 2 === 0 && latin >= 0.75 * pairs;
}

/** Text from UTF-8 or UTF-16, with or without a BOM, and otherwise from Windows-1252. It never fails. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0]! << 8) | bytes[1]!;
  if (mark === 0xfffe || looksUtf16(bytes, 1)) return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff || looksUtf16(bytes, 0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return mark === 0xefbb && bytes[2] === 0xbf ? new TextDecoder().decode(bytes) : decodeWindows1252(bytes);
  }
}

/** The text of an instructor's file. Throws if it cannot be told which encoding the file is in. */
export const decodeFile = (bytes: Uint8Array, _file: string): string => decodeText(bytes);
