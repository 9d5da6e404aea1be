import type { SkillId } from '../../../assignment/skills.ts';
import { plural } from '../../../engine/wording.ts';
import { notSeen, type Showing } from '../../skills/credit/showing.ts';
import type { Flaw, Puzzle } from '../board/puzzle.ts';
import { type Evidence, endedNormally, foundIn, type Slip } from '../slips/evidence.ts';
import { LOSES_A_WORD, type Slips } from '../slips/separate-slips.ts';
import { boardSkill, scoringSkill, totalSkill } from './report-skills.ts';
import { ignoresTheList, reusesIn, ruleSkill, tracingSkill, trustIn } from './search-skills.ts';
import type { Trap } from './traps.ts';

export type Showings = { readonly [Id in SkillId]?: Showing };

export type Traps = Readonly<Record<Trap, ReadonlySet<Puzzle>>>;

/** `assessed` are the skills that count. A fault against one that does not is charged to `tracing`. */
export function showingsOf(slips: Slips, traps: Traps, assessed: readonly SkillId[]): Showings {
  const { rest, slow, qu, shape, lowerCase, shortest, lostWord } = slips;
  const seen = foundIn(rest);
  const claimsWith =
    (...flaws: Flaw[]) =>
    ({ wrong }: Evidence): Evidence['wrong'] =>
      wrong.filter(({ flaw }) => flaws.includes(flaw));
  const sets = (trap: Trap) => (each: Evidence) => traps[trap].has(each.puzzle);
  const ofSlip = (slip: Slip | undefined): Showing => ({
    seen,
    rate: slip?.rate ?? 1,
    fault: slip ? `goes wrong on ${slip.where}` : '',
  });
  const reuses = reusesIn(rest);
  const listsAgain = ignoresTheList(rest);
  const listedAgain = listsAgain ? claimsWith('repeated', 'listed') : claimsWith('repeated');
  /** Wrong words that no skill of their own is charged for. */
  function uncharged(each: Evidence): number {
    const listed = listsAgain ? [] : claimsWith('listed')(each);
    const reused = assessed.includes('no-reuse') ? [] : reuses(each);
    const tooShort = assessed.includes('length') ? [] : claimsWith('too-short')(each);
    return listed.length + reused.length + tooShort.length;
  }

  const onlyWords = ruleSkill(rest, claimsWith('not-in-dictionary'), 'lists words that are not in the dictionary');
  const ofWords: Showings = {
    tracing: tracingSkill(rest, uncharged),
    'no-reuse': ruleSkill(rest, reuses, 'lists words that use a cell twice', sets('cell-reused')),
    length: shortest
      ? { seen, rate: 0, fault: `misses every word of fewer than ${shortest.length} letters` }
      : ruleSkill(rest, claimsWith('too-short'), 'lists words that are too short', sets('too-short')),
    dictionary: lostWord && !onlyWords.fault ? { seen, rate: lostWord.rate, fault: LOSES_A_WORD } : onlyWords,
    once: ruleSkill(rest, listedAgain, 'lists a word that it has already counted'),
    scoring: scoringSkill(rest),
    total: totalSkill(rest),
    'qu-tile': ofSlip(qu),
    'board-shape': ofSlip(shape),
    // All or nothing, so that a board near the limit cannot move the mark.
    efficiency: { seen, rate: 0, fault: slow.length > 0 ? `runs out of time in ${plural(slow.length, 'case')}` : '' },
  };
  const trust = trustIn(rest);
  const noWords = notSeen(
    slow.length > 0 ? 'the program runs out of time before it lists a word' : 'the program finds no word',
  );
  const believed = Object.entries(ofWords).map(([id, showing]) => [id, seen === 0 ? noWords : { ...showing, trust }]);
  const showings: Partial<Record<SkillId, Showing>> = Object.fromEntries(believed);
  const board = boardSkill(rest);
  showings.board = lowerCase ? { ...ofSlip(lowerCase), rate: lowerCase.rate * board.rate } : board;

  // With no word to find, all that a program can show is that it lists none.
  const hasNoWords = rest.every(({ puzzle }) => puzzle.due.size === 0);
  if (hasNoWords && assessed.every((id) => id === 'board' || id === 'tracing')) {
    const listsNone = rest.every((each) => each.claims.length === 0 && endedNormally(each));
    showings.tracing = { seen: 1, rate: 0, fault: listsNone ? '' : 'goes wrong on boards with no words' };
  }
  return showings;
}
