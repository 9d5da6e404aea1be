import type { Behaviour, ScoredWord } from './behaviour.ts';
import { upperCaseWords } from './letter-case.ts';
import { acceptedBy, type ProgramInput } from './model-program.ts';

/** The words that a program with this behaviour takes from the file. */
export function wordsReadBy(behaviour: Behaviour, words: readonly string[]): readonly string[] {
  const { skipsFirstWord, splitWord, atEndOfFile, mostWords } = behaviour;
  let read = words;
  if (splitWord) read = read.flatMap(splitWord);
  if (atEndOfFile) read = atEndOfFile(read);
  if (skipsFirstWord) read = read.slice(1);
  if (read.length > mostWords) read = read.slice(0, mostWords);
  // The same list again keeps what has been remembered about it.
  const unchanged = read.length === words.length && read.every((word, index) => word === words[index]);
  return unchanged ? words : read;
}

export interface Prediction {
  readonly verdicts: ScoredWord[];
  readonly total: number;
  readonly printsLowerCase: boolean;
}

/** What a program with this behaviour would say. */
export function predict(behaviour: Behaviour, input: ProgramInput): Prediction {
  const words = wordsReadBy(behaviour, input.words);
  const accepted = acceptedBy(behaviour, { ...input, words });
  const verdicts = upperCaseWords(words).map((word, index) => {
    const valid = accepted[index] ?? false;
    return { word, valid, score: valid ? behaviour.score(behaviour.lengthOf?.(word) ?? word.length) : 0 };
  });
  return {
    verdicts,
    total: behaviour.total(verdicts),
    printsLowerCase: behaviour.printsLowerCase?.(input.letters, words) ?? false,
  };
}
