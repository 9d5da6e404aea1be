// A marked class, and people who decide on what they have just looked at.
import { fakeClass, twoCases } from '../marks/fake-class.ts';

export const HEADER = 'student,mark,waive,adjust,deadline,reason\n';

export const withLines = (lines: string, settings = {}) => ({
  cases: twoCases({ 'overrides.csv': HEADER + lines, 'marking.json': JSON.stringify(settings) }),
});

export function personAt(client, run = 'exam', by = 'Kim') {
  const look = async (student: string) => (await client.studentInDetail(run, student)).student;
  async function seen(...names: string[]) {
    const students = await client.students(run);
    return names.map((name) => ({ student: name, revision: students.find((each) => each.student === name).revision }));
  }
  return {
    look,
    seen,
    decide: async (names: string | string[], decision) =>
      client.decide(run, { students: await seen(...[names].flat()), reason: 'Upheld', by, ...decision }),
    undo: ({ id }, student?: string) => client.undo(run, { id, student, by }),
    reasons: async (student: string) => (await look(student)).review.map(({ reason }) => reason),
  };
}

/** They earn 50, 90 and 100. */
export const programs = { ann: 'only-lap', bob: 'untidy', cy: 'right' };

export async function markedClass(options = {}, students: Record<string, string> = programs) {
  const exam = await fakeClass();
  await exam.mark(students, options);
  return { ...exam, ...personAt(exam.client), markAgain: (again = options) => exam.mark(students, again) };
}
