import { readFileSync } from 'node:fs';
import { defaultDictionaryPath } from '../../client/assets.ts';
import { type Case, caseOf } from '../../marking/cases/case.ts';
import { generateCases } from '../../marking/cases/generate/generate-cases.ts';
import { behaviourWith, type Mistake } from '../../marking/mistakes/mistake.ts';
import { predict, wordsReadBy } from '../../marking/mistakes/model/predict.ts';

export const dictionary = readFileSync(defaultDictionaryPath(), 'utf8');
export const examOf = (seed: number, repeats = false) => generateCases({ seed, repeats, dictionary });
export const skillsExamOf = (seed: number) => generateCases({ seed, skills: true, dictionary });

const asLines = (text: string) => `${text.replaceAll(' ', '\n')}\n`;

/** The rows and the words are each given on one line, with spaces between them. */
export const smallCase = (name: string, rows: string, words: string) =>
  caseOf({ name, board: asLines(rows), words: asLines(words) });

export const sample = smallCase('sample', 'bsPL IhAm rceD nOTf', 'laP Is MADE actor MaShEd toeCaps noN DoT gaME');

export const exited = (text: string) => ({ printed: Buffer.from(text), ending: { kind: 'exited', code: 0 } as const });

/** What the models say that a program with these mistakes prints. */
export function modelled(mistakes: Mistake[], { board, words }: Case) {
  const behaviour = behaviourWith(mistakes);
  const input = { letters: board.replaceAll('\n', ''), columns: 4, words: words.trimEnd().split('\n') };
  const { verdicts, total, printsLowerCase } = predict(behaviour, input);
  const typed = wordsReadBy(behaviour, input.words);
  const lines = verdicts.map(({ word, valid, score }, index) => {
    const shown = printsLowerCase ? typed[index] : word;
    return valid ? `Valid word: ${shown}, score: ${score}.\n` : `Invalid word: ${shown}.\n`;
  });
  const rows = (printsLowerCase ? board : board.toUpperCase()).replace(/\w(?=\w)/g, '$& ');
  return exited(`Boggle board:\n\n${rows}\n${lines.join('')}\nTotal score: ${total}.\n`);
}
