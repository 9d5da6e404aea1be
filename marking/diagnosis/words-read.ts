import { plural } from '../../engine/wording.ts';
import { upperWords } from '../mistakes/cased.ts';
import { upper } from '../mistakes/habits.ts';
import { habitsOf, type Mistake } from '../mistakes/mistake.ts';
import { wordsRead } from '../mistakes/predict.ts';
import { lastWord, longWord, wordLimit } from '../mistakes/reading-mistakes.ts';
import type { Diagnosis } from './diagnosis.ts';
import { agreed, fewest } from './fewest.ts';
import { type Answer, contrast, exampleOn, finding, firstDifference, spelt, unexplained } from './findings.ts';

/** An answer with the words, as typed, that its verdicts are about. */
export interface Aligned extends Answer {
  readonly words: readonly string[];
}

function lists({ reading }: Answer, words: readonly string[]): boolean {
  if (!reading.clear || reading.verdicts.length !== words.length) return false;
  return upperWords(words).every((word, index) => {
    const printed = reading.verdicts[index]?.word ?? '';
    return printed === word || upper(printed) === word;
  });
}

const readBy = (mistakes: Mistake[], { sheet }: Answer): readonly string[] =>
  wordsRead(habitsOf(mistakes), sheet.puzzle.words);

function firstMisread({ sheet, reading }: Answer): number {
  const found = reading.verdicts.findIndex(({ word }, index) => upper(word) !== sheet.right.verdicts[index]?.word);
  return found < 0 ? reading.verdicts.length : found;
}

/** The first line about a word that is not the one due. */
function misread(answer: Answer): Diagnosis['example'] {
  const { sheet, reading } = answer;
  const due = sheet.right.verdicts;
  const index = firstMisread(answer);
  const [expected, printed] = [due[index], reading.verdicts[index]];
  if (!reading.clear || reading.verdicts.length === 0) return firstDifference(sheet, answer.printed);
  const example = exampleOn(sheet, expected ? spelt(expected.line) : null, printed ? spelt(printed.line) : null);
  return expected ? { ...example, word: spelt(expected.word) } : example;
}

const shownBy = (example: Diagnosis['example']): string =>
  example.expected === null && example.printed !== null
    ? `after the last word it printed "${example.printed}"`
    : example.printed === null && example.word
      ? `it printed nothing for ${example.word}`
      : contrast(example);

/** Says so when the first line out of place is a second verdict on the word before. */
function unexplainedReading(answer: Answer): Diagnosis {
  const example = misread(answer);
  const { verdicts, clear } = answer.reading;
  const index = firstMisread(answer);
  const [first, second] = [verdicts[index - 1], verdicts[index]];
  if (!clear || !first || first.word !== second?.word) return unexplained(example, shownBy(example));
  const word = spelt(upper(first.word));
  const shown = `it printed two verdicts for ${word}, "${spelt(first.line)}" and then "${spelt(second.line)}"`;
  return unexplained({ ...example, word }, shown);
}

/** A forgotten `else`. Where only the last word is valid, it would pass for handling that word twice. */
function rejectsAfterAccepting(answer: Answer): boolean {
  const said = answer.reading.verdicts;
  const words = said.filter(({ valid }) => !valid).map(({ word }) => upper(word));
  return (
    words.join() === upperWords(answer.sheet.puzzle.words).join() &&
    said.every(({ valid, word }, index) => !valid || said[index + 1]?.word === word)
  );
}

function describe(id: Diagnosis['id'], does: string | undefined, { sheet, reading }: Answer): Diagnosis {
  const due = sheet.right.verdicts;
  const lines = (expected: (typeof due)[number] | undefined, printed: typeof expected): Diagnosis['example'] => ({
    ...exampleOn(sheet, expected ? spelt(expected.line) : null, printed ? spelt(printed.line) : null),
    word: spelt((expected ?? printed)?.word ?? '') || undefined,
  });
  if (id === 'word-limit') {
    const shown = `it printed nothing for the rest of a list of ${plural(due.length, 'word')}`;
    return finding(id, does, shown, lines(due[reading.verdicts.length], undefined));
  }
  const skipped = reading.verdicts.length < due.length;
  const example = skipped ? lines(due.at(-1), undefined) : lines(undefined, reading.verdicts.at(-1));
  return finding(id, does, shownBy(example), example);
}

/** Which words the program took from the file. `answers` come smallest first. */
export function diagnoseWordsRead(answers: readonly Answer[]): { diagnoses: Diagnosis[]; aligned: Aligned[] } {
  const wrong = answers.filter((answer) => !lists(answer, answer.sheet.puzzle.words));
  const [smallestWrong] = wrong;
  const asTyped = answers
    .filter((answer) => !wrong.includes(answer))
    .map((answer) => ({ ...answer, words: answer.sheet.puzzle.words }));
  if (!smallestWrong) return { diagnoses: [], aligned: asTyped };

  let [longest, most] = [0, 0];
  for (const { reading } of answers) {
    most = Math.max(most, reading.verdicts.length);
    for (const { word } of reading.verdicts) longest = Math.max(longest, word.length);
  }
  const candidates =
    longest === 0 || answers.every(rejectsAfterAccepting)
      ? []
      : [...lastWord, ...longWord(longest), ...wordLimit(most)];
  const explanations = fewest(candidates, (mistakes) =>
    [...wrong, ...asTyped].every((answer) => lists(answer, readBy(mistakes, answer))),
  );
  const [first = []] = explanations;
  const diagnoses = agreed(explanations).map(({ id, does }) => {
    const others = first.filter((mistake) => mistake.id !== id);
    const answer = wrong.find((answer) => !lists(answer, readBy(others, answer))) ?? smallestWrong;
    return id === 'long-word'
      ? finding(id, does, shownBy(misread(answer)), misread(answer))
      : describe(id, does, answer);
  });
  if (diagnoses.length < Math.max(1, first.length)) {
    diagnoses.push(unexplainedReading(smallestWrong));
  }
  const aligned = first.length > 0 ? answers.map((answer) => ({ ...answer, words: readBy(first, answer) })) : asTyped;
  return { diagnoses, aligned };
}
