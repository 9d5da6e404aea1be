// Identifier,     Full name, Email address,   Status,    Group, Grade, Maximum Grade
// Participant 21, Zoë One,   one@example.com, Submitted, Red,   17.50, 20.00
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, readSheet, type SpreadsheetRow } from '../../spreadsheet.ts';
import type { FileToImport, GradebookEntry, Grades, MoodleWorksheet } from './gradebook.ts';
import {
  aliasColumnsOf,
  commentColumnsOf,
  gradeColumnsOf,
  idColumnOf,
  isInEnglish,
  isParticipant,
  nameColumnOf,
  teamColumnOf,
} from './moodle-columns.ts';

const FEWEST_TITLES = 3;

/** Moodle's own check cannot tell a correction from an outdated worksheet, so the choice is left to the instructor. */
export const BOX_TO_TICK =
  'When you upload it, tick "Allow updating records that have been modified more recently in Moodle than in the ' +
  'spreadsheet". Otherwise Moodle skips everyone whose grade or feedback is newer than their "Last modified (grade)".';

/** Undefined when the text is not a Moodle grading worksheet. `assignment` may name the column of grades. */
export function readMoodleWorksheet(text: string, file: string, assignment?: string): MoodleWorksheet | undefined {
  const whole = readSheet(text, file, isHeader);
  const idColumn = whole && idColumnOf(whole);
  if (!whole || idColumn === undefined) return undefined;
  const sheet = { ...whole, rows: whole.rows.filter((row) => isParticipant(cellOf(row, idColumn))) };

  const grades = gradeColumnsOf(sheet, idColumn, assignment);
  if (!grades) {
    const cause = 'found no column of grades, or none of the maximum grade. An assignment graded on a scale has none.';
    throw inputError(file, undefined, `${cause} Otherwise, name the column of grades with --assignment.`);
  }
  const { column, maximumColumn, points } = grades;
  const teamColumn = teamColumnOf(sheet);
  const nameColumn = nameColumnOf(sheet, idColumn, column);
  const aliasColumns = aliasColumnsOf(sheet, column).filter((each) => ![idColumn, maximumColumn].includes(each));

  const entries = sheet.rows.map((row): GradebookEntry => {
    const identifier = cellOf(row, idColumn);
    const name = nameColumn === undefined ? '' : cellOf(row, nameColumn);
    return {
      row,
      id: identifier.replace(/^\D+/, ''),
      // Where marking is anonymous, the identifier stands in for the name.
      name: name === identifier ? '' : name,
      aliases: aliasColumns.map((each) => cellOf(row, each)),
    };
  });
  const [participant = ''] = sheet.rows.map((row) => cellOf(row, idColumn).replace(/\s*\d+$/, ''));
  const decimalComma = sheet.rows.some((row) => cellOf(row, maximumColumn).includes(','));
  const isEnglish = isInEnglish(sheet);
  return {
    system: 'moodle',
    sheet,
    column,
    points,
    decimalComma,
    entries,
    participant,
    isEnglish,
    nameColumn,
    teamColumn,
  };
}

/** The titles that could name the column of grades: none in English, where it is known. Undefined for another file. */
export function moodleTitles(text: string, file: string): string[] | undefined {
  const sheet = readSheet(text, file, isHeader);
  if (!sheet || idColumnOf(sheet) === undefined) return undefined;
  return isInEnglish(sheet) ? [] : sheet.header.map((title) => title.trim()).filter((title) => title !== '');
}

/** The header is the row above the first participant. */
function isHeader(cells: readonly string[], nextCells: readonly string[]): boolean {
  if (cells.filter((cell) => cell !== '').length < FEWEST_TITLES) return false;
  const above = cells.filter((_, column) => isParticipant(nextCells[column]));
  return above.length > 0 && !above.some(isParticipant);
}

/**
 * With the box ticked, Moodle imports each row's old grade and comment too, and a blank comment erases a newer one.
 * So a row without a new grade goes back only if it can change nothing, and so does a column without a comment.
 */
export function moodleImport({ sheet, column }: MoodleWorksheet, grades: Grades): FileToImport {
  const commentColumns = commentColumnsOf(sheet).filter((each) => each !== column);
  const unused = commentColumns.filter((each) => sheet.rows.every((row) => cellOf(row, each) === ''));
  const hasComments = unused.length < commentColumns.length;
  const isHarmless = (row: SpreadsheetRow): boolean => !hasComments && !/\d/.test(cellOf(row, column));

  const columns = [...sheet.header.keys()].filter((each) => !unused.includes(each));
  const rows = [columns.map((each) => sheet.header[each] ?? '')];
  for (const row of sheet.rows) {
    const grade = grades.get(row) ?? (isHarmless(row) ? '' : undefined);
    if (grade !== undefined) rows.push(columns.map((each) => (each === column ? grade : (row.cells[each] ?? ''))));
  }
  const aboutComments = "The filled rows' comments go back too, so use a worksheet downloaded since your last comment.";
  return { rows, delimiter: sheet.delimiter, notes: hasComments ? [BOX_TO_TICK, aboutComments] : [BOX_TO_TICK] };
}
