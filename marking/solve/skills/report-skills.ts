// The skills `board`, `scoring` and `total`. The last two go by the words that the program listed, rightly or not.
import { pointsFor } from '../../../engine/rules.ts';
import { plural } from '../../../engine/wording.ts';
import { groupBy } from '../../names.ts';
import { notSeen, type Showing } from '../../skills/credit/showing.ts';
import { type Count, NO_EVIDENCE, oneThatIs, tally } from '../../skills/credit/tally.ts';
import { type Answer, hasRightTotal } from '../output/answer.ts';
import { withoutU } from '../output/read-rows.ts';
import { type Evidence, foundIn, hasWrongBoard, sumOver } from '../slips/evidence.ts';

function lettersInPlace(each: Evidence): Count {
  if (!each.hasRightBoard && !hasWrongBoard(each)) return NO_EVIDENCE;
  const printed = withoutU(each.rows.letters);
  const letters = withoutU(each.puzzle.moves.tiles.join(''));
  const right = [...letters].filter((letter, index) => printed[index] === letter).length;
  const seen = Math.max(letters.length, printed.length);
  return { right: each.hasRightBoard ? right : Math.min(right, seen - 1), seen };
}

export function boardSkill(cases: readonly Evidence[]): Showing {
  const { seen, wrong, rate, inHowMany } = tally(cases, lettersInPlace);
  if (seen === 0) return notSeen('the program crashed or was stopped before it printed the board');
  if (cases.every(({ rows }) => rows.letters === '')) return { seen, rate, fault: 'does not print the board' };
  return { seen, rate, fault: wrong > 0 ? `gets the board's letters wrong ${inHowMany}` : '' };
}

/** Each length counts the same, however many words have it. */
export function scoringSkill(cases: readonly Evidence[]): Showing {
  const claims = cases.flatMap(({ claims, puzzle }) =>
    claims.filter(({ word }) => word.length >= puzzle.game.minLength),
  );
  const misscored = new Set(cases.flatMap((each) => each.misscored));
  const rates = [...groupBy(claims, ({ word }) => word.length).values()].map(
    (some) => some.filter((claim) => !misscored.has(claim)).length / some.length,
  );
  const seen = foundIn(cases);
  if (claims.every(({ score }) => score === undefined)) {
    return { seen, rate: 0, fault: 'prints no score that the grader can read' };
  }
  const wrong = rates.filter((rate) => rate < 1).length;
  const fault = wrong > 0 ? `gives wrong scores to ${wrong} of ${plural(rates.length, 'length')} of word` : '';
  return { seen, rate: sumOver(rates, (rate) => rate) / rates.length, fault };
}

/** What the total may be, given the words that were printed. A score or a line may be wrong only in print. */
export function sumsOf({ claims, puzzle }: Answer): [asPrinted: number, ...others: number[]] {
  const dueFor = (word: string): number => puzzle.due.get(word)?.score ?? pointsFor(word.length, puzzle.game);
  const once = [...new Map(claims.map((claim) => [claim.word, claim])).values()];
  const asPrinted = ({ word, score }: (typeof claims)[number]): number => score ?? dueFor(word);
  return [sumOver(claims, asPrinted), sumOver(once, asPrinted), sumOver(claims, ({ word }) => dueFor(word))];
}

export function hasWrongTotal(each: Answer): boolean {
  if (!each.isWhole || hasRightTotal(each)) return false;
  return each.total === undefined || !sumsOf(each).includes(each.total.total);
}

export function totalSkill(cases: readonly Evidence[]): Showing {
  const { seen, wrong, rate, inHowMany } = tally(cases, (each) => {
    if (hasWrongTotal(each)) return oneThatIs(false);
    return each.total && each.claims.length > 0 ? oneThatIs(true) : NO_EVIDENCE;
  });
  if (seen === 0) return notSeen('the program printed no total of any words');
  if (cases.every(({ total }) => total === undefined)) return { seen, rate, fault: 'does not print the total' };
  // One right total shows as much as the words that it adds up.
  return { seen: foundIn(cases), rate, fault: wrong > 0 ? `gets the total wrong ${inHowMany}` : '' };
}
