import { ByteWriter } from '../byte-writer.ts';
import { Problems, type Read, refusal } from '../problem.ts';
import { type Dictionary, dictionaryOf } from '../solve/dictionary.ts';
import { plural, quote } from '../wording.ts';
import { isLetters, isTitle, scanLines, skipTitle, unquote } from './lines.ts';
import { emptyFile, type ReadOptions, readText, type Source } from './read-text.ts';

const PIECE = /[^\s,;]+/g;

export function readDictionary(source: Source, { file = 'dictionary.txt' }: ReadOptions = {}): Read<Dictionary> {
  const read = readText(source, 'dictionary', file);
  if (!read.ok) return read;
  const text = read.value;
  const warnings = new Problems(file);
  const packed = new ByteWriter(text.length + 1);
  let [count, skipped] = [0, 0];
  let firstSkipped = { entry: '', line: 0 };
  let firstSplit = 0;
  const spaced: number[] = [];

  function add(letters: string, start: number, end: number): boolean {
    packed.ascii(letters, start, end);
    packed.byte(0);
    count++;
    return true;
  }

  function addEntries(content: string, line: number): void {
    const before = count;
    for (const [entry] of unquote(content).matchAll(PIECE)) {
      if (isLetters(entry)) add(entry, 0, entry.length);
      else if (skipped++ === 0) firstSkipped = { entry, line };
    }
    if (count - before > 1) firstSplit ||= line;
  }

  function addLine(content: string, line: number): boolean {
    if (count + skipped + spaced.length === 0 && isTitle(content)) skipTitle(warnings, line, content);
    else if (/[^\s,;] +[^\s,;]/.test(content)) spaced.push(line);
    else addEntries(content, line);
    return true;
  }

  scanLines(text, (start, end) => add(text, start, end), addLine);
  // Among words that have a line each, "New York" is one entry. Otherwise spaces are what separates the words.
  if (spaced.length > count) {
    let next = 0;
    const addIfSpaced = (content: string, line: number): boolean => {
      if (line === spaced[next]) addEntries(content, spaced[next++]!);
      return true;
    };
    scanLines(text, () => true, addIfSpaced);
  } else if (spaced.length > 0) {
    const describe = () => `Left out ${plural(spaced.length, 'line')} with a space inside, such as this one.`;
    warnings.add('phrases-skipped', spaced[0]!, describe);
  }
  if (firstSplit)
    warnings.add('several-words', firstSplit, () => 'Read several words from a line, first from this one.');
  // An entry such as "Aardvark's" can never be played, so a few are no news. Many suggest the wrong file.
  if (skipped > count) {
    const describe = () => `Most entries, such as ${quote(firstSkipped.entry)}, are not all letters and were left out.`;
    warnings.add('entries-skipped', firstSkipped.line, describe);
  }
  if (count === 0) return refusal(emptyFile(file, 'words of the letters A to Z'), warnings.list());
  return { ok: true, value: dictionaryOf(packed.finish(), count), warnings: warnings.list(), file };
}
