// Student,         ID, SIS User ID, SIS Login ID,    Section, Exam (8)
// Points Possible, ,   ,            ,                ,        20.00
// "One, Zoë",      11, 0071,        one@example.com, A,       17.50
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, columnsWhere, numberIn, readSheet, type Spreadsheet, type SpreadsheetRow } from '../../spreadsheet.ts';
import type { CanvasExport, FileToImport, GradebookEntry, GradebookOptions, Grades } from './gradebook.ts';

/** The column of ids follows the student's name, which is in one column or two, so it is among the first few. */
const COLUMNS_SEARCHED_FOR_ID = 4;
const ALIAS_TITLE = /^(SIS|Integration) .*ID$/i;
/** What follows an assignment's name in its title. */
const ASSIGNMENT_ID = / \(\d+\)$/;
const TOTAL_TITLE = /(Current|Final|Override) (Score|Points|Grade|Status)$/;
const THOUSANDS_SEPARATOR = /[.,\s](?=\d{3}[.,])/g;
const DECIMAL_COMMA = /,\d\d?$/;

/** Undefined when the text is not a Canvas export. */
export function readCanvasExport(text: string, file: string, options: GradebookOptions): CanvasExport | undefined {
  const sheet = readSheet(text, file, isHeader);
  if (!sheet) return undefined;
  const { titles, idColumn, nameColumns, identityColumns, otherTitles } = columnsOf(sheet);
  const column = assignmentColumn(otherTitles, file, options.assignment);

  // Canvas puts "Points Possible", and sometimes the posting policy, in rows that have no id.
  const isStudent = (row: SpreadsheetRow): boolean => cellOf(row, idColumn) !== '';
  const pointsRow = sheet.rows.find((row) => !isStudent(row) && /\d/.test(cellOf(row, column)));
  const pointsCell = pointsRow ? cellOf(pointsRow, column) : '';
  const points = numberIn(pointsCell.replace(THOUSANDS_SEPARATOR, '')) || options.points;
  if (!points) {
    const cause = `there are no "Points Possible" above 0 for ${titles[column]}, so the marks cannot be scaled.`;
    throw inputError(file, pointsRow?.line, `${cause} Give --points.`);
  }

  const aliasColumns = columnsWhere(titles, (title) => ALIAS_TITLE.test(title));
  const entries = sheet.rows.filter(isStudent).map((row): GradebookEntry => {
    const nameParts = nameColumns.map((each) => cellOf(row, each)).filter((part) => part !== '');
    const aliases = aliasColumns.map((each) => cellOf(row, each));
    // A column of numbers that has blanks may be saved as decimals.
    const id = cellOf(row, idColumn).replace(/[.,]0+$/, '');
    return { row, id, name: nameParts.join(', '), aliases };
  });
  const decimalComma = DECIMAL_COMMA.test(pointsCell);
  return { system: 'canvas', sheet, column, points, decimalComma, entries, identityColumns, pointsRow };
}

/** The titles of the columns that could be filled in. Undefined when the text is not a Canvas export. */
export function canvasAssignments(text: string, file: string): string[] | undefined {
  const sheet = readSheet(text, file, isHeader);
  if (!sheet) return undefined;
  const titles = columnsOf(sheet).otherTitles.filter((title) => title !== '' && !ALIAS_TITLE.test(title));
  // A column that the instructor added has no id. Nor have Canvas's own totals, which cannot be imported.
  return titles.filter((title) => ASSIGNMENT_ID.test(title) || !TOTAL_TITLE.test(title));
}

interface Columns extends Pick<CanvasExport, 'identityColumns'> {
  readonly titles: readonly string[];
  readonly idColumn: number;
  readonly nameColumns: readonly number[];
  /** Blank in the places of the identity columns. */
  readonly otherTitles: readonly string[];
}

function columnsOf({ header }: Spreadsheet): Columns {
  const titles = header.map((title) => title.trim());
  const idColumn = titles.map(folded).indexOf('id');
  const nameColumns = nameColumnsOf(titles, idColumn);
  const identityColumns = identityColumnsOf(titles, nameColumns);
  const isIdentity = (column: number): boolean => identityColumns.some(({ index }) => index === column);
  const otherTitles = titles.map((title, column) => (isIdentity(column) ? '' : title));
  return { titles, idColumn, nameColumns, identityColumns, otherTitles };
}

