// From the text of a words file to a WordList. Packing stops at one word over the limit, so that the reader can tell.

import { ByteWriter, utf8 } from '../byte-writer.ts';
import { isLetter, isLetters } from '../letters.ts';
import { MAX_WORDS } from '../limits.ts';
import type { Problems } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import { isTitle, LF, scanLines, warnOfTitle, wordsOn } from './lines.ts';
import type { WordList } from './word-list.ts';

/** Characters that would act on a terminal showing the report. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Separators, and straight and curly quotation marks. */
const PUNCTUATION = /[,;"'\u201c\u201d\u2018\u2019]/;

/** Room for one word more than a text can or may hold, and for where that word ends. */
function capacityFor(text: string): number {
  const mostWordsInText = Math.ceil(text.length / 2);
  return Math.min(MAX_WORDS, mostWordsInText) + 2;
}

/** By byte: 0 for a letter, 1 for LF, 2 for anything else. `findStarts` does sums with these. */
const BYTE_KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (isLetter(byte)) return 0;
  return byte === LF ? 1 : 2;
});

/**
 * Fills in where each line starts and returns how many there are, or -1 unless every line is a word of letters.
 *
 * A branch at each word's end would be mispredicted, so there is none. The next start is written for every byte, and
 * adding the kind moves on to a new word only at LF. The one test catches both kind 2 and an LF after an LF.
 */
function findStarts(bytes: Uint8Array, starts: Int32Array): number {
  let count = 0;
  let kindBefore = 1;
  for (let at = 0; at < bytes.length && count <= MAX_WORDS; at++) {
    const kind = BYTE_KINDS[bytes[at]!]!;
    if (kind + (kind & kindBefore) > 1) return -1;
    starts[count + 1] = at + 1;
    count += kind;
    kindBefore = kind;
  }
  return count;
}

/** A text with one word of letters on every line is in packed form already. Undefined for any other. */
function packCleanText(text: string): WordList | undefined {
  const bytes = utf8(text.endsWith('\n') ? text : `${text}\n`);
  const starts = new Int32Array(capacityFor(text));
  const count = findStarts(bytes, starts);
  return count < 0 ? undefined : { count, text: bytes, starts };
}

function packAnyText(text: string, warnings: Problems): WordList {
  const packed = new ByteWriter(text.length + 1);
  const starts = new Int32Array(capacityFor(text));
  const lines = new Int32Array(starts.length);
  let count = 0;

  function endWord(line: number): void {
    packed.byte(LF);
    lines[count] = line;
    count++;
    starts[count] = packed.length;
  }

  function addWord(word: string, line: number): void {
    if (isLetters(word)) {
      packed.ascii(word);
    } else {
      warnings.add('not-letters', line, () => `${quote(word)} is not all letters A to Z, so it is an invalid word.`);
      packed.text(word.replace(CONTROLS, '\ufffd'));
    }
    endWord(line);
  }

  function addLine(lineText: string, line: number): void {
    const countBefore = count;
    let lastWord = '';
    for (const word of wordsOn(lineText)) {
      addWord(word, line);
      if (count > MAX_WORDS) return;
      lastWord = word;
    }
    const found = count - countBefore;
    if (found > 1) {
      warnings.add('several-words', line, () => `Read ${plural(found, 'word')} from this line. One a line is usual.`);
    } else if (found === 1 && PUNCTUATION.test(lineText.replace(lastWord, ''))) {
      warnings.add('marks-dropped', line, () => `Read ${quote(lineText.trim())} without its quotes or separators.`);
    }
  }

  scanLines(text, {
    onLetters(start, end, line): boolean {
      packed.ascii(text, start, end);
      endWord(line);
      return count <= MAX_WORDS;
    },
    onOther(lineText, line): boolean {
      if (count === 0 && isTitle(lineText)) warnOfTitle(warnings, line, lineText);
      else addLine(lineText, line);
      return count <= MAX_WORDS;
    },
  });
  return { count, text: packed.finish(), starts, lines };
}

export function packWords(text: string, warnings: Problems): WordList {
  return packCleanText(text) ?? packAnyText(text, warnings);
}
