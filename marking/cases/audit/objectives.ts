import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { predict } from '../../mistakes/model/predict.ts';
import { printedText } from '../../output/printed-text.ts';
import type { Case } from '../case.ts';
import { type PreparedCase, prepareCase } from '../prepared-case.ts';
import { itemsTriedBy } from './checklist.ts';
import { modelReport } from './model-report.ts';

/** One thing that an exam should test: a mistake to expose, or the key of a checklist item to try. */
export type Objective = Mistake | string;

export const isMistake = (objective: Objective): objective is Mistake => typeof objective !== 'string';

/** Under `both`, the verdicts on the list are only a part of the report. */
export const checkPartOf = (testCase: Case): Case => testCase.parts?.check ?? testCase;

function goesWrong(behaviour: Behaviour, { input, result }: PreparedCase): boolean {
  const { verdicts, total, printsLowerCase } = predict(behaviour, input);
  if (printsLowerCase || total !== result.totals.score || verdicts.length !== result.words.length) return true;
  return verdicts.some(({ word, valid, score }, index) => {
    const expected = result.words[index];
    return word !== expected?.word || valid !== expected.valid || score !== expected.score;
  });
}

/** Whether a program with this one mistake would lose marks on the case. */
function exposes(testCase: PreparedCase, mistake: Mistake): boolean {
  const behaviour = behaviourWith([mistake], testCase.exercise);
  if (!goesWrong(behaviour, testCase)) return false;
  const { board, valid, invalid, total } = testCase.exercise.course.report;
  const showsEverything =
    board.includes('{board}') && valid.includes('{score}') && invalid.includes('{word}') && total.includes('{total}');
  return showsEverything || modelReport(behaviour, testCase) !== printedText(testCase.report);
}

/** Empty for a case that the models cannot follow. */
export function objectivesMetBy(testCase: Case): Set<Objective> {
  const prepared = prepareCase(checkPartOf(testCase));
  if (!prepared.modelled) return new Set();
  const exposed = mistakesOf(prepared.exercise).knownMistakes.filter((mistake) => exposes(prepared, mistake));
  return new Set([...exposed, ...itemsTriedBy(prepared)]);
}
