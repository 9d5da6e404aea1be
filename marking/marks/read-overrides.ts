import { rules } from '../../assignment/rules.ts';
import { didYouMean, folded } from '../../assignment/spelling.ts';
import { GraderError, inputError } from '../../engine/grader-error.ts';
import { cellOf, decimalIn, readSheet, type Spreadsheet } from '../spreadsheet.ts';
import type { Override } from './marked-run.ts';

export interface OverrideLine {
  /** The file and line, for messages. */
  readonly where: string;
  readonly student: string;
  /** Empty for `none`, which withdraws the student's overrides. */
  readonly overrides: readonly Override[];
}

const COLUMNS = ['student', 'mark', 'waive', 'reason'];
const WAIVERS = [...rules, 'late'] as const;

/** Reads overrides.csv, and reports every faulty line at once. */
export function readOverrides(text: string, file: string): OverrideLine[] {
  const sheet = readSheet(text, file, (cells) => cells.length > 1 && cells.map(folded).includes('student'));
  const titles = sheet?.header.map(folded) ?? [];
  const hasColumns = titles.includes('reason') && (titles.includes('mark') || titles.includes('waive'));
  if (!sheet || !hasColumns) {
    throw inputError(file, 1, 'the first line must name the columns: student,mark,waive,reason');
  }

  checkTitles(sheet, titles);

  const lines: OverrideLine[] = [];
  const faults: string[] = [];
  for (const row of sheet.rows) {
    const where = `${file}:${row.line}`;
    const cell = (title: string): string => cellOf(row, titles.indexOf(title));
    const addFault = (cause: string): void => void faults.push(`${where}: ${cause}`);

    if (cell('student') === '') addFault('the student is missing.');
    if (row.cells.slice(titles.length).some((extra) => extra.trim() !== '')) {
      addFault(`there are more cells than columns. Put quotation marks round text that holds "${sheet.delimiter}".`);
    }
    const overrides = overridesIn({ mark: cell('mark'), waive: cell('waive'), reason: cell('reason') }, addFault);
    lines.push({ where, student: cell('student'), overrides });
  }
  if (faults.length > 0) throw new GraderError('bad-input', faults.join('\n'));
  return lines;
}

/** Other columns are the instructor's own notes. One that was meant to be read must not pass for those. */
function checkTitles({ file, headerLine }: Spreadsheet, titles: readonly string[]): void {
  const missing = COLUMNS.filter((column) => !titles.includes(column));
  for (const [index, title] of titles.entries()) {
    if (COLUMNS.includes(title)) {
      if (titles.indexOf(title) < index) throw inputError(file, headerLine, `two columns are called "${title}".`);
      continue;
    }
    const hint = didYouMean(title, missing);
    if (hint) throw inputError(file, headerLine, `the column "${title}" would not be read.${hint}`);
  }
}

type Cells = Readonly<Record<'mark' | 'waive' | 'reason', string>>;

function overridesIn({ mark, waive, reason }: Cells, addFault: (cause: string) => void): Override[] {
  const waived = folded(waive).match(/[^\s,;]+/g) ?? [];
  // The word may stand in either column.
  const isWithdrawal = folded(mark) + waived.join('') === 'none';
  if (isWithdrawal) return [];
  if (mark === '' && waived.length === 0) addFault('give a mark, or something to waive.');
  if (reason === '') addFault('give a reason. The student will see it.');

  const overrides: Override[] = [];
  if (mark !== '') {
    const value = decimalIn(mark.replace(/\s*%$/, ''));
    if (value !== undefined && value <= 100) overrides.push({ mark: value, reason });
    else addFault(`the mark must be a number from 0 to 100, not "${mark}".`);
  }
  for (const word of waived) {
    const waiver = word === 'lateness' ? 'late' : WAIVERS.find((each) => each === word);
    if (waiver) overrides.push({ waive: waiver, reason });
    else addFault(`cannot waive "${word}", only ${WAIVERS.join(', ')}.`);
  }
  return overrides;
}
