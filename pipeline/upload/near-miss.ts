import { distance } from 'fastest-levenshtein';

const stems = ['board', 'words', 'output', 'dictionary'] as const;
const parts = /^\s*(.*?)(?:[ _-]*copy)?[ _-]*(?:\d+|\(\d+\))?\s*((?:\.(?:txt|text|rtf|docx?|odt|pdf|csv))*)\s*$/;

const sorted = (text: string): string => [...text].sort().join('');

/** The file that a name such as `Board.TXT`, `word.txt`, `words (1).txt` or `words.txt.txt` was meant to be. */
export function meantName(name: string): `${(typeof stems)[number]}.txt` | undefined {
  if (name.length > 40) return undefined;
  const stem = parts.exec(name.toLowerCase())?.[1] ?? '';
  const meant = stems.find((each) => distance(each, stem) <= 1 || sorted(each) === sorted(stem));
  return meant && `${meant}.txt`;
}

/** The file that a lower-case name such as `my_words.txt` or `copy of board.docx` may be, where that file is missing. */
export function hintedName(name: string): 'board.txt' | 'words.txt' | undefined {
  if (!/\.(txt|text|rtf|docx?|odt|pdf|csv)$/.test(name)) return undefined;
  return name.includes('board') ? 'board.txt' : name.includes('word') ? 'words.txt' : undefined;
}
