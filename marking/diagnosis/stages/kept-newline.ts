import type { Diagnosis } from '../diagnosis.ts';
import type { AlignedOutput, Output } from '../outputs.ts';
import { diagnosisOf } from '../wording/sentences.ts';
import { wordExample } from '../wording/word-example.ts';

/** What `fgets` leaves on a word pushes the full stop onto the next line. */
const keptNewline = /(?<=\w)\r?\n(?=\.)/g;

const textOf = ({ printed }: Output): string => new TextDecoder().decode(printed);

export const withoutKeptNewlines = (output: Output): Output => ({
  ...output,
  printed: new TextEncoder().encode(textOf(output).replace(keptNewline, '')),
});

function keepsEveryNewline(output: AlignedOutput): boolean {
  const kept = textOf(output).match(keptNewline) ?? [];
  return kept.length >= output.wordsRead.length;
}

/** A program that rejects every word, and prints each with its newline still on it. The fault has no id. */
export function diagnoseKeptNewline(outputs: readonly AlignedOutput[]): Diagnosis | undefined {
  const acceptsAny = outputs.some(({ verdicts }) => verdicts.some(({ valid }) => valid));
  if (acceptsAny) return undefined;
  for (const output of outputs) {
    const validWord = output.testCase.result.words.find(({ valid }) => valid)?.word;
    const rejection = output.verdicts.find(({ word }) => word.toUpperCase() === validWord);
    if (!rejection || !keepsEveryNewline(output)) continue;
    const { example } = wordExample(output.testCase, rejection.word, rejection.line);
    return diagnosisOf({
      id: 'unexplained',
      does: 'keeps the newline at the end of each word that it reads, and rejects every word',
      instance: `it rejected ${example.word}, which can be traced, and printed a newline between it and the full stop`,
      example,
    });
  }
  return undefined;
}
