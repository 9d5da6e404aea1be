import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';

const UTF8_FLAG = 0x800;

// A zip does not say which code page Windows used. 850 (Western Europe) has the accented letters
// of 437 (the US) in the same places, and more of them where 437 has box drawing. These are its bytes
// from 128 up: yauzl knows only 437, and TextDecoder knows neither.
const CODE_PAGE_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const decodeCodePage850 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_850[byte - 128])).join('');

/** A record's name with `/` between folders. Finder writes UTF-8 without saying so, so the flag is not asked. */
export function nameOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  // This prefers the Unicode name in an extra field, where a zip has one.
  const asUtf8 = yauzl.getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, true);
  const isLegacy = asUtf8.includes('\ufffd') && !isUtf8(fileNameRaw);
  const name = isLegacy ? decodeCodePage850(fileNameRaw) : asUtf8;
  return name.replaceAll('\\', '/').normalize('NFC');
}

export const partsOf = (name: string): string[] => name.split('/').filter((part) => part !== '' && part !== '.');

/** What Finder and Windows leave in folders unasked. */
export const isLitter = (name: string): boolean => /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/is.test(name);
