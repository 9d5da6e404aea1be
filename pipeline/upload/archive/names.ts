import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';

const utf8Flag = 0x800;

// A zip does not say which code page Windows used. 850 (Western Europe) has the accented letters
// of 437 (the US) in the same places, and more of them where 437 has box drawing.
const codePage850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** A record's name with `/` between folders. Finder writes UTF-8 without saying so, so the flag is not asked. */
export function nameOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  let name = yauzl.getFileNameLowLevel(utf8Flag, fileNameRaw, extraFields, true);
  if (name.includes('\ufffd') && !isUtf8(fileNameRaw)) {
    name = Array.from(fileNameRaw, (byte) => codePage850[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
  return name.replaceAll('\\', '/').normalize('NFC');
}

/** What Finder and Windows leave in folders unasked. */
export const isLitter = (name: string): boolean => /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/is.test(name);
