import { knownMistakes } from '../../mistakes/known-mistakes.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import { predict } from '../../mistakes/model/predict.ts';
import type { Case } from '../case.ts';
import { type PreparedCase, prepareCase } from '../prepared-case.ts';
import { itemsTriedBy } from './checklist.ts';

/** One thing that an exam should test: a mistake to expose, or the key of a checklist item to try. */
export type Objective = Mistake | string;

export const isMistake = (objective: Objective): objective is Mistake => typeof objective !== 'string';

/** Whether a program with this one mistake would lose marks on the case. */
function exposes({ input, result }: PreparedCase, mistake: Mistake): boolean {
  const { verdicts, total, printsLowerCase } = predict(behaviourWith([mistake]), input);
  if (printsLowerCase || total !== result.totals.score || verdicts.length !== result.words.length) return true;
  return verdicts.some(({ word, valid, score }, index) => {
    const expected = result.words[index];
    return word !== expected?.word || valid !== expected.valid || score !== expected.score;
  });
}

/** Empty for a case that the models cannot follow. */
export function objectivesMetBy(testCase: Case): Set<Objective> {
  const prepared = prepareCase(testCase);
  if (!prepared.modelled) return new Set();
  const exposed = knownMistakes.filter((mistake) => exposes(prepared, mistake));
  return new Set([...exposed, ...itemsTriedBy(prepared)]);
}