/** Canvas imports every cell that differs from its own, a blank one too. So only the new grades go back. */
export function canvasImport(
  { sheet, column, identityColumns, pointsRow }: CanvasExport,
  grades: Grades,
): FileToImport {
  const identityOf = (row: SpreadsheetRow): string[] =>
    identityColumns.map(({ index }) => (index === undefined ? '' : cellOf(row, index)));

  const rows = [[...identityColumns.map(({ title }) => title), sheet.header[column]?.trim() ?? '']];
  if (pointsRow) {
    // Canvas knows the row by these words, and would otherwise take it for a student.
    const label = identityColumns.map((_, index) => (index === 0 ? '    Points Possible' : ''));
    rows.push([...label, cellOf(pointsRow, column)]);
  }
  for (const [row, grade] of grades) rows.push([...identityOf(row), grade]);
  // Canvas reads no tabs.
  return { rows, delimiter: sheet.delimiter === ';' ? ';' : ',', notes: [] };
}

/** A Moodle worksheet in German has an "ID" too, but there it starts with a word. */
function isHeader(cells: readonly string[], nextCells: readonly string[]): boolean {
  const idColumn = cells.map(folded).indexOf('id');
  if (idColumn < 0 || /^\s*\p{L}.*\d\s*$/u.test(nextCells[idColumn] ?? '')) return false;
  return nameColumnsOf(cells, idColumn).length > 0;
}

/** One column, or the last name's and the first name's. Under other titles, they are those before the id. */
function nameColumnsOf(titles: readonly string[], idColumn: number): number[] {
  for (const wanted of [['student'], ['lastname', 'firstname']]) {
    const columns = wanted.map((title) => titles.map(folded).indexOf(title));
    if (!columns.includes(-1)) return columns;
  }
  if (idColumn >= COLUMNS_SEARCHED_FOR_ID) return [];
  return columnsWhere(titles.slice(0, idColumn), (title) => title.trim() !== '');
}

/** Canvas finds these by their places, so they go back in its order, wherever the instructor has moved them. */
function identityColumnsOf(titles: readonly string[], nameColumns: readonly number[]): CanvasExport['identityColumns'] {
  function column(title: string): { title: string; index?: number } {
    const index = titles.map(folded).indexOf(folded(title));
    return index < 0 ? { title } : { title, index };
  }
  const has = (title: string): boolean => column(title).index !== undefined;

  const nameTitles = nameColumns.length === 2 ? ['LastName', 'FirstName'] : ['Student'];
  const names = nameTitles.map((title, place) => ({ title, index: nameColumns[place] }));
  // Canvas takes the login by itself, but the other ids only together with it.
  const hasBothIds = has('SIS User ID') && has('SIS Login ID');
  const otherIds = hasBothIds ? ['SIS User ID', 'SIS Login ID', 'Integration ID', 'Root Account'] : ['SIS Login ID'];
  return [...names, ...['ID', ...otherIds.filter(has), 'Section'].map(column)];
}

function assignmentColumn(titles: readonly string[], file: string, assignment: string | undefined): number {
  function refuse(cause: string, choices: readonly string[]): never {
    const list = choices.map((title) => `"${title}"`).join(', ');
    throw inputError(file, undefined, `${cause} It has: ${list || 'none'}.`);
  }

  const assignments = titles.filter((title) => ASSIGNMENT_ID.test(title));
  if (assignment === undefined) refuse('say which column to fill in, with --assignment.', assignments);
  const found = titles.filter((title) => isTitleOf(assignment, title));
  if (found.length === 0) refuse(`no assignment is called "${assignment}".`, assignments);
  if (found.length > 1) refuse(`more than one assignment is called "${assignment}".`, found);
  return titles.findIndex((title) => isTitleOf(assignment, title));
}

/** The instructor may give the name with or without its id. */
function isTitleOf(assignment: string, title: string): boolean {
  const wanted = folded(assignment);
  if (wanted === '') return false;
  return wanted === folded(title) || wanted === folded(title.replace(ASSIGNMENT_ID, ''));
}
