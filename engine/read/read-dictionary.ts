import { ByteWriter } from '../byte-writer.ts';
import { isLetters } from '../letters.ts';
import { Problems, type Read, refusal } from '../problem.ts';
import { type Dictionary, dictionaryOf } from '../solve/dictionary.ts';
import { plural, quote } from '../wording.ts';
import { isTitle, scanLines, warnOfTitle, wordsOn } from './lines.ts';
import { emptyFile, plainTextOf, type ReadOptions, type Source } from './source.ts';

/** Gathers a dictionary's words, each followed by a zero byte, and counts the entries that are not words. */
class Entries {
  readonly #packed: ByteWriter;
  wordCount = 0;
  #skippedCount = 0;
  #firstSkipped: { entry: string; line: number } | undefined;
  #firstLineOfSeveral: number | undefined;

  constructor(capacity: number) {
    this.#packed = new ByteWriter(capacity);
  }

  get isEmpty(): boolean {
    return this.wordCount === 0 && this.#skippedCount === 0;
  }

  addWord(text: string, start: number, end: number): void {
    this.#packed.ascii(text, start, end);
    this.#packed.byte(0);
    this.wordCount++;
  }

  addLine(text: string, line: number): void {
    const countBefore = this.wordCount;
    for (const entry of wordsOn(text)) {
      if (isLetters(entry)) {
        this.addWord(entry, 0, entry.length);
      } else {
        this.#skippedCount++;
        this.#firstSkipped ??= { entry, line };
      }
    }
    if (this.wordCount - countBefore > 1) this.#firstLineOfSeveral ??= line;
  }

  addWarningsTo(warnings: Problems): void {
    if (this.#firstLineOfSeveral !== undefined) {
      const message = 'Read several words from a line, first from this one.';
      warnings.add('several-words', this.#firstLineOfSeveral, () => message);
    }
    // An entry such as "Aardvark's" can never be played, so a few are no news. Many suggest the wrong file.
    if (this.#firstSkipped && this.#skippedCount > this.wordCount) {
      const { entry, line } = this.#firstSkipped;
      const message = `Most entries, such as ${quote(entry)}, are not all letters and were left out.`;
      warnings.add('entries-skipped', line, () => message);
    }
  }

  toDictionary(): Dictionary {
    return dictionaryOf(this.#packed.finish(), this.wordCount);
  }
}

const hasSpaceInside = (line: string): boolean => /[^\s,;] +[^\s,;]/.test(line);

/** Adds every line but the titles and those with a space inside. Returns the numbers of the latter, in order. */
function addUnspacedLines(text: string, entries: Entries, warnings: Problems): number[] {
  const spacedLines: number[] = [];
  scanLines(text, {
    onLetters(start, end): boolean {
      entries.addWord(text, start, end);
      return true;
    },
    onOther(lineText, line): boolean {
      const isOnTop = entries.isEmpty && spacedLines.length === 0;
      if (isOnTop && isTitle(lineText)) warnOfTitle(warnings, line, lineText);
      else if (hasSpaceInside(lineText)) spacedLines.push(line);
      else entries.addLine(lineText, line);
      return true;
    },
  });
  return spacedLines;
}

function addSpacedLines(text: string, spacedLines: readonly number[], entries: Entries): void {
  let added = 0;
  scanLines(text, {
    onLetters: () => true,
    onOther(lineText, line): boolean {
      if (line === spacedLines[added]) {
        entries.addLine(lineText, line);
        added++;
      }
      return added < spacedLines.length;
    },
  });
}

export function readDictionary(source: Source, { file = 'dictionary.txt' }: ReadOptions = {}): Read<Dictionary> {
  const text = plainTextOf(source, 'dictionary', file);
  if (!text.ok) return text;
  const warnings = new Problems(file);
  const entries = new Entries(text.value.length + 1);

  // Among words that have a line each, "New York" is one entry. Otherwise spaces are what separates the words.
  const spacedLines = addUnspacedLines(text.value, entries, warnings);
  if (spacedLines.length > entries.wordCount) {
    addSpacedLines(text.value, spacedLines, entries);
  } else if (spacedLines.length > 0) {
    const message = `Left out ${plural(spacedLines.length, 'line')} with a space inside, such as this one.`;
    warnings.add('phrases-skipped', spacedLines[0]!, () => message);
  }
  entries.addWarningsTo(warnings);

  if (entries.wordCount === 0) return refusal(emptyFile(file, 'words of the letters A to Z'), warnings.list());
  return { ok: true, value: entries.toDictionary(), warnings: warnings.list(), file };
}
