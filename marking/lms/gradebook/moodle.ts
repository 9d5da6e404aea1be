// Identifier,     Full name, Email address,   Status,    Grade, Maximum Grade
// Participant 21, Zoë One,   one@example.com, Submitted, 17.50, 20.00
//
// Moodle translates every title, so the worksheet is known by what its columns hold.
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, numberIn, readSheet, type SpreadsheetRow } from '../../spreadsheet.ts';
import type { Gradebook, GradebookEntry } from './gradebook.ts';

/** "Participant 12", or "Teilnehmer/in12". */
const PARTICIPANT = /^\p{L}[^\d@,;\t]*(?<id>\d+)$/u;
const FEWEST_TITLES = 3;
const GRADE_OR_BLANK = /^[\d.,-]*$/;
/** Left in, these would make 20.000 look like thousands. */
const SPARE_ZEROS = /(?<=\d[.,]00)0+$/;

/** Undefined when the text is not a Moodle grading worksheet. `assignment` may name the column of grades. */
export function readMoodleWorksheet(text: string, file: string, assignment: string | undefined): Gradebook | undefined {
  const sheet = readSheet(text, file, isHeader);
  if (!sheet) return undefined;
  const idColumn = idColumnOf(sheet.header);
  const rows = sheet.rows.filter((row) => isParticipant(cellOf(row, idColumn)));

  const column = columnByTitle(sheet.header, assignment) ?? columnByContent(sheet.header, rows);
  const points = column === undefined ? undefined : maximumAfter(column, rows);
  if (column === undefined || !points) {
    const cause = 'found no column of grades followed by the maximum grade. An assignment graded on a scale has none.';
    throw inputError(file, undefined, cause);
  }

  const entries = rows.map((row) => entryOf(row, idColumn, column));
  const decimalComma = rows.some((row) => cellOf(row, column + 1).includes(','));
  return { system: 'moodle', sheet, column, points, decimalComma, entries };
}

/** The first column that has a title. */
const idColumnOf = (titles: readonly string[]): number => titles.findIndex((title) => title.trim() !== '');

const isParticipant = (cell = ''): boolean => PARTICIPANT.test(cell.trim());

/** The header is the row above the first participant. */
function isHeader(cells: readonly string[], nextCells: readonly string[]): boolean {
  if (cells.filter((cell) => cell !== '').length < FEWEST_TITLES) return false;
  const idColumn = idColumnOf(cells);
  return !isParticipant(cells[idColumn]) && isParticipant(nextCells[idColumn]);
}

function entryOf(row: SpreadsheetRow, idColumn: number, gradeColumn: number): GradebookEntry {
  const nameColumn = idColumn + 1;
  return {
    row,
    id: PARTICIPANT.exec(cellOf(row, idColumn))?.groups?.id ?? '',
    name: cellOf(row, nameColumn),
    aliases: row.cells.slice(nameColumn + 1, gradeColumn).map((cell) => cell.trim()),
  };
}

/** The column called "Grade", or else the one that the instructor names. */
function columnByTitle(header: readonly string[], assignment = ''): number | undefined {
  const titles = header.map(folded);
  const title = ['grade', folded(assignment)].find((each) => each !== '' && titles.includes(each));
  return title === undefined ? undefined : titles.indexOf(title);
}

/** The last that fits, since an empty column followed by equal grades looks the same as the grades and their maximum. */
function columnByContent(header: readonly string[], rows: readonly SpreadsheetRow[]): number | undefined {
  const holdsGrades = (column: number): boolean => rows.every((row) => GRADE_OR_BLANK.test(cellOf(row, column)));
  return [...header.keys()].findLast((column) => maximumAfter(column, rows) && holdsGrades(column));
}

/** The maximum grade is in the column after the grades, and is the same in every row. */
function maximumAfter(gradeColumn: number, rows: readonly SpreadsheetRow[]): number | undefined {
  const numbers = rows.map((row) => numberIn(cellOf(row, gradeColumn + 1).replace(SPARE_ZEROS, '')));
  return new Set(numbers).size === 1 ? numbers[0] : undefined;
}
