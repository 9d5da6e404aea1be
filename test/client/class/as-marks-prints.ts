import { expect } from 'vitest';
import type { Client } from '../../../client/index.ts';

const comparable = ({ student, id, status, late, mark, earned, review, similar, overrides }) => ({
  ...{ student, id, status, late, mark, earned, review, similar, overrides },
});

/** Whatever `client` gives from the index is what `marks` works out from every record and row. */
export async function expectAsMarksPrints(client: Client, run = 'exam') {
  const listed = await client.students(run);
  const printed = await client.marks(run);
  expect(listed.map(comparable)).toEqual(printed.map(comparable));
  expect(listed.map(({ mistakes }) => mistakes)).toEqual(
    printed.map(({ diagnoses }) => [...new Set(diagnoses.map(({ id }) => id))]),
  );

  const whole = await client.marksInDetail(run);
  expect(await client.classInDetail(run)).toEqual(whole);
  for (const [place, student] of whole.students.entries()) {
    const shown = [student.student, ...student.similar.map((other) => other.student)];
    const detail = await client.studentInDetail(run, student.student);
    expect(detail.student).toEqual(student);
    expect(detail.run).toEqual({ ...whole, students: whole.students.filter((each) => shown.includes(each.student)) });
    expect(detail.revision).toBe(listed[place].revision);
  }
  return listed;
}
