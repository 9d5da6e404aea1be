// A CSV file for Canvas or Moodle to import, where the instructor has no gradebook of their own to fill in.
import { GraderError } from '../../engine/grader-error.ts';
import { scaled } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { GradebookOptions } from '../../marking/lms/gradebook/gradebook.ts';
import { BOX_TO_TICK } from '../../marking/lms/gradebook/moodle.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { formatCsv } from '../csv.ts';
import { info, type Notice, urgentWarning, warning } from '../notice.ts';

interface ImportRow {
  readonly name: string;
  readonly id: string;
  readonly grade: number;
}

interface ImportFile {
  readonly text: string;
  readonly notices: Notice[];
}

export function importFile(
  run: Pick<MarkedRun, 'run' | 'students'>,
  system: 'canvas' | 'moodle',
  { assignment = run.run, points }: GradebookOptions,
): ImportFile {
  const rows: ImportRow[] = [];
  const unmarked: string[] = [];
  for (const { student, lms, mark } of run.students) {
    // An id is only written for its own system: elsewhere the same number is another student.
    const hasId = lms.system === system && /^\d+$/.test(lms.id);
    // Canvas would take a blank for an order to erase the grade.
    if (mark === null) unmarked.push(student);
    else rows.push({ name: student, id: hasId ? lms.id : '', grade: scaled(mark, points ?? 100) });
  }

  const { text, notices } = system === 'canvas' ? forCanvas(rows, assignment) : forMoodle(rows);
  if (unmarked.length > 0) notices.push(warning(`without a mark, so left out: ${unmarked.join('; ')}.`));
  const unknown = rows.filter(({ id }) => id === '').map(({ name }) => name);
  if (unknown.length > 0)
    notices.push(warning(`no ${system} id is known for: ${unknown.join('; ')}. Try --gradebook.`));
  if (points === undefined)
    notices.push(info('The marks are out of 100. If the assignment is not, give its --points.'));
  return { text, notices };
}

function forCanvas(rows: readonly ImportRow[], assignment: string): ImportFile {
  const cells = rows.map(({ name, id, grade }) => [name, id, '', grade]);
  return { text: formatCsv(['Student', 'ID', 'Section', assignment], cells), notices: [] };
}

/** With a hyphen it may be `<team>-<member>`, which older Moodles give the member's own number. */
const TEAM_NAME = /^[^-]*(?<!\p{L})(team|groupe?|gruppe|grupp?o|groep|équipe|equipo)(?!\p{L})[^-]*$/iu;

function forMoodle(rows: readonly ImportRow[]): ImportFile {
  const numbered = rows.filter(({ id }) => id !== '');
  const advice = "A team's number is not a participant's, so its mark would go to someone else. Use --gradebook.";
  const team = numbered.find(({ name }) => TEAM_NAME.test(name));
  if (team) throw new GraderError('wrong-kind-of-run', `"${team.name}" looks like a team. ${advice}`);

  const notices = [info(BOX_TO_TICK)];
  if (numbered.length > 0) notices.push(urgentWarning(`do not upload this if students handed in as groups. ${advice}`));
  const cells = rows.map(({ name, id, grade }) => [id === '' ? '' : `Participant ${id}`, name, grade, '']);
  return { text: formatCsv(['Identifier', 'Full name', 'Grade', 'Last modified (grade)'], cells), notices };
}
