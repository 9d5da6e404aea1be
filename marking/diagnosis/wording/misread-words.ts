// What to say when a program's verdicts are not about the words of the list.
import { upperCase } from '../../../engine/read/lines.ts';
import { plural } from '../../../engine/wording.ts';
import type { Case } from '../../cases/case.ts';
import type { ScoredWord } from '../../mistakes/model/behaviour.ts';
import type { PrintedVerdict } from '../../output/read-line.ts';
import type { Diagnosis, Example } from '../diagnosis.ts';
import type { Output } from '../outputs.ts';
import type { SharedMistake } from '../search/explanations.ts';
import { exampleOn, firstDifference, speltOut } from './example.ts';
import { verdictLine } from './report-lines.ts';
import { contrast, diagnosisOf, unexplained } from './sentences.ts';

/** Either verdict may be missing. */
function verdictsExample(testCase: Case, expected?: ScoredWord, printed?: PrintedVerdict): Example {
  const printedLine = printed ? speltOut(printed.line) : null;
  if (!expected) return exampleOn(testCase, null, printedLine);
  return { ...exampleOn(testCase, speltOut(verdictLine(expected)), printedLine), word: speltOut(expected.word) };
}

/** The index of the first verdict that is missing or is about the wrong word. */
function firstMisreadIndex({ testCase, verdicts }: Output): number {
  const index = verdicts.findIndex(({ word }, at) => upperCase(word) !== testCase.result.words[at]?.word);
  return index < 0 ? verdicts.length : index;
}

function firstMisreadExample(output: Output): Example {
  const { testCase, verdicts, clear } = output;
  if (!clear || verdicts.length === 0) return firstDifference(output);
  const index = firstMisreadIndex(output);
  return verdictsExample(testCase, testCase.result.words[index], verdicts[index]);
}

function lastWordExample({ testCase, verdicts }: Output): Example {
  const { words } = testCase.result;
  if (verdicts.length < words.length) return verdictsExample(testCase, words.at(-1));
  const extra = verdicts.at(-1);
  const example = verdictsExample(testCase, undefined, extra);
  return extra?.word ? { ...example, word: speltOut(extra.word) } : example;
}

function instanceOf(example: Example): string {
  const { expected, printed, word } = example;
  if (expected === null && printed !== null) return `after the last word it printed "${printed}"`;
  if (printed === null && word) return `it printed nothing for ${word}`;
  return contrast(example);
}

export function describeMisreading({ id, does }: SharedMistake, output: Output): Diagnosis {
  if (id === 'word-limit') {
    const { testCase, verdicts } = output;
    const { words } = testCase.result;
    const instance = `it printed nothing for the rest of a list of ${plural(words.length, 'word')}`;
    return diagnosisOf({ id, does, instance, example: verdictsExample(testCase, words[verdicts.length]) });
  }
  const example = id === 'long-word' ? firstMisreadExample(output) : lastWordExample(output);
  return diagnosisOf({ id, does, instance: instanceOf(example), example });
}

/** Says so when the first line out of place is a second verdict on the word before. */
export function describeUnexplainedMisreading(output: Output): Diagnosis {
  const example = firstMisreadExample(output);
  const index = firstMisreadIndex(output);
  const before = output.verdicts[index - 1];
  const outOfPlace = output.verdicts[index];
  if (!output.clear || !before || before.word !== outOfPlace?.word) return unexplained(example, instanceOf(example));

  const word = speltOut(upperCase(before.word));
  const lines = `"${speltOut(before.line)}" and then "${speltOut(outOfPlace.line)}"`;
  return unexplained({ ...example, word }, `it printed two verdicts for ${word}, ${lines}`);
}
