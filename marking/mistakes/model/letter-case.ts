// Thousands of models read the same board and words, so each is put into a letter case only once.
import { upperCase } from '../../../engine/read/lines.ts';

/** What a program does to the letter case of a word or of the board. */
export type Casing = (text: string) => string;

export const hasLowerCase = (text: string): boolean => /[a-z]/.test(text);

/** Does the work once for each pair of arguments, for as long as the first is in use. */
function remembered<Typed extends object, Value>(
  work: (typed: Typed, casing: Casing) => Value,
): (typed: Typed, casing: Casing) => Value {
  const known = new WeakMap<Typed, Map<Casing, Value>>();
  return (typed, casing) => {
    let byCasing = known.get(typed);
    if (!byCasing) {
      byCasing = new Map();
      known.set(typed, byCasing);
    }
    let value = byCasing.get(casing);
    if (value === undefined) {
      value = work(typed, casing);
      byCasing.set(casing, value);
    }
    return value;
  };
}

/** The board's letters as a program compares them. */
export const comparedBoard = remembered((input: { readonly letters: string }, casing): string => casing(input.letters));

export interface ComparedWords {
  readonly words: readonly string[];
  /** For each word, the index at which it first occurs. */
  readonly firstIndexes: readonly number[];
}

/** The words as a program compares them. */
export const comparedWords = remembered((typed: readonly string[], casing): ComparedWords => {
  const words = typed.map((word) => casing(word));
  const firstIndexOf = new Map<string, number>();
  for (const [index, word] of words.entries()) {
    if (!firstIndexOf.has(word)) firstIndexOf.set(word, index);
  }
  return { words, firstIndexes: words.map((word) => firstIndexOf.get(word) ?? 0) };
});

export const upperCaseWords = (typed: readonly string[]): readonly string[] => comparedWords(typed, upperCase).words;
