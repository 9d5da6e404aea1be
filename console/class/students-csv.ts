import type { ListedStudent } from '../../client/index.ts';
import { overrideText } from '../../marking/marks/overrides/override.ts';
import { type Columns, csvOf } from '../../views/columns.ts';

const columns: Columns<ListedStudent> = {
  student: (each) => each.student,
  id: (each) => each.id,
  status: (each) => each.status,
  late: (each) => String(each.late),
  mark: (each) => each.mark,
  earned: (each) => each.earned,
  review: (each) => [...new Set(each.review.map(({ reason }) => reason))].join(' '),
  diagnoses: (each) => each.mistakes.join(' '),
  overrides: (each) => each.overrides.map(overrideText).join(', '),
  why: (each) => each.why,
};

export const studentsCsv = (students: readonly ListedStudent[]): string => csvOf(columns, students);
