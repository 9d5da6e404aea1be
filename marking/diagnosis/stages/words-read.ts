import { upperCase } from '../../../engine/read/lines.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import { upperCaseWords } from '../../mistakes/model/letter-case.ts';
import { wordsReadBy } from '../../mistakes/model/predict.ts';
import {
  firstWordMistakes,
  lastWordMistakes,
  longWordMistakes,
  wordLimitMistakes,
} from '../../mistakes/reading-mistakes.ts';
import type { Diagnosis } from '../diagnosis.ts';
import type { AlignedOutput, Output } from '../outputs.ts';
import { type Explanation, sharedMistakes, simplestExplanations } from '../search/explanations.ts';
import { describeMisreading, describeUnexplainedMisreading } from '../wording/misread-words.ts';

const wordsReadWith = (mistakes: Explanation, { testCase }: Output): readonly string[] =>
  wordsReadBy(behaviourWith(mistakes, testCase.exercise), testCase.input.words);

/** Whether the verdicts are about exactly the words that a program with these mistakes reads. */
function fits(mistakes: Explanation, output: Output): boolean {
  const words = wordsReadWith(mistakes, output);
  if (!output.clear || output.verdicts.length !== words.length) return false;
  return upperCaseWords(words).every((word, index) => {
    const printed = output.verdicts[index]?.word ?? '';
    return printed === word || upperCase(printed) === word;
  });
}

const alignedWith = (mistakes: Explanation, output: Output): AlignedOutput => ({
  ...output,
  wordsRead: wordsReadWith(mistakes, output),
});

/** A forgotten `else`. Where only the last word is valid, it would pass for handling that word twice. */
function rejectsAfterAccepting({ testCase, verdicts }: Output): boolean {
  const rejected = verdicts.filter(({ valid }) => !valid).map(({ word }) => upperCase(word));
  const rejectsEveryWord = rejected.join() === upperCaseWords(testCase.input.words).join();
  return rejectsEveryWord && verdicts.every(({ valid, word }, index) => !valid || verdicts[index + 1]?.word === word);
}

/** The sizes of the program's arrays are taken from the most that it ever printed. */
function candidatesFor(outputs: readonly Output[]): Mistake[] {
  let longestWord = 0;
  let mostWords = 0;
  for (const { verdicts } of outputs) {
    mostWords = Math.max(mostWords, verdicts.length);
    for (const { word } of verdicts) longestWord = Math.max(longestWord, word.length);
  }
  if (longestWord === 0 || outputs.every(rejectsAfterAccepting)) return [];
  return [...firstWordMistakes, ...lastWordMistakes, ...longWordMistakes(longestWord), ...wordLimitMistakes(mostWords)];
}

/**
 * Which words the program took from the file. `outputs` come smallest case first.
 * `aligned` leaves out those whose verdicts are about words that nothing explains.
 */
export function diagnoseWordsRead(outputs: readonly Output[]): { diagnoses: Diagnosis[]; aligned: AlignedOutput[] } {
  const misread = outputs.filter((output) => !fits([], output));
  const readRightly = outputs.filter((output) => !misread.includes(output)).map((output) => alignedWith([], output));
  const [smallestMisread] = misread;
  if (!smallestMisread) return { diagnoses: [], aligned: readRightly };

  // A wrong guess fails soonest on the outputs that it has to explain.
  const misreadFirst = [...misread, ...readRightly];
  const explanations = simplestExplanations(candidatesFor(outputs), (mistakes) =>
    misreadFirst.every((output) => fits(mistakes, output)),
  );
  const [explanation] = explanations;
  if (!explanation) return { diagnoses: [describeUnexplainedMisreading(smallestMisread)], aligned: readRightly };

  const diagnoses = sharedMistakes(explanations).map((shared) => {
    const others = explanation.filter(({ id }) => id !== shared.id);
    const needsIt = misread.find((output) => !fits(others, output));
    return describeMisreading(shared, needsIt ?? smallestMisread);
  });
  if (diagnoses.length < explanation.length) diagnoses.push(describeUnexplainedMisreading(smallestMisread));
  return { diagnoses, aligned: outputs.map((output) => alignedWith(explanation, output)) };
}
