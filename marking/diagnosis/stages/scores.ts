import type { Game } from '../../../assignment/course.ts';
import { pointsFor } from '../../../engine/rules.ts';
import { allOf, plural } from '../../../engine/wording.ts';
import { quAsOneTile, type ScoredWord } from '../../mistakes/model/behaviour.ts';
import { lastEntryOf } from '../../mistakes/score-mistakes.ts';
import type { Diagnosis } from '../diagnosis.ts';
import type { Output } from '../outputs.ts';
import { withShortestWord } from '../wording/example.ts';
import { contrast, diagnosisOf, unexplained } from '../wording/sentences.ts';
import { wordExample } from '../wording/word-example.ts';

const mostLongLengthsListed = 2;

function isMisscored({ word, valid, score }: ScoredWord, game: Game): boolean {
  if (!valid) return score !== 0;
  // What a short word scores, once it has been let through, belongs to the mistake that let it through.
  return word.length >= game.minLength && score !== pointsFor(word.length, game);
}

function printsRunningTotal({ verdicts }: Output, game: Game): boolean {
  let total = 0;
  for (const { word, valid, score } of verdicts) {
    if (!valid) continue;
    total += pointsFor(word.length, game);
    if (score !== total) return false;
  }
  return true;
}

/** Such as "5, 7 and 8 or more". */
function describeLengths(lengths: ReadonlySet<number>, game: Game): string {
  const lastEntry = lastEntryOf({ game });
  const sorted = [...lengths].sort((a, b) => a - b);
  const long = sorted.filter((length) => length >= lastEntry);
  if (long.length <= mostLongLengthsListed) return allOf(sorted.map(String));
  const short = sorted.filter((length) => length < lastEntry);
  return allOf([...short.map(String), `${long[0]} or more`]);
}

/** The table is at fault when every score is wrong for these lengths, and none is for the others. */
function followsWrongTable({ verdicts }: Output, wrongLengths: ReadonlySet<number>, game: Game): boolean {
  return verdicts.every((verdict) => {
    if (!verdict.valid) return !isMisscored(verdict, game);
    if (!isMisscored(verdict, game)) return !wrongLengths.has(verdict.word.length);
    return !Number.isNaN(verdict.score);
  });
}

export function diagnoseScores(outputs: readonly Output[]): Diagnosis[] {
  const misscored = outputs.flatMap(({ testCase, verdicts }) =>
    verdicts
      .filter((verdict) => isMisscored(verdict, testCase.exercise.course.game))
      .map((verdict) => ({ ...verdict, testCase })),
  );
  const shortest = withShortestWord(misscored);
  if (!shortest) return [];
  const { testCase, word, line, score } = shortest;
  const { game } = testCase.exercise.course;
  const { example } = wordExample(testCase, word, line);
  const instance = `it gave ${example.word} ${plural(score, 'point')} instead of ${pointsFor(word.length, game)}`;
  const countsQuAsOne = (verdict: ScoredWord): boolean =>
    !verdict.valid ||
    verdict.score === pointsFor(quAsOneTile(verdict.word).length, game) ||
    verdict.word.length < game.minLength;
  if (game.qIsQu && outputs.every(({ verdicts }) => verdicts.every(countsQuAsOne)) && shortest.valid) {
    return [diagnosisOf({ id: 'qu-tile', does: 'counts the Qu tile as one letter', instance, example })];
  }

  const wrongLengths = new Set(misscored.map((verdict) => verdict.word.length));
  const tableIsWrong = outputs.every((output) => followsWrongTable(output, wrongLengths, game));
  if (outputs.every((output) => printsRunningTotal(output, game))) {
    return [unexplained(example, contrast(example), "prints the total so far in place of a word's score")];
  }
  if (!tableIsWrong) return [unexplained(example, contrast(example), 'gives some words a wrong score, or none')];
  const lengths = describeLengths(wrongLengths, game);
  const does = `gives the wrong score to words of ${lengths} ${lengths === '1' ? 'letter' : 'letters'}`;
  return [diagnosisOf({ id: 'scoring', does, instance, example })];
}
