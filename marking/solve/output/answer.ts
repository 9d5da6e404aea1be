// One output on one case, with all that is wrong in it. Comparison, skills and diagnosis all start here.
import { pointsFor } from '../../../engine/rules.ts';
import type { Case } from '../../cases/case.ts';
import { longestForm } from '../../output/compare-output.ts';
import type { Difference } from '../../output/differences/differences.ts';
import type { Attempt } from '../../output/ending.ts';
import { printedText } from '../../output/printed-text.ts';
import { type DueWord, type Flaw, flawOf, type Puzzle, puzzleOf } from '../board/puzzle.ts';
import { byteOrderMarkIn, formDifferences } from './form-differences.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Listing, readListing } from './read-listing.ts';
import type { Claim } from './read-words.ts';

export interface WrongClaim extends Claim {
  readonly flaw: Flaw;
}

export interface Answer extends Listing {
  readonly puzzle: Puzzle;
  readonly layout: Layout;
  /** The program got to the end of its words, so those that it lacks were missed. */
  readonly isWhole: boolean;
  /** In any letter case. True where the report has no board. */
  readonly hasRightBoard: boolean;
  /** The board has a lower-case letter, other than the u of Qu. */
  readonly hasLowerCase: boolean;
  readonly found: readonly DueWord[];
  readonly missed: readonly DueWord[];
  readonly wrong: readonly WrongClaim[];
  /** Of the words that are long enough, whether or not they are due. */
  readonly misscored: readonly Claim[];
  /** The first few. */
  readonly formFaults: readonly Difference[];
}

function readAnswer(puzzle: Puzzle, printed: Uint8Array, wasCutShort: boolean): Answer {
  const { testCase, due, game } = puzzle;
  const layout = layoutOf(testCase.exercise.course.report);
  const all = printedText(printed.subarray(0, longestForm(testCase.report)));
  const text = wasCutShort ? all.slice(0, all.lastIndexOf('\n') + 1) : all;
  const listing = readListing(text, puzzle, layout);

  const claimed = new Set<string>();
  const wrong: WrongClaim[] = [];
  for (const claim of listing.claims) {
    if (claimed.has(claim.word)) wrong.push({ ...claim, flaw: 'repeated' });
    else if (!due.has(claim.word)) wrong.push({ ...claim, flaw: flawOf(puzzle, claim.word) });
    claimed.add(claim.word);
  }
  const missed = [...due.values()].filter(({ word }) => !claimed.has(word));
  const hasRightBoard = !layout.hasBoard || listing.rows.letters.toUpperCase() === puzzle.moves.tiles.join('');
  const hasLowerCase = /[a-z]/.test(listing.rows.letters.replaceAll('Qu', 'Q'));
  const isMisscored = ({ word, score }: Claim): boolean =>
    word.length >= game.minLength && score !== (due.get(word)?.score ?? pointsFor(word.length, game));
  const formFaults = formDifferences(text, listing, hasRightBoard && !hasLowerCase, puzzle, layout).filter(
    ({ printed }) => printed !== null || !wasCutShort,
  );
  const hasEnded = listing.total !== undefined || (!layout.hasTotal && missed.length === 0 && due.size > 0);
  return {
    ...listing,
    puzzle,
    layout,
    isWhole: !wasCutShort || hasEnded,
    hasRightBoard,
    hasLowerCase,
    found: [...due.values()].filter(({ word }) => claimed.has(word)),
    missed,
    wrong,
    misscored: layout.hasScores ? listing.claims.filter(isMisscored) : [],
    formFaults: [...byteOrderMarkIn(printed, text), ...formFaults],
  };
}

export const hasRightTotal = ({ layout, total, puzzle }: Answer): boolean =>
  !layout.hasTotal || total?.total === puzzle.testCase.result.totals.score;

export function isRightInSubstance(answer: Answer): boolean {
  const { isWhole, hasRightBoard, missed, wrong, misscored } = answer;
  return isWhole && hasRightBoard && missed.length + wrong.length + misscored.length === 0 && hasRightTotal(answer);
}

interface Remembered {
  readonly printed: Uint8Array;
  readonly wasCutShort: boolean;
  readonly answer: Answer;
}

/** An output is compared, credited and diagnosed in turn, and many students print the same bytes. */
const MOST_REMEMBERED = 4;
const known = new WeakMap<Case, { readonly puzzle: Puzzle; latest: Remembered[] }>();

export function answerOn(testCase: Case, { printed, ending }: Attempt): Answer {
  const ofCase = known.get(testCase) ?? { puzzle: puzzleOf(testCase), latest: [] };
  known.set(testCase, ofCase);
  const wasCutShort = ending.kind !== 'exited' || printed.length > longestForm(testCase.report);
  const same = ofCase.latest.find(
    (each) => each.wasCutShort === wasCutShort && Buffer.compare(each.printed, printed) === 0,
  );
  const used = same ?? { printed, wasCutShort, answer: readAnswer(ofCase.puzzle, printed, wasCutShort) };
  ofCase.latest = [used, ...ofCase.latest.filter((each) => each !== used)].slice(0, MOST_REMEMBERED);
  return used.answer;
}

export const EXITED = { kind: 'exited', code: 0 } as const;

export const rightAttemptAt = ({ report }: Case): Attempt => ({ printed: report, ending: EXITED });
