// A stored result does not name its rules, and its reader may not read the assignment. The verdicts show them.
import type { Board } from '../../../../engine/board.ts';
import type { Touching } from '../../../../engine/trace/graph.ts';
import type { Verdict } from '../../../../engine/verdict.ts';
import type { JudgedList } from '../listed-submission.ts';
import { isClipped } from '../listed-word.ts';
import { endsOf, firstReuse, lettersSpelt, touches } from './ways.ts';

/** The run's own rules lie between these two. */
export interface KnownRules {
  /** A step that this allows is surely allowed. */
  readonly strictest: Touching;
  /** A step that this forbids is surely forbidden. */
  readonly loosest: Touching;
  /** Undefined where no verdict shows it. */
  readonly reuseCells?: boolean;
}

const OF_THE_EXAM: Touching = { diagonals: true, wrap: false };
export const knownExamRules: KnownRules = { strictest: OF_THE_EXAM, loosest: OF_THE_EXAM, reuseCells: false };

const EVERY_TOUCHING = [true, false].flatMap((diagonals) =>
  [true, false].map((wrap): Touching => ({ diagonals, wrap })),
);

/** In cells times letters. Less evidence only leaves the rules less well known. */
const MOST_WORK = 500_000;

/** `lists` were all graded by the same rules. */
export function rulesShownBy(lists: Iterable<JudgedList>): KnownRules {
  let possible = EVERY_TOUCHING;
  let reuseCells: boolean | undefined;
  let work = 0;
  for (const { board, verdict } of eachVerdict(lists)) {
    if (verdict.valid && firstReuse(verdict.cells) >= 0) reuseCells = true;
    if (!verdict.valid && verdict.reason === 'cell-reused') reuseCells = false;
    if (possible.length > 1) possible = possible.filter((touching) => fits(board, verdict, touching));
    work += board.length * (board[0]?.length ?? 0) * verdict.word.length;
    if (work > MOST_WORK) break;
  }
  // Verdicts that fit no rules of this release show nothing.
  if (possible.length === 0) possible = EVERY_TOUCHING;
  return {
    strictest: { diagonals: possible.every((each) => each.diagonals), wrap: possible.every((each) => each.wrap) },
    loosest: { diagonals: possible.some((each) => each.diagonals), wrap: possible.some((each) => each.wrap) },
    reuseCells,
  };
}

function* eachVerdict(lists: Iterable<JudgedList>): Generator<{ board: Board; verdict: Verdict }> {
  for (const { board, verdicts } of lists) for (const verdict of verdicts) yield { board, verdict };
}

/** Whether the verdict could have been given with these cells touching. */
function fits(board: Board, verdict: Verdict, touching: Touching): boolean {
  if (verdict.valid) {
    const { cells } = verdict;
    return cells.slice(1).every((to, index) => touches(board, cells[index] ?? to, to, touching));
  }
  const { word, reason } = verdict;
  const wasNotTraced = reason === 'not-letters' || reason === 'too-short' || reason === 'letter-not-on-board';
  if (wasNotTraced || isClipped(word)) return true;
  const canBeSpelt = lettersSpelt(endsOf(board, word, touching)) === word.length;
  return canBeSpelt === (reason !== 'not-adjacent');
}
