// Student,         ID, SIS User ID, SIS Login ID,    Section, Exam (8)
// Points Possible, ,   ,            ,                ,        20.00
// "One, Zoë",      11, 0071,        one@example.com, A,       17.50
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, numberIn, readSheet, type SpreadsheetRow } from '../../spreadsheet.ts';
import type { Gradebook, GradebookEntry, GradebookOptions } from './gradebook.ts';

/** The column of ids follows the student's name, which is in one column or two, so it is among the first few. */
const COLUMNS_SEARCHED_FOR_ID = 4;
const ALIAS_TITLE = /^(SIS|Integration) .*ID$/i;
/** What follows an assignment's name in its title. */
const ASSIGNMENT_ID = / \(\d+\)$/;
const THOUSANDS_SEPARATOR = /[.,\s](?=\d{3}[.,])/g;
const DECIMAL_COMMA = /,\d\d?$/;

/** Undefined when the text is not a Canvas export. */
export function readCanvasExport(text: string, file: string, options: GradebookOptions): Gradebook | undefined {
  const sheet = readSheet(text, file, isHeader);
  if (!sheet) return undefined;
  const titles = sheet.header.map((title) => title.trim());
  const idColumn = idColumnOf(titles);
  const column = assignmentColumn(titles, file, options.assignment);

  // Canvas puts "Points Possible", and sometimes the posting policy, in rows that have no id.
  const isStudent = (row: SpreadsheetRow): boolean => cellOf(row, idColumn) !== '';
  const pointsRow = sheet.rows.find((row) => !isStudent(row) && /\d/.test(cellOf(row, column)));
  const pointsCell = pointsRow ? cellOf(pointsRow, column) : '';
  const points = numberIn(pointsCell.replace(THOUSANDS_SEPARATOR, '')) || options.points;
  if (!points) {
    const cause = `there are no "Points Possible" above 0 for ${titles[column]}, so the marks cannot be scaled.`;
    throw inputError(file, pointsRow?.line, `${cause} Give --points.`);
  }

  const aliasColumns = columnsWhere(titles, (title) => ALIAS_TITLE.test(title)).filter((each) => each > idColumn);
  const entries = sheet.rows.filter(isStudent).map((row) => entryOf(row, idColumn, aliasColumns));
  return { system: 'canvas', sheet, column, points, decimalComma: DECIMAL_COMMA.test(pointsCell), entries };
}

const idColumnOf = (titles: readonly string[]): number =>
  titles.slice(0, COLUMNS_SEARCHED_FOR_ID).map(folded).indexOf('id');

/** "ID" must come after a title for the name, since a Moodle worksheet in German starts with it. */
function isHeader(cells: readonly string[]): boolean {
  const idColumn = idColumnOf(cells);
  return idColumn > 0 && cells.slice(0, idColumn).some((cell) => cell !== '');
}

const columnsWhere = (titles: readonly string[], fits: (title: string) => boolean): number[] =>
  titles.flatMap((title, column) => (fits(title) ? [column] : []));

function entryOf(row: SpreadsheetRow, idColumn: number, aliasColumns: readonly number[]): GradebookEntry {
  const nameParts = row.cells.slice(0, idColumn).filter((cell) => cell !== '');
  return {
    row,
    id: cellOf(row, idColumn),
    name: nameParts.join(', '),
    aliases: aliasColumns.map((column) => cellOf(row, column)),
  };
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
