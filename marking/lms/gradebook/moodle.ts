// Moodle translates every header, so the worksheet is known by what its columns hold.
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { cellOf, numberIn, readSheet, type Sheet } from '../../spreadsheet.ts';
import type { Gradebook } from './gradebook.ts';

/** "Participant 12", or "Teilnehmer/in12". */
const participantId = (cell: string): string | undefined => /^\p{L}[^\d@,;\t]*(\d+)$/u.exec(cell.trim())?.[1];
const firstFilled = (cells: readonly string[]): number => cells.findIndex((cell) => cell.trim() !== '');

/** Undefined when the text is not a Moodle grading worksheet. `assignment` may name the column of grades. */
export function readMoodleWorksheet(text: string, file: string, assignment: string | undefined): Gradebook | undefined {
  const sheet = readSheet(text, file, (cells, next) => {
    const first = firstFilled(cells);
    return cells.filter(Boolean).length > 2 && !participantId(cells[first] ?? '') && !!participantId(next[first] ?? '');
  });
  if (!sheet) return undefined;
  const first = firstFilled(sheet.header);
  const rows = sheet.rows.filter((row) => participantId(cellOf(row, first)) !== undefined);
  const column = gradeColumn({ ...sheet, rows }, assignment);
  const points = maximumIn({ ...sheet, rows }, column + 1);
  if (column < 0 || !points) {
    const cause = 'found no column of grades followed by the maximum grade. An assignment graded on a scale has none.';
    throw inputError(file, undefined, cause);
  }

  const students = rows.map((row) => ({
    row,
    id: participantId(cellOf(row, first)) ?? '',
    name: cellOf(row, first + 1),
    aliases: row.cells.slice(first + 2, column).map((cell) => cell.trim()),
  }));
  const decimalComma = rows.some((row) => cellOf(row, column + 1).includes(','));
  return { system: 'moodle', sheet, column, points, decimalComma, students };
}

/** The number in a column that holds the same one in every row. */
function maximumIn({ rows }: Sheet, column: number): number | undefined {
  const [only, ...others] = new Set(rows.map((row) => numberIn(cellOf(row, column).replace(/(?<=\d[.,]00)0+$/, ''))));
  return others.length === 0 ? only : undefined;
}

function gradeColumn(sheet: Sheet, assignment: string | undefined): number {
  const titles = sheet.header.map(folded);
  const named = ['grade', folded(assignment ?? 'grade')].find((title) => titles.includes(title));
  if (named) return titles.indexOf(named);
  // The last that fits, since an empty column followed by equal grades looks the same.
  return titles.findLastIndex(
    (_, column) => maximumIn(sheet, column + 1) && sheet.rows.every((row) => /^[\d.,-]*$/.test(cellOf(row, column))),
  );
}
