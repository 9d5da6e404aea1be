import { MAX_WORDS } from '../limits.ts';
import { formatProblem, Problems, type Read, refusal } from '../problem.ts';
import { plural } from '../wording.ts';
import { packWords } from './pack-words.ts';
import { emptyFile, plainTextOf, type ReadOptions, type Source } from './source.ts';
import { lineAt, unpackText, type WordList } from './word-list.ts';

export function readWords(source: Source, { file = 'words.txt' }: ReadOptions = {}): Read<WordList> {
  const text = plainTextOf(source, 'words', file);
  if (!text.ok) return text;
  const warnings = new Problems(file);
  const words = packWords(text.value, warnings);
  if (words.count === 0) return refusal(emptyFile(file, 'words'), warnings.list());
  if (words.count > MAX_WORDS) {
    const message = `There are too many words: the limit is ${plural(MAX_WORDS, 'word')}.`;
    return refusal({ file, line: lineAt(words, MAX_WORDS), code: 'too-many-words', message });
  }
  return { ok: true, value: words, warnings: warnings.list(), file };
}

/** The words in the exam's plain form, letter case kept. Throws for a file that `readWords` refuses. */
export function cleanWordsText(source: Source): string {
  const words = readWords(source);
  if (!words.ok) throw new Error(formatProblem(words.errors[0]!));
  return unpackText(words.value.text);
}
