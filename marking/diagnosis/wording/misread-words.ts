// What to say when a program's verdicts are not about the words of the list.
import { upperCase } from '../../../engine/read/lines.ts';
import { plural } from '../../../engine/wording.ts';
import type { Case } from '../../cases/case.ts';
import type { ScoredWord } from '../../mistakes/model/behaviour.ts';
import type { PrintedVerdict } from '../../output/read-line.ts';
import type { Diagnosis, Example } from '../diagnosis.ts';
import type { Output } from '../outputs.ts';
import type { SharedMistake } from '../search/explanations.ts';
import { exampleOf, exampleOn, mainDifference, misplacedLine, speltLine, speltOut } from './example.ts';
import { verdictLine, wordingOf } from './report-lines.ts';
import { contrast, diagnosisOf, unexplained } from './sentences.ts';

/** Either verdict may be missing. */
function verdictsExample(testCase: Case, expected?: ScoredWord, printed?: PrintedVerdict): Example {
  const printedLine = printed ? speltOut(printed.line) : null;
  if (!expected) return exampleOn(testCase, null, printedLine);
  return {
    ...exampleOn(testCase, speltLine(verdictLine(expected, wordingOf(testCase))), printedLine),
    word: speltOut(expected.word),
  };
}

/** The index of the first verdict that is missing or is about the wrong word. */
function firstMisreadIndex({ testCase, verdicts }: Output): number {
  const index = verdicts.findIndex(({ word }, at) => upperCase(word) !== testCase.result.words[at]?.word);
  return index < 0 ? verdicts.length : index;
}

function firstMisreadExample(output: Output): Example {
  const pair = misplacedLine(output, 'verdict');
  if (!pair) return mainDifference(output);
  const example = exampleOf(output.testCase, pair);
  const verdict = pair.expected?.meaning.statement;
  return verdict?.kind === 'verdict' ? { ...example, word: speltOut(verdict.word) } : example;
}

function lastWordExample({ testCase, verdicts }: Output): Example {
  const { words } = testCase.result;
  if (verdicts.length < words.length) return verdictsExample(testCase, words.at(-1));
  const extra = verdicts.at(-1);
  const example = verdictsExample(testCase, undefined, extra);
  return extra?.word ? { ...example, word: speltOut(extra.word) } : example;
}

function instanceOf(example: Example): string {
  const { printed, word } = example;
  return printed === null && word ? `it printed nothing for ${word}` : contrast(example);
}

export function describeMisreading({ id, does }: SharedMistake, output: Output): Diagnosis {
  if (id === 'word-limit') {
    const { testCase, verdicts } = output;
    const { words } = testCase.result;
    const instance = `it printed nothing for the rest of a list of ${plural(words.length, 'word')}`;
    return diagnosisOf({ id, does, instance, example: verdictsExample(testCase, words[verdicts.length]) });
  }
  if (id === 'last-word') {
    const example = lastWordExample(output);
    const isExtra = example.expected === null;
    const instance = isExtra ? `after the last word it printed "${example.printed}"` : instanceOf(example);
    return diagnosisOf({ id, does, instance, example });
  }
  const { testCase } = output;
  const example =
    id === 'first-word' ? verdictsExample(testCase, testCase.result.words[0]) : firstMisreadExample(output);
  return diagnosisOf({ id, does, instance: instanceOf(example), example });
}

/** Says so when the first line out of place is a second verdict on the word before. */
export function describeUnexplainedMisreading(output: Output): Diagnosis {
  const example = firstMisreadExample(output);
  const index = firstMisreadIndex(output);
  const before = output.verdicts[index - 1];
  const outOfPlace = output.verdicts[index];
  if (!output.clear) return unexplained(example, instanceOf(example), 'prints a line that the grader cannot read');
  if (!before || before.word !== outOfPlace?.word) {
    return unexplained(example, instanceOf(example), 'does not give one verdict for each word of the list, in order');
  }

  const word = speltOut(upperCase(before.word));
  const lines = `"${speltOut(before.line)}" and then "${speltOut(outOfPlace.line)}"`;
  return unexplained(
    { ...example, word },
    `it printed two verdicts for ${word}, ${lines}`,
    'gives some words two verdicts',
  );
}
