import { knownMistakes } from '../../mistakes/known-mistakes.ts';
import { habitsOf, type Mistake } from '../../mistakes/mistake.ts';
import { predict } from '../../mistakes/predict.ts';
import { type Sheet, sheetOf } from '../../mistakes/sheet.ts';
import type { Case } from '../case.ts';
import { covered } from './coverage.ts';

/** A mistake that a case exposes, or an item of the checklist that it tries. */
export type Point = Mistake | string;

/** Whether a program with this one mistake would lose marks on the case. */
function exposes({ puzzle, right }: Sheet, mistake: Mistake): boolean {
  const { verdicts, total, lowerCase } = predict(habitsOf([mistake]), puzzle);
  if (lowerCase || total !== right.total || verdicts.length !== right.verdicts.length) return true;
  return verdicts.some(({ word, valid, score }, index) => {
    const due = right.verdicts[index];
    return word !== due?.word || valid !== due.valid || score !== due.score;
  });
}

/** All that a case tests; empty for a case that the models cannot follow. */
export function testedBy(testCase: Case): Set<Point> {
  const sheet = sheetOf(testCase);
  if (!sheet.modelled) return new Set();
  return new Set([...knownMistakes.filter((mistake) => exposes(sheet, mistake)), ...covered(sheet)]);
}
