import { didYouMean, folded } from '../../../assignment/spelling.ts';
import { GraderError, inputError } from '../../../engine/grader-error.ts';
import { quote } from '../../../engine/wording.ts';
import { cellOf, readSheet, type Spreadsheet, type SpreadsheetRow } from '../../spreadsheet.ts';
import type { Override } from '../marked-run.ts';
import { type Cells, isNote, overridesIn, withdraws } from './override-cells.ts';

export interface OverrideLine {
  /** The file and line, for messages. */
  readonly where: string;
  readonly student: string;
  /** Empty for `none`, which withdraws the student's overrides. */
  readonly overrides: readonly Override[];
  /** Only for `none`: its reason, which may be empty. */
  readonly withdrawal?: string;
  /** What the line holds that looks meant to be read, and was not. */
  readonly warnings?: readonly string[];
}

const FIRST_COLUMNS = ['student', 'mark', 'waive', 'reason'];
/** A file that was written for an earlier release may have notes under these titles, or under titles like them. */
const ADDED_COLUMNS = ['adjust', 'deadline'] as const;
const DECISIONS = ['mark', 'waive', ...ADDED_COLUMNS];

/** Reads overrides.csv, and reports every faulty line at once. */
export function readOverrides(text: string, file: string): OverrideLine[] {
  const sheet = readSheet(text, file, (cells) => cells.length > 1 && cells.map(folded).includes('student'));
  const titles = sheet?.header.map(folded) ?? [];
  const hasColumns = titles.includes('reason') && DECISIONS.some((column) => titles.includes(column));
  if (!sheet || !hasColumns) {
    const cause = 'the first line must name the columns: student,mark,waive,reason. It may add adjust and deadline.';
    throw inputError(file, 1, cause);
  }

  checkTitles(sheet, titles);
  const unread = unreadColumns(sheet, titles);
  const titlesRead = titles.map((title, column) => (unread.some((each) => each.column === column) ? '' : title));

  const lines: OverrideLine[] = [];
  const faults: string[] = [];
  for (const row of sheet.rows) {
    const where = `${file}:${row.line}`;
    const student = cellOf(row, titles.indexOf('student'));
    const addFault = (cause: string): void => void faults.push(`${where}: ${cause}`);

    if (student === '') addFault('the student is missing.');
    if (row.cells.slice(titles.length).some((extra) => extra.trim() !== '')) {
      addFault(`there are more cells than columns. Put quotation marks round text that holds "${sheet.delimiter}".`);
    }
    const warnings = unread.filter(({ firstRow }) => firstRow === row).map(({ why }) => `${where}: ${why}`);
    const cells = cellsOf(row, titlesRead);
    const withdrawal = withdraws(cells) ? cells.reason : undefined;
    lines.push({ where, student, overrides: overridesIn(cells, addFault), withdrawal, warnings });
  }
  if (faults.length > 0) throw new GraderError('bad-input', faults.join('\n'));
  return lines;
}

function cellsOf(row: SpreadsheetRow, titles: readonly string[]): Cells {
  const cell = (title: string): string => cellOf(row, titles.indexOf(title));
  return {
    mark: cell('mark'),
    waive: cell('waive'),
    adjust: cell('adjust'),
    deadline: cell('deadline'),
    reason: cell('reason'),
  };
}

/** Other columns are the instructor's own notes. One that was meant to be read must not pass for those. */
function checkTitles({ file, headerLine }: Spreadsheet, titles: readonly string[]): void {
  const missing = FIRST_COLUMNS.filter((column) => !titles.includes(column));
  for (const [index, title] of titles.entries()) {
    if (FIRST_COLUMNS.includes(title) || DECISIONS.includes(title)) {
      if (titles.indexOf(title) < index) throw inputError(file, headerLine, `two columns are called "${title}".`);
      continue;
    }
    const hint = didYouMean(title, missing);
    if (hint) throw inputError(file, headerLine, `the column "${title}" would not be read.${hint}`);
  }
}

interface UnreadColumn {
  readonly column: number;
  /** The first that has something in the column. */
  readonly firstRow: SpreadsheetRow;
  readonly why: string;
}

/** The columns that are taken for notes, though their titles suggest adjustments or deadlines. */
function unreadColumns({ rows }: Spreadsheet, titles: readonly string[]): UnreadColumn[] {
  return titles.flatMap((title, column) => {
    const meant = ADDED_COLUMNS.find((each) => title.includes(each) || didYouMean(title, [each]));
    const filled = rows.filter((row) => cellOf(row, column) !== '');
    const [firstRow] = filled;
    if (!meant || !firstRow) return [];

    const taken = `the column ${quote(title)} was taken for your own notes, and changes no mark.`;
    if (title !== meant) {
      return titles.includes(meant) ? [] : [{ column, firstRow, why: `${taken} To have it read, call it "${meant}".` }];
    }
    if (!filled.every((row) => isNote[meant](cellsOf(row, titles)))) return [];
    const form = meant === 'adjust' ? 'points, such as -20' : 'times, such as 2027-01-22T17:00:00-05:00';
    return [{ column, firstRow, why: `${taken} To have it read, fill it with ${form}.` }];
  });
}
