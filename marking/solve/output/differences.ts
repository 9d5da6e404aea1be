// What is wrong with an answer, line by line. A difference about a word says why, and has cells to draw.
import { fillIn } from '../../../engine/report-wording.ts';
import { pointsFor } from '../../../engine/rules.ts';
import { speltOut } from '../../diagnosis/wording/example.ts';
import type { Difference } from '../../output/differences/differences.ts';
import { type Explanation, whyDue, whyNotDue } from '../board/explain-word.ts';
import type { DueWord } from '../board/puzzle.ts';
import { type Answer, hasRightTotal, type WrongClaim } from './answer.ts';
import { differenceAt } from './form-differences.ts';
import { linesOf } from './layout.ts';
import { headOf, newlinesIn } from './read-listing.ts';
import type { Claim } from './read-words.ts';

const MOST_DIFFERENCES = 5;

const wordLine = ({ layout, puzzle }: Answer, word: string): string =>
  fillIn(layout.report.valid, { word, score: pointsFor(word.length, puzzle.game) });

const firstWordLine = ({ puzzle, layout }: Answer): number => newlinesIn(headOf(puzzle, layout)) + 1;

const explained = (difference: Difference, what: string, { clause, cells }: Explanation): Difference => ({
  ...difference,
  why: `The program ${what}, ${clause}.`,
  cells,
});

export function missedLine(answer: Answer, due: DueWord): Difference {
  const difference = differenceAt(firstWordLine(answer) + due.index, wordLine(answer, due.word), undefined);
  return explained(difference, `${answer.isWhole ? 'missed' : 'did not get to'} ${speltOut(due.word)}`, whyDue(due));
}

export function claimedLine({ puzzle }: Answer, { word, flaw, line }: WrongClaim): Difference {
  const difference = differenceAt(line.number, undefined, line.text);
  return explained(difference, `listed ${speltOut(word)}`, whyNotDue(puzzle, word, flaw));
}

export const misscoredLine = (answer: Answer, { asPrinted, line }: Claim): Difference =>
  differenceAt(line.number, wordLine(answer, asPrinted), line.text);

export function totalLine(answer: Answer, sum = answer.puzzle.testCase.result.totals.score): Difference {
  const { puzzle, layout, total } = answer;
  const lines = linesOf(layout.report.total);
  const index = lines.findLastIndex((line) => line.includes('{total}'));
  const number = total?.line.number ?? firstWordLine(answer) + puzzle.due.size + index;
  return differenceAt(number, fillIn(lines[index] ?? '', { total: sum }), total?.line.text);
}

/** The first row that is wrong or missing. */
export function rowLine({ puzzle, layout, rows }: Answer): Difference {
  const before = newlinesIn(layout.report.board.split('{board}')[0] ?? '');
  const right = linesOf(headOf(puzzle, layout)).slice(before, before + puzzle.rows);
  const lettersOf = (row = ''): string => row.replace(/\P{L}/gu, '');
  const wrong = right.findIndex((row, index) => lettersOf(row) !== lettersOf(rows.lines[index]?.text));
  const index = wrong < 0 ? right.length : wrong;
  return differenceAt(before + index + 1, right[index], rows.lines[index]?.text);
}

/** The shortest words are the easiest to check by eye. */
function shortest<Item extends { readonly word: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.word.length - b.word.length).slice(0, MOST_DIFFERENCES);
}

/** The few that matter most: one of each kind in turn, and faults of form last. */
export function gravestDifferences(answer: Answer): Difference[] {
  const kinds = [
    answer.hasRightBoard && !answer.hasLowerCase ? [] : [rowLine(answer)],
    shortest(answer.wrong).map((claim) => claimedLine(answer, claim)),
    shortest(answer.missed).map((due) => missedLine(answer, due)),
    shortest(answer.misscored).map((claim) => misscoredLine(answer, claim)),
  ];
  const inTurn = Array.from({ length: MOST_DIFFERENCES }, (_, index) => kinds.flatMap((kind) => kind[index] ?? []));
  const total = hasRightTotal(answer) ? [] : [totalLine(answer)];
  return [...inTurn.flat(), ...total, ...answer.formFaults].slice(0, MOST_DIFFERENCES);
}
