import { decodeAs } from '../../engine/read/decode-text.ts';
import { editEach, type SourceTexts, textOf } from './main-file.ts';

const quotedInclude = /^([ \t]*#[ \t]*include[ \t]*")([^"\r\n]+)(?=")/gm;

/** Windows and macOS take these for one name. */
const looseName = (name: string): string => name.normalize().toLowerCase();

/**
 * Makes each `#include "name"` spell a handed-in file just as it is called. On the student's own machine it was found
 * in spite of another case, another form of an accent, or a source saved as Windows-1252.
 */
export function withIncludesMatched(texts: SourceTexts): SourceTexts {
  if (texts.size === 1) return texts;
  const files = new Map([...texts.keys()].map((name) => [looseName(name), name]));

  function matched(written: string): string {
    const bytes = Buffer.from(written, 'latin1');
    if (texts.has(bytes.toString())) return written;
    const file = files.get(looseName(bytes.toString())) ?? files.get(looseName(decodeAs(bytes, 'windows-1252')));
    return file === undefined ? written : textOf(Buffer.from(file));
  }

  return editEach(texts, (text) =>
    text.replace(quotedInclude, (_, directive: string, written: string) => directive + matched(written)),
  );
}
