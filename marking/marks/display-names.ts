import { folded } from '../../assignment/spelling.ts';
import { claimName, groupBy } from '../names.ts';
import type { Work } from './student-record.ts';

/** Each student, with a name that no other has: namesakes are told apart by their ids. */
export function withDisplayNames<Student extends Pick<Work, 'name' | 'lms'>>(
  students: readonly Student[],
): { readonly displayName: string; readonly record: Student }[] {
  const namesakes = groupBy(students, ({ name }) => name);
  const wantedBy = ({ name, lms }: Student): string =>
    namesakes.get(name)?.length === 1 ? name : `${name} (${lms.id})`;
  const taken = new Set(students.map((student) => folded(wantedBy(student))));
  const given = new Set<string>();

  return students.map((record) => {
    const wanted = wantedBy(record);
    const displayName = given.has(wanted) ? claimName(wanted, taken) : wanted;
    given.add(wanted);
    return { displayName, record };
  });
}
