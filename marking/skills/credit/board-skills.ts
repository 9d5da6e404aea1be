// The skills `qu-tile` and `board-shape`. Each asks whether the program does as well there as it does elsewhere.
import { plural } from '../../../engine/wording.ts';
import { groupBy } from '../../names.ts';
import { type CasesByShape, sizeOf } from '../evidence/board-sizes.ts';
import { isMisscored } from '../evidence/qu-words.ts';
import { isRight, isValid, type JudgedCase, type JudgedWord } from '../evidence/verdicts.ts';
import { tallyOf } from './rule-skills.ts';
import { notSeen, type Showing } from './showing.ts';
import { countOf, tally } from './tally.ts';

const isValidWithQu = (verdict: JudgedWord): boolean => verdict.testWord.hasQu && isValid(verdict);

/** `trust` is how far the program's verdicts on other words show that it judges them at all. */
export function quTileSkill(cases: readonly JudgedCase[], isMishandled: boolean, trust: number): Showing {
  const valid = tally(cases, ({ verdicts }) =>
    countOf(verdicts.filter(isValidWithQu), (verdict) => verdict.accepted && !isMisscored(verdict)),
  );
  if (isMishandled) {
    const invalid = tallyOf({ cases }, (verdict) => verdict.testWord.hasQu && !isValid(verdict));
    const rate = valid.rate - (invalid.seen > 0 ? 1 - invalid.rate : 0);
    return { seen: valid.seen, rate, fault: 'does not always take the Qu tile for two letters', trust };
  }
  // Any that it rejects are paid for in `tracing`.
  if (tallyOf({ cases }, isValidWithQu).right === 0) return notSeen('the program accepts no valid word with a Qu tile');
  return { seen: valid.seen, rate: 1, fault: '', trust };
}

export function boardShapeSkill(
  cases: readonly JudgedCase[],
  { others, failed }: CasesByShape,
  trust: number,
): Showing {
  if (failed.length > 0) {
    const fault = `works on some sizes of board only, and fails ${failed.length} of ${plural(others.length, 'case')} of other sizes`;
    return { seen: others.length, rate: 1 - failed.length / others.length, fault, trust };
  }
  const working = cases.filter(({ verdicts }) => verdicts.some((verdict) => isValid(verdict) && isRight(verdict)));
  const bySize = groupBy(working, (each) => JSON.stringify(sizeOf(each)));
  const onOtherSizes = working.length - Math.max(0, ...[...bySize.values()].map(({ length }) => length));
  if (onOtherSizes === 0) return notSeen('the program does not accept valid words on boards of different sizes');
  return { seen: onOtherSizes, rate: 1, fault: '', trust };
}
