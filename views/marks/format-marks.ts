import { skillIds } from '../../assignment/skills.ts';
import type { MarkedRun, Part, StudentMark } from '../../marking/marks/marked-run.ts';
import { overrideText } from '../../marking/marks/override.ts';
import { partText } from '../../marking/marks/part.ts';
import { type Columns, csvOf, tableOf } from '../columns.ts';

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
  }));
}

const violationsOf = ({ violations }: StudentMark): string =>
  [...new Set(violations.map(({ rule }) => rule))].join(' ');
const diagnosesOf = ({ diagnoses }: StudentMark): string => diagnoses.map(({ id }) => id).join(' ');
const overridesOf = ({ overrides }: StudentMark): string => overrides.map(overrideText).join(', ');
const reviewOf = ({ review }: StudentMark): string => [...new Set(review.map(({ reason }) => reason))].join(' ');

/** How far a part moved the mark from what it would have been. */
const effectOf = ({ points, outOf = 0 }: Part): number => Math.abs(points - outOf);

/** Short enough for one line: the parts that lost or changed something, and the reason for the largest. */
function shortSumOf({ parts, status }: StudentMark): string {
  // The status is the whole reason, and every skill would only repeat it.
  const wasRun = status !== 'compile-error' && status !== 'no-submission';
  const shown = parts.filter((part) => effectOf(part) > 0 && (wasRun || part.outOf === undefined));
  const [largest] = shown.toSorted((a, b) => effectOf(b) - effectOf(a));
  return shown.map((part) => partText(part === largest ? part : { ...part, reason: '' })).join('; ');
}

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
  why: shortSumOf,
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

const skillColumns: Columns<StudentMark> = Object.fromEntries(
  skillIds.map((id) => [id, ({ skills }: StudentMark) => skills?.find((skill) => skill.id === id)?.earned]),
);

export const marksTable = (run: MarkedRun): string => tableOf(tableColumns, studentMarks(run));

export function marksCsv(run: MarkedRun): string {
  const columns = run.settings.scheme === 'skills' ? { ...csvColumns, ...skillColumns } : csvColumns;
  return csvOf(columns, studentMarks(run));
}
