import type { MarkedRun, StudentMark } from '../../marking/marks/marked-run.ts';
import { overrideText } from '../../marking/marks/override.ts';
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
};

export const marksTable = (run: MarkedRun): string => tableOf(tableColumns, studentMarks(run));

export const marksCsv = (run: MarkedRun): string => csvOf(csvColumns, studentMarks(run));
