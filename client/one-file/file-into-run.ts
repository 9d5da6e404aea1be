// One file as a download of one student. It is only ever put under somebody's name by --student.
import { basename, dirname, resolve } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { ownerByHand } from '../../marking/lms/download/layouts/by-hand.ts';
import type { ReadDownload } from '../../marking/lms/download/read-download.ts';
import type { Wanted } from '../../marking/lms/download/wanted.ts';
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import { studentsCalled, whyNotOneStudent } from '../../marking/marks/find-student.ts';
import { hasSameProgram } from '../../marking/marks/merging/merge.ts';
import { isByHand } from '../../marking/marks/merging/pair-up.ts';
import type { OverrideLine } from '../../marking/marks/overrides/read-overrides.ts';
import type { StudentRecord, Work } from '../../marking/marks/student-record.ts';
import type { Program } from './read-program.ts';

export interface OneFile {
  readonly program: Program;
  /** What --student said, or else the name that the file gives itself. */
  readonly name: string;
  readonly isNamed: boolean;
}

/** Such as `ann/boggle.c`. No folder can give a student a name with a slash, so it is taken for nobody's. */
export const nameOfFile = (path: string): string => `${basename(dirname(resolve(path)))}/${basename(path)}`;

export function downloadOfOneFile(file: OneFile, enrolled: readonly StudentRecord[], wanted: Wanted): ReadDownload {
  const students = withDisplayNames(enrolled);
  const [found, rival] = studentsCalled(file.name, students);
  if (rival) throw new GraderError('usage', `${whyNotOneStudent(file.name, students)} Give --student one of those.`);

  // A student who came in a folder is known by that folder's name, whatever the table shows.
  const name = found && isByHand(found.record) ? found.record.lms.id : (found?.displayName ?? file.name);
  const whole = found && wanted.isProject ? withStoredFiles(file.program, found.record) : file.program;
  const work = { ...ownerByHand(name), ...whole };
  const fates = work.files.map(() => 'built' as const);
  return {
    works: [work],
    notes: found ? notesOnReplacing(file, found.record, work) : notesOnAdding(file, enrolled),
    tally: { students: 1, programs: 1, fates, leftInArchives: 0 },
  };
}

/** A student who emails one corrected class does not send the rest of their project again. */
function withStoredFiles(program: Program, stored: StudentRecord): Program {
  const { source } = program;
  if (!source || stored.wantedFile !== program.wantedFile) return program;
  const byName = new Map(
    [stored.source, source].flatMap((each) => each?.headers ?? []).map((each) => [each.file, each]),
  );
  const headers = [...byName.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
  return headers.length > 0 ? { ...program, source: { ...source, headers } } : program;
}

const SAY_WHOSE = 'To say whose a file is, give --student.';

function notesOnReplacing({ name, isNamed }: OneFile, stored: StudentRecord, work: Work): string[] {
  if (isNamed || hasSameProgram(stored, work)) return [];
  return [`the file replaces the one that the run held as "${name}". ${SAY_WHOSE}`];
}

function notesOnAdding({ name, isNamed }: OneFile, enrolled: readonly StudentRecord[]): string[] {
  if (enrolled.length === 0) return [];
  if (!isNamed) return [`the file counts as a new student, "${name}", and replaces nobody's. ${SAY_WHOSE}`];
  return [`the file counts as a new student's, since ${whyNotOneStudent(name, withDisplayNames(enrolled))}`];
}

/** The overrides.csv beside the cases is for a whole class, which this run need not hold. */
export function linesAbout(records: readonly StudentRecord[], lines: readonly OverrideLine[]): OverrideLine[] {
  const students = withDisplayNames(records);
  return lines.filter(({ student }) => studentsCalled(student, students).length > 0);
}
