import { plural } from '../../../engine/wording.ts';

export interface Count {
  readonly right: number;
  readonly seen: number;
}

export interface Tally extends Count {
  readonly wrong: number;
  /** Such as "in 3 of 24 cases": where any were wrong, among the cases that gave evidence. */
  readonly inHowMany: string;
  /** The share that is right, with each case's evidence scaled by its weight. */
  readonly rate: number;
}

export const countOf = <Item>(items: readonly Item[], isRight: (item: Item) => boolean): Count => ({
  right: items.filter(isRight).length,
  seen: items.length,
});

export const NO_EVIDENCE: Count = { right: 0, seen: 0 };

export const oneThatIs = (isRight: boolean): Count => ({ right: isRight ? 1 : 0, seen: 1 });

/** A case counts for no more words than this, so that one long list cannot decide a rate. */
const MOST_FROM_ONE_CASE = 10;

interface Weighted {
  readonly testCase: { readonly weight: number };
}

export function tally<Case extends Weighted>(cases: readonly Case[], countIn: (each: Case) => Count): Tally {
  let right = 0;
  let seen = 0;
  let casesSeen = 0;
  let casesWrong = 0;
  let weightRight = 0;
  let weightSeen = 0;
  for (const each of cases) {
    const count = countIn(each);
    if (count.seen === 0) continue;
    casesSeen++;
    if (count.right < count.seen) casesWrong++;
    right += count.right;
    seen += count.seen;
    const weight = each.testCase.weight * Math.min(count.seen, MOST_FROM_ONE_CASE);
    weightRight += (weight * count.right) / count.seen;
    weightSeen += weight;
  }
  const inHowMany = `in ${casesWrong} of ${plural(casesSeen, 'case')}`;
  return { right, seen, wrong: seen - right, inHowMany, rate: seen === 0 ? 0 : weightRight / weightSeen };
}
