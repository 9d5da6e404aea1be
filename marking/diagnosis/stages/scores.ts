import { scoreOf } from '../../../engine/index.ts';
import { MIN_LENGTH } from '../../../engine/score.ts';
import { allOf, plural } from '../../../engine/wording.ts';
import type { ScoredWord } from '../../mistakes/model/behaviour.ts';
import type { Diagnosis } from '../diagnosis.ts';
import type { Output } from '../outputs.ts';
import { withShortestWord } from '../wording/example.ts';
import { contrast, diagnosisOf, unexplained } from '../wording/sentences.ts';
import { wordExample } from '../wording/word-example.ts';

/** Words of this length and longer share the last entry of the score table. */
const lastEntry = 8;
const mostLongLengthsListed = 2;

function isMisscored({ word, valid, score }: ScoredWord): boolean {
  if (!valid) return score !== 0;
  // What a short word scores, once it has been let through, belongs to the mistake that let it through.
  return word.length >= MIN_LENGTH && score !== scoreOf(word.length);
}

function printsRunningTotal({ verdicts }: Output): boolean {
  let total = 0;
  for (const { word, valid, score } of verdicts) {
    if (!valid) continue;
    total += scoreOf(word.length);
    if (score !== total) return false;
  }
  return true;
}

/** Such as "5, 7 and 8 or more". */
function describeLengths(lengths: ReadonlySet<number>): string {
  const sorted = [...lengths].sort((a, b) => a - b);
  const long = sorted.filter((length) => length >= lastEntry);
  if (long.length <= mostLongLengthsListed) return allOf(sorted.map(String));
  const short = sorted.filter((length) => length < lastEntry);
  return allOf([...short.map(String), `${long[0]} or more`]);
}

/** The table is at fault when every score is wrong for these lengths, and none is for the others. */
function followsWrongTable({ verdicts }: Output, wrongLengths: ReadonlySet<number>): boolean {
  return verdicts.every((verdict) => {
    if (!verdict.valid) return !isMisscored(verdict);
    if (!isMisscored(verdict)) return !wrongLengths.has(verdict.word.length);
    return !Number.isNaN(verdict.score);
  });
}

export function diagnoseScores(outputs: readonly Output[]): Diagnosis[] {
  const misscored = outputs.flatMap(({ testCase, verdicts }) =>
    verdicts.filter(isMisscored).map((verdict) => ({ ...verdict, testCase })),
  );
  const shortest = withShortestWord(misscored);
  if (!shortest) return [];
  const { testCase, word, line, score } = shortest;
  const { example } = wordExample(testCase, word, line);

  const wrongLengths = new Set(misscored.map((verdict) => verdict.word.length));
  const tableIsWrong = outputs.every((output) => followsWrongTable(output, wrongLengths));
  if (outputs.every(printsRunningTotal)) {
    return [unexplained(example, contrast(example), "prints the total so far in place of a word's score")];
  }
  if (!tableIsWrong) return [unexplained(example, contrast(example), 'gives some words a wrong score, or none')];
  const does = `gives the wrong score to words of ${describeLengths(wrongLengths)} letters`;
  const instance = `it gave ${example.word} ${plural(score, 'point')} instead of ${scoreOf(word.length)}`;
  return [diagnosisOf({ id: 'scoring', does, instance, example })];
}
