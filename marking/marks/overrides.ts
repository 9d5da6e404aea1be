import { rules } from '../../assignment/rules.ts';
import { didYouMean, folded } from '../../assignment/spelling.ts';
import { GraderError, inputError } from '../../engine/grader-error.ts';
import { groupBy } from '../names.ts';
import { cellOf, numberIn, readSheet } from '../spreadsheet.ts';
import type { Override } from './marked-run.ts';
import { displayNames, type StudentRecord } from './student-record.ts';

export interface OverrideLine {
  /** The file and line, for messages. */
  readonly where: string;
  readonly student: string;
  /** Empty for `none`, which withdraws the student's overrides. */
  readonly overrides: readonly Override[];
}

const waivers = [...rules, 'late'] as const;

export function readOverrides(text: string, file: string): OverrideLine[] {
  const sheet = readSheet(text, file, (cells) => cells.length > 1 && cells.map(folded).includes('student'));
  const [student = -1, mark = -1, waive = -1, reason = -1] = ['student', 'mark', 'waive', 'reason'].map((title) =>
    sheet?.header.map(folded).indexOf(title),
  );
  if (!sheet || reason < 0 || Math.max(mark, waive) < 0) {
    throw inputError(file, 1, 'the first line must name the columns: student,mark,waive,reason');
  }

  const faults: string[] = [];
  const lines = sheet.rows.map((row): OverrideLine => {
    const where = `${file}:${row.line}`;
    const fault = (cause: string): [] => {
      faults.push(`${where}: ${cause}`);
      return [];
    };
    const [given, why] = [cellOf(row, mark), cellOf(row, reason)];
    const waived = folded(cellOf(row, waive)).match(/[^\s,;]+/g) ?? [];
    const line = { where, student: cellOf(row, student), overrides: [] };
    if (line.student === '') fault('the student is missing.');
    if (row.cells.slice(sheet.header.length).some((cell) => cell.trim() !== '')) {
      fault(`there are more cells than columns. Put quotation marks round text that holds "${sheet.delimiter}".`);
    }
    if ([folded(given), ...waived].join('') === 'none') return line;
    if (given === '' && waived.length === 0) fault('give a mark, or something to waive.');
    if (why === '') fault('give a reason. The student will see it.');

    const value = numberIn(given.replace(/\s*%$/, '')) ?? Number.NaN;
    if (given !== '' && !(value <= 100)) fault(`the mark must be a number from 0 to 100, not "${given}".`);
    const overrides = waived.flatMap((word): Override[] => {
      const known = waivers.find((each) => each === word.replace(/^lateness$/, 'late'));
      return known ? [{ waive: known, reason: why }] : fault(`cannot waive "${word}", only ${waivers.join(', ')}.`);
    });
    return { ...line, overrides: given === '' ? overrides : [{ mark: value, reason: why }, ...overrides] };
  });
  if (faults.length > 0) throw new GraderError('bad-input', faults.join('\n'));
  return lines;
}

/** The lines replace the overrides of the students that they name. Everyone else keeps theirs. */
export function applyOverrides(
  records: readonly StudentRecord[],
  lines: readonly OverrideLine[],
): { records: StudentRecord[]; refused: string[]; notes: string[] } {
  const names = displayNames(records);
  const refused: string[] = [];
  const notes: string[] = [];
  const placed = lines.flatMap((line) => {
    const isNamed = (name: string): boolean => folded(name) === folded(line.student);
    const found = names.includes(line.student)
      ? [line.student]
      : names.filter((name, index) => [name, records[index]?.name ?? '', records[index]?.lms.id ?? ''].some(isNamed));
    if (found.length === 1) return found.map((name) => ({ name, line }));
    const cause =
      found.length > 1
        ? `"${line.student}" could be ${found.map((name) => `"${name}"`).join(' or ')}.`
        : `nobody in this run is called "${line.student}".${didYouMean(line.student, names)}`;
    refused.push(`${line.where}: ${cause} The line was not applied.`);
    return [];
  });

  const byStudent = groupBy(placed, ({ name }) => name);
  const updated = records.map((record, index) => {
    const own = byStudent.get(names[index] ?? '')?.map(({ line }) => line);
    if (!own && record.overrides.length > 0) {
      notes.push(`${names[index]} keeps an override that the file no longer lists. A mark of "none" withdraws it.`);
    }
    const marks = own?.filter(({ overrides }) => overrides.some((override) => 'mark' in override)) ?? [];
    if (marks.length > 1) refused.push(`${marks[1]?.where}: a second mark for ${names[index]}. Neither was applied.`);
    return own && marks.length < 2 ? { ...record, overrides: own.flatMap((line) => line.overrides) } : record;
  });
  return { records: updated, refused, notes };
}
