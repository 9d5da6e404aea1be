// Whom the instructor means by a name, in overrides.csv and after --student.
import { didYouMean, folded } from '../../assignment/spelling.ts';
import { oneOf } from '../../engine/wording.ts';
import { byName } from '../names.ts';
import type { Work } from './student-record.ts';

/** As `withDisplayNames` gives them. */
export interface Named {
  readonly displayName: string;
  readonly record: Pick<Work, 'name' | 'lms'>;
}

/** Everyone whom `name` could mean. The exact name from the table means nobody else. */
export function studentsCalled<Student extends Named>(name: string, students: readonly Student[]): Student[] {
  const exact = students.filter(({ displayName }) => displayName === name);
  if (exact.length > 0) return exact;
  return students.filter(({ displayName, record }) =>
    [displayName, record.name, record.lms.id].map(folded).includes(folded(name)),
  );
}

/** For a name that means nobody, or more than one student. */
export function whyNotOneStudent(name: string, students: readonly Named[]): string {
  const found = studentsCalled(name, students).map(({ displayName }) => `"${displayName}"`);
  if (found.length > 1) return `"${name}" could be ${oneOf(found.sort(byName))}.`;
  const names = students.map(({ displayName }) => displayName);
  return `nobody in this run is called "${name}".${didYouMean(name, names)}`;
}
