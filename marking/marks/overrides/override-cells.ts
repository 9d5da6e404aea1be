// One line of overrides.csv, as people type it and spreadsheets save it.
import { rules } from '../../../assignment/rules.ts';
import { folded } from '../../../assignment/spelling.ts';
import { isoTime, offsetOf } from '../../../assignment/times.ts';
import { quote } from '../../../engine/wording.ts';
import { decimalIn } from '../../spreadsheet.ts';
import type { Override } from './override.ts';

export type Cells = Readonly<Record<'mark' | 'waive' | 'adjust' | 'deadline' | 'reason', string>>;

const WAIVERS = [...rules, 'late'] as const;

export const MARK_WITH_ADJUST = 'A mark is final, so nothing can adjust it.';

export function overridesIn(cells: Cells, addFault: (cause: string) => void): Override[] {
  const { mark, waive, adjust, deadline, reason } = cells;
  if (withdraws(cells)) return [];
  const waived = wordsOf(waive);
  if (mark + adjust + deadline === '' && waived.length === 0) {
    addFault('give a mark, or something to waive, or fill in the column "adjust" or "deadline".');
  }
  if (reason === '') addFault('give a reason. The student will see it.');

  const overrides: Override[] = [];
  if (mark !== '') {
    const value = decimalIn(mark.replace(/\s*%$/, ''));
    if (value !== undefined && value <= 100) overrides.push({ mark: value, reason });
    else addFault(`the mark must be a number from 0 to 100, not ${quote(mark)}.`);
  }
  for (const word of waived) {
    const waiver = waiverCalled(word);
    if (waiver) overrides.push({ waive: waiver, reason });
    else addFault(`cannot waive ${quote(word)}, only ${WAIVERS.join(', ')}.`);
  }
  if (adjust !== '') {
    const points = pointsIn(adjust);
    if (points === undefined) addFault(whyNotPoints(adjust));
    else if (mark === '') overrides.push({ adjust: points, reason });
    else if (points !== 0) addFault(`give a mark or an adjustment, not both. ${MARK_WITH_ADJUST}`);
  }
  if (deadline !== '') {
    const time = deadlineIn(deadline);
    if (time) overrides.push({ deadline: time, reason });
    else addFault(whyNotDeadline(deadline));
  }
  return overrides;
}

const wordsOf = (cell: string): string[] => folded(cell).match(/[^\s,;]+/g) ?? [];

const waiverCalled = (word: string): (typeof WAIVERS)[number] | undefined =>
  word === 'lateness' ? 'late' : WAIVERS.find((each) => each === word);

/** The word may stand in either column. */
const isWithdrawal = ({ mark, waive }: Cells): boolean => folded(mark) + wordsOf(waive).join('') === 'none';

export const withdraws = (cells: Cells): boolean => isWithdrawal(cells) && cells.adjust + cells.deadline === '';

/** An apostrophe in front keeps a spreadsheet from taking a cell for a formula or a date. */
const withoutApostrophe = (cell: string): string => folded(cell).replace(/^['‘’] ?/, '');

/** Spreadsheets drop a plus sign, and word processors turn a minus sign into a dash. */
function pointsIn(cell: string): number | undefined {
  const { minus, digits = '' } =
    /^(?:\+|(?<minus>[-−‐–]))? ?(?<digits>.*)$/.exec(withoutApostrophe(cell))?.groups ?? {};
  const size = decimalIn(digits);
  if (size === undefined || size > 100) return undefined;
  return minus && size > 0 ? -size : size;
}

function whyNotPoints(cell: string): string {
  const form = `the adjustment must be a number of points from -100 to +100, such as -20 or +5, not ${quote(cell)}.`;
  return cell.includes('%') ? `${form} A percentage could be of the student's mark, or of 100.` : form;
}

function deadlineIn(cell: string): string | undefined {
  const time = isoTime(withoutApostrophe(cell).toUpperCase().replace('−', '-'));
  return time && offsetOf(time) ? time : undefined;
}

const whyNotDeadline = (cell: string): string =>
  `the deadline must be a time with its offset from UTC, such as 2027-01-22T17:00:00-05:00, not ${quote(cell)}.`;

/**
 * Earlier releases took these two columns for the instructor's own notes. A cell still passes for a note if its line
 * decides something without it, and no reading of the cell could change the mark.
 */
export const isNote: Readonly<Record<'adjust' | 'deadline', (cells: Cells) => boolean>> = {
  adjust: ({ mark, waive, adjust }) => mark + waive !== '' && !/\p{N}/u.test(adjust),
  deadline(cells) {
    const waivesLateness = wordsOf(cells.waive).some((word) => waiverCalled(word) === 'late');
    return !deadlineIn(cells.deadline) && (cells.mark !== '' || waivesLateness || isWithdrawal(cells));
  },
};
