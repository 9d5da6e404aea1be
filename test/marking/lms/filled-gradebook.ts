import { fillGradebook, readGradebook } from '../../../marking/lms/gradebook/fill-gradebook.ts';

export const student = (name: string, system, id: string, mark: number | null) => ({
  student: name,
  lms: { system, id },
  mark,
});

/** The lines of the filled gradebook, and all that is said about it. */
export function fill(lines: string[], students, assignment?: string, points?: number) {
  const gradebook = readGradebook(lines.join('\n'), 'grades.csv', { assignment, points });
  const { csv, warnings, notes } = fillGradebook(gradebook, students);
  return { lines: csv.slice(1, -2).split('\r\n'), notes: [...warnings, ...notes].join('\n') };
}
