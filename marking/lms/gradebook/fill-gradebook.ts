import { stringify } from 'csv-stringify/sync';
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { toHundredths } from '../../marks/work-out-marks.ts';
import { cellOf, numberIn, type SpreadsheetRow } from '../../spreadsheet.ts';
import { readCanvasExport } from './canvas.ts';
import type { Gradebook, GradebookOptions } from './gradebook.ts';
import { matchStudents, type Student } from './match-students.ts';
import { readMoodleWorksheet } from './moodle.ts';

/** What Canvas writes in place of an excused student's grade, folded. */
const EXCUSED = 'ex';

export function readGradebook(text: string, file: string, options: GradebookOptions): Gradebook {
  const gradebook = readCanvasExport(text, file, options) ?? readMoodleWorksheet(text, file, options.assignment);
  if (!gradebook) {
    throw inputError(file, undefined, 'this is neither a Canvas gradebook export nor a Moodle grading worksheet.');
  }
  if (options.points !== undefined && options.points !== gradebook.points) {
    const cause = `the assignment is out of ${gradebook.points}, but --points says ${options.points}.`;
    throw inputError(file, undefined, cause);
  }
  return gradebook;
}

/** A mark out of 100 as a grade out of `points`. */
export const scaled = (mark: number, points: number): number => toHundredths((mark * points) / 100);

/** The same spreadsheet with one column filled in, and notes on everyone whom the instructor should look at. */
export function fillGradebook(gradebook: Gradebook, students: readonly Student[]): { csv: string; notes: string[] } {
  const matches = matchStudents(gradebook, students);
  if (matches.size === 0) {
    const cause = 'none of the marked students is in it. Is it from the same assignment?';
    throw inputError(gradebook.sheet.file, undefined, cause);
  }
  const matched = new Set(matches.values());
  const unmatched = students.filter((student) => !matched.has(student)).map(({ student }) => student);

  const grades = new Map<SpreadsheetRow, number>();
  const absent: string[] = [];
  const unmarked: string[] = [];
  const excused: string[] = [];
  const replaced: string[] = [];
  for (const entry of gradebook.entries) {
    const match = matches.get(entry);
    const before = cellOf(entry.row, gradebook.column);
    if (!match) {
      absent.push(entry.name || entry.id);
    } else if (match.mark === null) {
      unmarked.push(match.student);
    } else if (folded(before) === EXCUSED) {
      excused.push(match.student);
    } else {
      const grade = scaled(match.mark, gradebook.points);
      grades.set(entry.row, grade);
      if (holdsAnotherGrade(before, grade)) replaced.push(`${match.student} (was ${before})`);
    }
  }

  const notes = [
    noteOn(unmatched, 'Marked, but NOT MATCHED in the gradebook'),
    noteOn(absent, 'In the gradebook but not in this run, so left as they were'),
    noteOn(unmarked, 'Without a mark because of an error, so left as they were'),
    noteOn(excused, 'Excused in the gradebook, so left as they were'),
    noteOn(replaced, 'Had another grade, now replaced'),
  ];
  return { csv: csvWith(grades, gradebook), notes: notes.filter((note) => note !== undefined) };
}

const holdsAnotherGrade = (cell: string, grade: number): boolean => /\d/.test(cell) && numberIn(cell) !== grade;

function noteOn(names: readonly string[], heading: string): string | undefined {
  if (names.length === 0) return undefined;
  return `${heading} (${names.length}): ${names.join('; ')}`;
}

function csvWith(grades: ReadonlyMap<SpreadsheetRow, number>, { sheet, column, decimalComma }: Gradebook): string {
  const rows = sheet.rows.map((row) => {
    const grade = grades.get(row);
    if (grade === undefined) return row.cells;
    return withCell(row.cells, column, decimalComma ? String(grade).replace('.', ',') : String(grade));
  });
  // The cells are the instructor's own and go back to the system, so they get no guard against formulas.
  return stringify([sheet.header, ...rows], {
    bom: true,
    delimiter: sheet.delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
}

/** A row that stops short of the column is padded. */
function withCell(cells: readonly string[], column: number, text: string): string[] {
  const filled = [...cells];
  while (filled.length < column) filled.push('');
  filled[column] = text;
  return filled;
}
