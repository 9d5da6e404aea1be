// The two forms of a file of students: a list of names, or a CSV with a header.
import { folded } from '../../assignment/spelling.ts';
import { inputError } from '../../engine/grader-error.ts';
import { quote } from '../../engine/wording.ts';
import { cellOf, columnsWhere, readSheet, type Spreadsheet, type SpreadsheetRow } from '../../marking/spreadsheet.ts';

export interface StudentRow {
  readonly line: number;
  readonly student: string;
  readonly email?: string;
  /** Why it is not clear which part of the line is the name. */
  readonly doubt?: string;
}

/** The first of these that the header has is the column of names. */
const NAME_TITLES = ['student', 'name'];
const EMAIL_TITLE = /^e-?mail( address)?$/;
/** A list that starts with one of these has a header, and its first line is nobody's name. */
const OTHER_TITLE = /^(students|names|(student|user|first|last|full|sur)[ _-]?(name|id|number)s?|id|login|e-?mail)$/;
const NAME_THE_COLUMN = 'Give one name on each line, or a header that calls the column of names "student".';

/** `headerLine` is absent for a plain list. */
export function studentRows(text: string, file: string): { rows: StudentRow[]; headerLine?: number } {
  const sheet = readSheet(text, file, (cells) => cells.some((cell) => NAME_TITLES.includes(folded(cell))));
  if (!sheet) return { rows: plainList(text, file) };
  const rows = sheet.header.length === 1 ? sheet.rows.map(wholeLine) : rowsByColumn(sheet);
  return { rows, headerLine: sheet.headerLine };
}

function plainList(text: string, file: string): StudentRow[] {
  // Read as CSV all the same, since a spreadsheet puts quotation marks round "Lovelace, Ada".
  const sheet = readSheet(text, file, () => true);
  if (!sheet) return [];
  const title = sheet.header.find((cell) => OTHER_TITLE.test(folded(cell)));
  if (title !== undefined) {
    throw inputError(file, sheet.headerLine, `${quote(title.trim())} looks like a column's title. ${NAME_THE_COLUMN}`);
  }
  return [{ line: sheet.headerLine, cells: sheet.header }, ...sheet.rows].map(wholeLine);
}

/** "Lovelace, Ada", as against "ada,1815" or "Ada, ada@example.edu". */
const SURNAME_FIRST = /^[^,@\d]+, [^,@\d]+$/;

function wholeLine({ line, cells }: SpreadsheetRow): StudentRow {
  const student = cells
    .join(',')
    .replace(/[,;\s]+$/, '')
    .trim();
  const hasSeveralCells = cells.slice(1).some((cell) => cell.trim() !== '');
  const hasColumns = /[;\t]/.test(student) || (hasSeveralCells && !SURNAME_FIRST.test(student));
  if (!hasColumns) return { line, student };
  return { line, student, doubt: `${quote(student)} looks like several columns. ${NAME_THE_COLUMN}` };
}

function rowsByColumn({ file, header, headerLine, rows, delimiter }: Spreadsheet): StudentRow[] {
  const titles = header.map(folded);
  function onlyColumn(what: string, fits: (title: string) => boolean): number | undefined {
    const [column, another] = columnsWhere(titles, fits);
    if (another !== undefined) throw inputError(file, headerLine, `there are two columns of ${what}. Keep one.`);
    return column;
  }
  const nameTitle = NAME_TITLES.find((title) => titles.includes(title));
  const names = onlyColumn('names', (title) => title === nameTitle) ?? 0;
  const emails = onlyColumn('email addresses', (title) => EMAIL_TITLE.test(title));

  const tooManyCells = `there are more cells than columns. Put quotation marks round text that holds "${delimiter}".`;
  return rows.map((row) => ({
    line: row.line,
    student: cellOf(row, names),
    email: emails === undefined ? undefined : cellOf(row, emails),
    doubt: row.cells.slice(titles.length).some((extra) => extra.trim() !== '') ? tooManyCells : undefined,
  }));
}
