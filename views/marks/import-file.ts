// A CSV file for Canvas or Moodle to import, where the instructor has no gradebook of their own to fill in.
import { scaled } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { GradebookOptions } from '../../marking/lms/gradebook/gradebook.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { formatCsv } from '../csv.ts';
import { info, type Notice, warning } from '../notice.ts';

interface ImportRow {
  readonly name: string;
  readonly id: string;
  readonly grade: number | null;
}

export function importFile(
  run: MarkedRun,
  system: 'canvas' | 'moodle',
  { assignment = run.run, points }: GradebookOptions,
): { text: string; notices: Notice[] } {
  const rows = run.students.map(({ student, lms, mark }): ImportRow => {
    // An id is only written for its own system: elsewhere the same number is another student.
    const hasId = lms.system === system && /^\d+$/.test(lms.id);
    return { name: student, id: hasId ? lms.id : '', grade: mark === null ? null : scaled(mark, points ?? 100) };
  });

  const notices: Notice[] = [];
  const unknown = rows.filter(({ id }) => id === '').map(({ name }) => name);
  if (unknown.length > 0)
    notices.push(warning(`no ${system} id is known for: ${unknown.join('; ')}. Try --gradebook.`));
  if (points === undefined)
    notices.push(info('The marks are out of 100. If the assignment is not, give its --points.'));
  return { text: system === 'canvas' ? forCanvas(rows, assignment) : forMoodle(rows), notices };
}

function forCanvas(rows: readonly ImportRow[], assignment: string): string {
  const cells = rows.map(({ name, id, grade }) => [name, id, '', grade]);
  return formatCsv(['Student', 'ID', 'Section', assignment], cells);
}

function forMoodle(rows: readonly ImportRow[]): string {
  const cells = rows.map(({ name, id, grade }) => [id === '' ? '' : `Participant ${id}`, name, grade, '']);
  return formatCsv(['Identifier', 'Full name', 'Grade', 'Last modified (grade)'], cells);
}
