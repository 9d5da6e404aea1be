import { stringify } from 'csv-stringify/sync';
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { toHundredths } from '../../marks/mark-student.ts';
import type { MarkedStudent } from '../../marks/marked-run.ts';
import { groupBy } from '../../names.ts';
import { cellOf, numberIn } from '../../spreadsheet.ts';
import { readCanvasExport } from './canvas.ts';
import type { Gradebook, GradebookOptions, GradebookRow } from './gradebook.ts';
import { readMoodleWorksheet } from './moodle.ts';

type Student = Pick<MarkedStudent, 'student' | 'lms' | 'mark'>;

export function readGradebook(text: string, file: string, options: GradebookOptions): Gradebook {
  const gradebook = readCanvasExport(text, file, options) ?? readMoodleWorksheet(text, file, options.assignment);
  if (!gradebook)
    throw inputError(file, undefined, 'this is neither a Canvas gradebook export nor a Moodle grading worksheet.');
  if ((options.points ?? gradebook.points) === gradebook.points) return gradebook;
  throw inputError(
    file,
    undefined,
    `the assignment is out of ${gradebook.points}, but --points says ${options.points}.`,
  );
}

export const scaled = (mark: number, points: number): number => toHundredths((mark * points) / 100);

/** The same sheet with one column filled in, and a note of everyone whom it treats differently. */
export function fillGradebook(gradebook: Gradebook, students: readonly Student[]): { csv: string; notes: string[] } {
  const { sheet, column, points } = gradebook;
  const matches = matchStudents(gradebook, students);
  if (matches.size === 0) {
    throw inputError(sheet.file, undefined, 'none of the marked students is in it. Is it from the same assignment?');
  }

  const filled = new Map(sheet.rows.map((row) => [row, [...row.cells]]));
  const [absent, unmarked, excused, replaced]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const entry of gradebook.students) {
    const [student, before, cells = []] = [matches.get(entry), cellOf(entry.row, column), filled.get(entry.row)];
    if (!student) absent.push(entry.name || entry.id);
    else if (student.mark === null) unmarked.push(student.student);
    else if (folded(before) === 'ex') excused.push(student.student);
    else {
      const grade = scaled(student.mark, points);
      if (/\d/.test(before) && numberIn(before) !== grade) replaced.push(`${student.student} (was ${before})`);
      while (cells.length < column) cells.push('');
      cells[column] = String(grade).replace('.', gradebook.decimalComma ? ',' : '.');
    }
  }

  const matched = new Set(matches.values());
  const unmatched = students.filter((each) => !matched.has(each)).map(({ student }) => student);
  const lists = {
    'Marked, but NOT MATCHED in the gradebook': unmatched,
    'In the gradebook but not in this run, so left as they were': absent,
    'Without a mark because of an error, so left as they were': unmarked,
    'Excused in the gradebook, so left as they were': excused,
    'Had another grade, now replaced': replaced,
  };
  return {
    // The cells are the instructor's own and go back to the system, so they get no guard against formulas.
    csv: stringify([sheet.header, ...filled.values()], {
      bom: true,
      delimiter: sheet.delimiter,
      record_delimiter: 'windows',
      quoted_match: /[\r\n]/,
    }),
    notes: Object.entries(lists).flatMap(([what, names]) =>
      names.length > 0 ? `${what} (${names.length}): ${names.join('; ')}` : [],
    ),
  };
}

/** The words of a name in any order, so that "Surname, Given" is "Given Surname". */
const nameKey = (name: string): string =>
  folded(name)
    .split(/[\s,_]+/)
    .sort()
    .join(' ');

/** By the system's own id. Students from elsewhere need an alias or a name that fits one row, which nobody else fits. */
function matchStudents(
  { system, students: rows }: Gradebook,
  students: readonly Student[],
): Map<GradebookRow, Student> {
  const byId = groupBy(rows, ({ id }) => id);
  const byName = groupBy(rows, ({ name }) => nameKey(name));
  const aliasesOf = rows.map(({ aliases }) =>
    aliases.flatMap((alias) => [alias, alias.split('@')[0] ?? '']).map(folded),
  );

  const candidates = students.flatMap((student) => {
    const { lms } = student;
    if (lms.system === system) return (byId.get(lms.id) ?? []).map((row) => ({ row, student, sure: true }));
    // Another system's numbers mean nothing here.
    const hasAlias = lms.system !== 'canvas' && lms.system !== 'moodle';
    const known = rows.filter(
      ({ id }, index) =>
        hasAlias && (aliasesOf[index]?.includes(folded(lms.id)) || (lms.system === 'folders' && id === lms.id)),
    );
    const found = known.length > 0 ? known : (byName.get(nameKey(student.student)) ?? []);
    return found.length === 1 ? found.map((row) => ({ row, student, sure: false })) : [];
  });

  const matches = new Map<GradebookRow, Student>();
  for (const rivals of groupBy(candidates, ({ row }) => String(row.row.line)).values()) {
    const winner = rivals.length === 1 ? rivals[0] : rivals.find(({ sure }) => sure);
    if (winner) matches.set(winner.row, winner.student);
  }
  return matches;
}
