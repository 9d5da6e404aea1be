import { isOffensive } from './offensive.ts';

export function pick<T>(items: readonly T[], random: () => number): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** The English words that may appear in an exam, in upper case. */
export interface Lexicon {
  has(word: string): boolean;
  /** Undefined when the draw fails. */
  draw(length: number, random: () => number): string | undefined;
}

/** `text` has a word a line. */
export function lexiconOf(text: string): Lexicon {
  const words = new Set(text.toUpperCase().match(/^[A-Z]+$/gm));
  const byLength: string[][] = [];
  for (const word of words) {
    const alike = byLength[word.length] ?? [];
    alike.push(word);
    byLength[word.length] = alike;
  }
  return {
    has: (word) => words.has(word) && !isOffensive(word),
    draw: (length, random) => pick(byLength[length] ?? [], random),
  };
}
