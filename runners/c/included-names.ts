import { decodeAs } from '../../engine/read/decode-text.ts';
import { editEach, type SourceTexts, textOf } from './main-file.ts';
import { withoutComments } from './rules/source-text.ts';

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

/** Students' files are stored without their folders, so `#include "lib/trie.h"` loses its folder too. */
export function withoutIncludeFolders(texts: SourceTexts): SourceTexts {
  const names = new Set([...texts.keys()].map(looseName));
  return editEach(texts, (text) =>
    text.replace(quotedInclude, (whole, directive: string, written: string) => {
      const name = written.split(/[/\\]/).at(-1) ?? written;
      return names.has(looseName(name)) ? directive + name : whole;
    }),
  );
}

/** Every name that these files include in quotes, themselves or through each other, whether or not it is there. */
export function includedBy(texts: SourceTexts, files: readonly string[]): Set<string> {
  const included = new Set<string>();
  function visit(file: string): void {
    const text = texts.get(file) ?? '';
    const code = withoutComments(text);
    for (const { index, 1: directive = '', 2: written = '' } of text.matchAll(quotedInclude)) {
      const name = Buffer.from(written, 'latin1').toString().replace(/^\.\//, '');
      if (included.has(name) || !code.slice(index, index + directive.length).includes('#')) continue;
      included.add(name);
      visit(name);
    }
  }
  for (const file of files) visit(file);
  return included;
}
