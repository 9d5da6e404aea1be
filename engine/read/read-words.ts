import { ByteWriter, utf8 } from '../byte-writer.ts';
import { MAX_WORDS } from '../limits.ts';
import { formatProblem, Problems, type Read, refusal } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import { isLetter, isLetters, isTitle, scanLines, skipTitle, unquote } from './lines.ts';
import { emptyFile, type ReadOptions, readText, type Source } from './read-text.ts';
import { lineAt, textOf, type WordList } from './word-list.ts';

/** Characters that would act on a terminal showing the report. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const CONTROLS = /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Room for one word more than a text can or may hold. */
const capacityFor = (text: string): number => Math.min(MAX_WORDS, (text.length + 1) >> 1) + 2;

/** By byte: 0 for a letter, 1 for LF, 2 for anything else. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => (isLetter(byte) ? 0 : byte === 10 ? 1 : 2));

/** How many words there are in lines of letters, or -1 if there is anything else, a blank line included. */
function findStarts(bytes: Uint8Array, starts: Int32Array): number {
  let count = 0;
  let before = 1;
  for (let at = 0; at < bytes.length && count <= MAX_WORDS; at++) {
    const kind = KINDS[bytes[at]!]!;
    if (kind + (kind & before) > 1) return -1;
    // Written for every byte, since a branch at each word's end would be mispredicted.
    starts[count + 1] = at + 1;
    count += kind;
    before = kind;
  }
  return count;
}

/** A text of letters, a word a line, is in packed form already. */
function packClean(text: string): WordList | undefined {
  const bytes = utf8(text.endsWith('\n') ? text : `${text}\n`);
  const starts = new Int32Array(capacityFor(text));
  const count = findStarts(bytes, starts);
  return count < 0 ? undefined : { count, text: bytes, starts };
}

function packAny(text: string, warnings: Problems): WordList {
  const capacity = capacityFor(text);
  const packed = new ByteWriter(text.length + 1);
  const [starts, lines] = [new Int32Array(capacity), new Int32Array(capacity)];
  let count = 0;

  function endWord(line: number): boolean {
    packed.byte(10);
    lines[count] = line;
    starts[++count] = packed.length;
    return count <= MAX_WORDS;
  }

  function addPlainWord(start: number, end: number, line: number): boolean {
    packed.ascii(text, start, end);
    return endWord(line);
  }

  function addLine(content: string, line: number): boolean {
    if (count === 0 && isTitle(content)) {
      skipTitle(warnings, line, content);
      return true;
    }
    const before = count;
    let last = '';
    for (const [word] of unquote(content).matchAll(/[^\s,;]+/g)) {
      if (isLetters(word)) packed.ascii(word);
      else {
        warnings.add('not-letters', line, () => `${quote(word)} is not all letters A to Z, so it is an invalid word.`);
        packed.text(word.replace(CONTROLS, '\ufffd'));
      }
      if (!endWord(line)) return false;
      last = word;
    }
    const found = count - before;
    if (found > 1) {
      warnings.add('several-words', line, () => `Read ${plural(found, 'word')} from this line. One a line is usual.`);
    } else if (found === 1 && /[,;"'“”‘’]/.test(content.replace(last, ''))) {
      warnings.add('marks-dropped', line, () => `Read ${quote(content.trim())} without its quotes or separators.`);
    }
    return true;
  }

  scanLines(text, addPlainWord, addLine);
  return { count, text: packed.finish(), starts, lines };
}

export function readWords(source: Source, { file = 'words.txt' }: ReadOptions = {}): Read<WordList> {
  const text = readText(source, 'words', file);
  if (!text.ok) return text;
  const warnings = new Problems(file);
  const words = packClean(text.value) ?? packAny(text.value, warnings);
  const { count } = words;
  if (count === 0) return refusal(emptyFile(file, 'words'), warnings.list());
  if (count > MAX_WORDS) {
    const message = `There are too many words: the limit is ${plural(MAX_WORDS, 'word')}.`;
    return refusal({ file, line: lineAt(words, MAX_WORDS), code: 'too-many-words', message });
  }
  return { ok: true, value: words, warnings: warnings.list(), file };
}

/** The words in the exam's plain form, letter case kept. Throws for a file that `readWords` refuses. */
export function cleanWordsText(source: Source): string {
  const words = readWords(source);
  if (!words.ok) throw new Error(formatProblem(words.errors[0]!));
  return textOf(words.value.text);
}
