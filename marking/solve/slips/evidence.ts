import type { Case } from '../../cases/case.ts';
import type { Attempt, Ending } from '../../output/ending.ts';
import { type Answer, answerOn } from '../output/answer.ts';

/** What a program did on one case. Words that a slip accounts for may have been taken out of its lists. */
export interface Evidence extends Answer {
  readonly testCase: { readonly name: string; readonly weight: number };
  readonly ending: Ending;
}

/** Takes one attempt per case. A case with no weight is no evidence. */
export function evidenceOf(
  cases: readonly Case[],
  attempts: readonly Attempt[],
  weights: readonly number[] = [],
): Evidence[] {
  return cases.flatMap((testCase, index) => {
    const { name } = testCase;
    const attempt = attempts[index];
    if (!attempt) throw new Error(`There is no attempt at the case ${name}.`);
    const weight = weights[index] ?? 1;
    return weight > 0 ? { ...answerOn(testCase, attempt), testCase: { name, weight }, ending: attempt.ending } : [];
  });
}

export const cellsIn = ({ puzzle }: Answer): number => puzzle.rows * puzzle.columns;

export const endedNormally = ({ ending }: Evidence): boolean => ending.kind === 'exited';

/** A word that comes after a crash was not missed. */
export const missedIn = ({ isWhole, missed }: Answer): Answer['missed'] => (isWhole ? missed : []);

/** A board that comes after a crash was not printed wrongly. */
export const hasWrongBoard = ({ hasRightBoard, isWhole, claims }: Answer): boolean =>
  !hasRightBoard && (isWhole || claims.length > 0);

export const untraceableIn = ({ wrong }: Answer): Answer['wrong'] =>
  wrong.filter(({ flaw }) => flaw === 'gap' || flaw === 'off-board');

export const sumOver = <Item>(items: readonly Item[], countIn: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + countIn(item), 0);

export const foundIn = (cases: readonly Answer[]): number => sumOver(cases, ({ found }) => found.length);

/** The same evidence, about just some of the words. */
export function aboutWords(each: Evidence, isKept: (word: string) => boolean): Evidence {
  const kept = <Item extends { readonly word: string }>(items: readonly Item[]): Item[] =>
    items.filter(({ word }) => isKept(word));
  const { found, missed, wrong, misscored } = each;
  return { ...each, found: kept(found), missed: kept(missed), wrong: kept(wrong), misscored: kept(misscored) };
}

/** A slip that shows only on some cases. */
export interface Slip {
  /** The cases that it spoils, the smallest board first if they were given so. */
  readonly failed: readonly Evidence[];
  /** The share of the cases of that kind that are right all the same. */
  readonly rate: number;
  /** Such as "boards that are not square". It gives no case away. */
  readonly where: string;
  /** What is left to judge the other skills on. */
  readonly rest: readonly Evidence[];
}
