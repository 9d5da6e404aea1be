import { warn } from '../../cli/print.ts';
import { pageAssets } from '../../client/assets.ts';
import { scaled } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { GradebookOptions } from '../../marking/lms/gradebook/gradebook.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { formatCsv } from '../csv.ts';
import { classPage } from '../html/marks/class-page.ts';
import { formatTable } from '../table.ts';

export const formats = {
  table,
  json,
  csv,
  html: (run) => classPage(run, pageAssets()),
  canvas,
  moodle,
} satisfies Record<string, (run: MarkedRun, options: GradebookOptions) => string>;

const violationsOf = ({ violations }: MarkedStudent): string =>
  [...new Set(violations.map(({ rule }) => rule))].join(' ');
const diagnosesOf = ({ diagnoses }: MarkedStudent): string => diagnoses.map(({ id }) => id).join(' ');
const overridesOf = ({ overrides }: MarkedStudent): string =>
  overrides.map((each) => ('mark' in each ? `mark ${each.mark}` : `${each.waive} waived`)).join(', ');

function table({ students }: MarkedRun): string {
  return formatTable(
    ['student', 'status', 'mark', 'earned', 'passed', 'late', 'violations', 'diagnoses', 'overrides'],
    students.map((each) => [
      each.student,
      each.status,
      each.mark,
      each.earned,
      `${each.passed}/${each.cases}`,
      each.late ? 'LATE' : '',
      violationsOf(each),
      diagnosesOf(each),
      overridesOf(each),
    ]),
  );
}

function json({ students }: MarkedRun): string {
  const rows = students.map(
    ({ student, status, late, passed, cases, mark, earned, violations, diagnoses, ...rest }) => {
      const { lms, message, overrides } = rest;
      return {
        student,
        status,
        late,
        passed,
        cases,
        mark,
        earned,
        violations,
        diagnoses,
        id: lms.id,
        message,
        overrides,
      };
    },
  );
  return `${JSON.stringify(rows, null, 2)}\n`;
}

function csv({ students }: MarkedRun): string {
  return formatCsv(
    [
      'student',
      'status',
      'late',
      'passed',
      'cases',
      'mark',
      'earned',
      'violations',
      'diagnoses',
      'id',
      'message',
      'overrides',
    ],
    students.map((each) => [
      each.student,
      each.status,
      String(each.late),
      each.passed,
      each.cases,
      each.mark,
      each.earned,
      violationsOf(each),
      diagnosesOf(each),
      each.lms.id,
      each.message,
      overridesOf(each),
    ]),
  );
}

function canvas(run: MarkedRun, { assignment = run.run, points }: GradebookOptions): string {
  const rows = importRows(run, 'canvas', points).map(({ name, id, grade }) => [name, id, '', grade]);
  return formatCsv(['Student', 'ID', 'Section', assignment], rows);
}

function moodle(run: MarkedRun, { points }: GradebookOptions): string {
  const rows = importRows(run, 'moodle', points).map(({ name, id, grade }) => [
    id && `Participant ${id}`,
    name,
    grade,
    '',
  ]);
  return formatCsv(['Identifier', 'Full name', 'Grade', 'Last modified (grade)'], rows);
}

/** An id is only written for its own system: elsewhere the same number is another student. */
function importRows({ students }: MarkedRun, system: 'canvas' | 'moodle', points: number | undefined) {
  const rows = students.map(({ student, lms, mark }) => ({
    name: student,
    id: lms.system === system && /^\d+$/.test(lms.id) ? lms.id : '',
    grade: mark === null ? null : scaled(mark, points ?? 100),
  }));
  const unknown = rows.filter(({ id }) => id === '').map(({ name }) => name);
  if (unknown.length > 0) warn(`warning: no ${system} id is known for: ${unknown.join('; ')}. Try --gradebook.`);
  if (points === undefined) warn('The marks are out of 100. If the assignment is not, give its --points.');
  return rows;
}
