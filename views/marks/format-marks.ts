import stringWidth from 'string-width';
import { courseOf } from '../../assignment/course.ts';
import { type SkillId, skillsOf } from '../../assignment/skills.ts';
import { visible } from '../../engine/wording.ts';
import type { MarkedRun, StudentMark } from '../../marking/marks/marked-run.ts';
import { overrideText } from '../../marking/marks/overrides/override.ts';
import { partText } from '../../marking/marks/sum/part.ts';
import { type Columns, csvOf, tableOf } from '../columns.ts';
import { shortSum } from './short-sum.ts';

/** Each student without the evidence: what `--format json` prints. */
export function studentMarks({ students }: MarkedRun): StudentMark[] {
  return students.map((each) => ({
    student: each.student,
    status: each.status,
    late: each.late,
    passed: each.passed,
    cases: each.cases,
    mark: each.mark,
    earned: each.earned,
    violations: each.violations,
    diagnoses: each.diagnoses,
    id: each.lms.id,
    message: each.message,
    overrides: each.overrides,
    skills: each.skills,
    parts: each.parts,
    review: each.review,
    similar: each.similar,
    replacedByHand: each.replacedByHand,
    hints: each.hints.map(({ kind, line, file, message }) => ({ kind, line, file, message })),
    mended: each.mended,
  }));
}

const violationsOf = ({ violations }: StudentMark): string =>
  [...new Set(violations.map(({ rule }) => rule))].join(' ');
const diagnosesOf = ({ diagnoses }: StudentMark): string => diagnoses.map(({ id }) => id).join(' ');
const overridesOf = ({ overrides }: StudentMark): string => overrides.map(overrideText).join(', ');
const reviewOf = ({ review }: StudentMark): string => [...new Set(review.map(({ reason }) => reason))].join(' ');

/** `fix:12 warning:grid.h:7 reads-stdin` */
const hintsOf = ({ hints }: StudentMark): string =>
  hints.map(({ kind, file, line }) => [kind, file ?? [], line ?? []].flat().join(':')).join(' ');

const tableColumns: Columns<StudentMark> = {
  student: (each) => each.student,
  status: (each) => each.status,
  mark: (each) => each.mark,
  earned: (each) => each.earned,
  passed: (each) => `${each.passed}/${each.cases}`,
  late: (each) => (each.late ? 'LATE' : ''),
  violations: violationsOf,
  diagnoses: diagnosesOf,
  overrides: overridesOf,
  review: reviewOf,
};

const csvColumns: Columns<StudentMark> = {
  student: (each) => each.student,
  status: (each) => each.status,
  late: (each) => String(each.late),
  passed: (each) => each.passed,
  cases: (each) => each.cases,
  mark: (each) => each.mark,
  earned: (each) => each.earned,
  violations: violationsOf,
  diagnoses: diagnosesOf,
  id: (each) => each.id,
  message: (each) => each.message,
  overrides: overridesOf,
  parts: (each) => each.parts.map(partText).join('; '),
  review: reviewOf,
};

function skillColumns({ settings }: MarkedRun): Columns<StudentMark> {
  const earnedBy =
    (id: SkillId) =>
    ({ skills }: StudentMark) =>
      skills?.find((skill) => skill.id === id)?.earned;
  return Object.fromEntries(skillsOf(courseOf(settings)).map((id) => [id, earnedBy(id)]));
}

/** One line for each student. Where that is over `width`, each sum goes below its student's line. */
export function marksTable(run: MarkedRun, width = Infinity): string {
  const students = studentMarks(run);
  const whole = tableOf({ ...tableColumns, why: (each) => shortSum(each).join('; ') }, students);
  if (width === Infinity || whole.split('\n').every((line) => stringWidth(line) <= width)) return whole;

  const [header, ...rows] = tableOf(tableColumns, students).split('\n');
  const lines = students.flatMap((each, index) => [
    rows[index],
    ...shortSum(each).map((text) => `    ${visible(text)}`),
  ]);
  return `${[header, ...lines].join('\n')}\n`;
}

export function marksCsv(run: MarkedRun): string {
  const skills = run.settings.scheme === 'skills' ? skillColumns(run) : {};
  // A new column goes last, since spreadsheets refer to columns by their place.
  return csvOf({ ...csvColumns, ...skills, hints: hintsOf }, studentMarks(run));
}
