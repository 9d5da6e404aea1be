// The skills that show in which words a program lists.
import { plural } from '../../../engine/wording.ts';
import type { Showing } from '../../skills/credit/showing.ts';
import { NO_EVIDENCE, oneThatIs, tally } from '../../skills/credit/tally.ts';
import { hasLettersOf } from '../board/puzzle.ts';
import type { WrongClaim } from '../output/answer.ts';
import { type Evidence, foundIn, missedIn, sumOver, untraceableIn } from '../slips/evidence.ts';

const between = (value: number, none: number, full: number): number =>
  Math.min(1, Math.max(0, (value - none) / (full - none)));

/** Where no case was finished, the words that were never reached count as missed. */
function lackedIn(cases: readonly Evidence[]): (each: Evidence) => number {
  const someFinished = cases.some(({ isWhole, puzzle }) => isWhole && puzzle.due.size > 0);
  return (each) => (someFinished ? missedIn(each) : each.missed).length;
}

/** How many of the lists differ in their words. An empty list does not count. */
function countDifferent(lists: readonly (readonly { readonly word: string }[])[]): number {
  const wordLists = lists.filter((list) => list.length > 0).map((list) => list.map(({ word }) => word));
  return new Set(wordLists.map((words) => words.sort().join())).size;
}

/**
 * How sure it is that the program searches the board, from 0 to 1. One that finds nothing on most boards, or the same
 * words on all, keeps every rule with no skill. One that prints the dictionary, or a fixed list, has mostly words with
 * letters that the board lacks.
 */
export function trustIn(cases: readonly Evidence[]): number {
  const answered = countDifferent(cases.filter(({ found }) => found.length > 0).map(({ claims }) => claims));
  const asked = countDifferent(cases.map(({ found, missed }) => [...found, ...missed]));
  const onBoard = tally(cases, ({ claims, puzzle }) => ({
    right: claims.filter(({ word }) => hasLettersOf(puzzle, word)).length,
    seen: claims.length,
  }));
  return between(answered / Math.max(1, asked), 0.1, 0.5) * between(onBoard.rate, 0.6, 0.9);
}

export function tracingSkill(cases: readonly Evidence[], alsoWrong: (each: Evidence) => number): Showing {
  const lacked = lackedIn(cases);
  const invented = (each: Evidence): number => untraceableIn(each).length + alsoWrong(each);
  const { rate, inHowMany } = tally(cases, (each) => ({
    right: each.found.length,
    seen: each.found.length + lacked(each) + invented(each),
  }));
  const faults = [];
  if (sumOver(cases, lacked) > 0) faults.push('misses words');
  if (sumOver(cases, invented) > 0) faults.push('lists words that cannot be traced');
  // The credit squares a rate to discount luck, and luck finds no words.
  return {
    seen: foundIn(cases),
    rate: Math.sqrt(rate),
    fault: faults.length ? `${faults.join(' or ')} ${inHowMany}` : '',
  };
}

/** A rule that is kept by listing nothing that breaks it. The rate is over the cases that could have shown a breach. */
export function ruleSkill(
  cases: readonly Evidence[],
  breachesIn: (each: Evidence) => readonly WrongClaim[],
  does: string,
  isTried: (each: Evidence) => boolean = ({ found }) => found.length > 0,
): Showing {
  const { wrong, rate } = tally(cases, (each) => {
    if (breachesIn(each).length > 0) return oneThatIs(false);
    return each.isWhole && isTried(each) ? oneThatIs(true) : NO_EVIDENCE;
  });
  return { seen: foundIn(cases), rate, fault: wrong > 0 ? `${does} in ${plural(wrong, 'case')}` : '' };
}

/** A program that takes wrong steps may have reached a word by them. It surely reused a cell only if it had to. */
export function reusesIn(cases: readonly Evidence[]): (each: Evidence) => WrongClaim[] {
  const takesWrongSteps = cases.some((each) => untraceableIn(each).length > 0);
  const timesIn = (text: string, letter: string): number => text.split(letter).length;
  return ({ wrong, puzzle }) => {
    const letters = puzzle.moves.tiles.join('');
    const needsMore = (word: string): boolean => [...word].some((each) => timesIn(word, each) > timesIn(letters, each));
    return wrong.filter(({ flaw, word }) => flaw === 'cell-reused' && (!takesWrongSteps || needsMore(word)));
  };
}

/** Of the words that the list scores, a program that takes no notice of it lists at least this share again. */
const MOST_OF_THE_LIST = 0.8;

/** Under `both`. A program that lists only a few of the list's words has more likely rejected them there. */
export function ignoresTheList(cases: readonly Evidence[]): boolean {
  const whole = cases.filter(({ isWhole }) => isWhole);
  const listedAgain = sumOver(whole, ({ wrong }) => wrong.filter(({ flaw }) => flaw === 'listed').length);
  return listedAgain >= MOST_OF_THE_LIST * sumOver(whole, ({ puzzle }) => puzzle.listed.size);
}
