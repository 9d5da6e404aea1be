import { stringify } from 'csv-stringify/sync';
import { folded } from '../../../assignment/spelling.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { toHundredths } from '../../marks/sum/rounding.ts';
import { cellOf, decimalIn, type SpreadsheetRow } from '../../spreadsheet.ts';
import { canvasAssignments, canvasImport, readCanvasExport } from './canvas.ts';
import type { FileToImport, Gradebook, GradebookEntry, GradebookOptions, Student } from './gradebook.ts';
import { type Matches, matchStudents } from './match-students.ts';
import { moodleImport, moodleTitles, readMoodleWorksheet } from './moodle.ts';

/** What Canvas writes in place of an excused student's grade, folded. */
const EXCUSED = 'ex';

export function readGradebook(text: string, file: string, options: GradebookOptions): Gradebook {
  const gradebook = readCanvasExport(text, file, options) ?? readMoodleWorksheet(text, file, options.assignment);
  if (!gradebook) throw notAGradebook(file);
  if (options.points !== undefined && options.points !== gradebook.points) {
    const cause = `the assignment is out of ${gradebook.points}, but --points says ${options.points}.`;
    throw inputError(file, undefined, cause);
  }
  return gradebook;
}

const notAGradebook = (file: string): Error =>
  inputError(file, undefined, 'this is neither a Canvas gradebook export nor a Moodle grading worksheet.');

/** What a gradebook's `assignment` can be chosen from. Canvas's needs one, and Moodle's seldom does. */
export interface AssignmentChoices {
  readonly system: Gradebook['system'];
  readonly titles: readonly string[];
}

export function assignmentChoices(text: string, file: string): AssignmentChoices {
  const ofCanvas = canvasAssignments(text, file);
  if (ofCanvas) return { system: 'canvas', titles: ofCanvas };
  const ofMoodle = moodleTitles(text, file);
  if (ofMoodle) return { system: 'moodle', titles: ofMoodle };
  throw notAGradebook(file);
}

/** A mark out of 100 as a grade out of `points`. */
export const scaled = (mark: number, points: number): number => toHundredths((mark * points) / 100);

export interface FilledGradebook {
  readonly csv: string;
  /** About marks that are missing from the file, or may be in the wrong row. */
  readonly warnings: string[];
  readonly notes: string[];
}

/** A file to upload that holds the new grades and changes nothing else, and who the instructor should look at. */
export function fillGradebook(gradebook: Gradebook, students: readonly Student[]): FilledGradebook {
  const matches = matchStudents(gradebook, students);
  if (matches.students.size === 0) throw nobodyMatches(gradebook, matches);

  const grades = new Map<SpreadsheetRow, string>();
  const absent: string[] = [];
  const unmarked = new Set<string>();
  const excused: string[] = [];
  const replaced: string[] = [];
  for (const entry of gradebook.entries) {
    const match = matches.students.get(entry);
    const before = cellOf(entry.row, gradebook.column);
    if (!match) {
      absent.push(labelOf(entry));
    } else if (match.mark === null) {
      unmarked.add(match.student);
    } else if (folded(before) === EXCUSED) {
      excused.push(match.student);
    } else {
      const grade = scaled(match.mark, gradebook.points);
      grades.set(entry.row, gradebook.decimalComma ? String(grade).replace('.', ',') : String(grade));
      const who = membersOf(match, matches).length > 0 ? labelOf(entry) : match.student;
      if (holdsAnotherGrade(before, grade)) replaced.push(`${who} (was ${before})`);
    }
  }

  const file = gradebook.system === 'canvas' ? canvasImport(gradebook, grades) : moodleImport(gradebook, grades);
  const notes = [
    ...noteOn(teamsIn(matches), 'Teams, whose mark goes to each member'),
    ...noteOn(absent, 'In the gradebook but not in this run, so left as they were'),
    ...noteOn([...unmarked], 'Without a mark because of an error, so left as they were'),
    ...noteOn(excused, 'Excused in the gradebook, so left as they were'),
    ...noteOn(replaced, 'Had another grade, now replaced'),
    ...file.notes,
  ];
  return { csv: csvOf(file), warnings: warningsAbout(matches), notes };
}

const labelOf = ({ name, id }: GradebookEntry): string => name || id;

const holdsAnotherGrade = (cell: string, grade: number): boolean => /\d/.test(cell) && decimalIn(cell) !== grade;

const noteOn = (names: readonly string[], heading: string): string[] =>
  names.length === 0 ? [] : [`${heading} (${names.length}): ${names.join('; ')}`];

/** None for a student who is not a team. */
function membersOf(student: Student, matches: Matches): GradebookEntry[] {
  const claim = matches.claims.get(student);
  if (!claim || 'doubt' in claim || !claim.isTeam) return [];
  return claim.entries.filter((entry) => matches.students.get(entry) === student);
}

function teamsIn(matches: Matches): string[] {
  const teams: string[] = [];
  for (const student of matches.claims.keys()) {
    const members = membersOf(student, matches).map(labelOf);
    if (members.length > 0) teams.push(`${student.student} (${members.join(', ')})`);
  }
  return teams;
}

function warningsAbout({ students, claims }: Matches): string[] {
  const matched = new Set(students.values());
  const unmatched: string[] = [];
  const renamed: string[] = [];
  for (const [student, claim] of claims) {
    if ('doubt' in claim) unmatched.push(`${student.student} (${claim.doubt})`);
    else if (!matched.has(student)) unmatched.push(student.student);
    else if (claim.remark) renamed.push(`${student.student} (${claim.remark})`);
  }
  return [
    ...noteOn(unmatched, 'Marked, but NOT MATCHED in the gradebook'),
    ...noteOn(renamed, 'Matched by id under another name, so check them'),
  ];
}

function nobodyMatches({ sheet }: Gradebook, matches: Matches): Error {
  const cause = 'none of the marked students is in it. Is it from the same assignment?';
  const hasDoubts = [...matches.claims.values()].some((claim) => 'doubt' in claim);
  return inputError(sheet.file, undefined, [cause, ...(hasDoubts ? warningsAbout(matches) : [])].join('\n'));
}

/** The cells are the instructor's own and go back to the system, so they get no guard against formulas. */
const csvOf = ({ rows, delimiter }: FileToImport): string =>
  stringify([...rows], { bom: true, delimiter, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
