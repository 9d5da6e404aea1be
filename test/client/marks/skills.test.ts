// On these two cases only board, words, tracing, scoring and total can be assessed: 80 of the default 100.
import { expect, it } from 'vitest';
import { fakeClass, recordKey, runKey, twoCases } from './fake-class.ts';

const bySkill = (more = '') => ({ cases: twoCases({ 'assignment.yaml': `scheme: skills\n${more}` }) });
const students = { ann: 'right', bob: 'only-lap', cy: 'untidy', di: 'broken' };
const onlyBoard = 'skills: { board: 100 }\n';

it('changes the scheme and the weights without running anything, and lists the changes', async () => {
  const { mark, marks } = await fakeClass();
  const byCase = { ann: 100, bob: 50, cy: 90, di: 0 };
  expect((await mark(students)).marks).toEqual(byCase);

  const first = await mark(students, bySkill(onlyBoard));
  expect(first).toMatchObject({ ran: [], marks: { ann: 100, bob: 100, cy: 90, di: 0 } });
  expect(first.said).toContain('bob: 50 -> 100');

  const second = await mark(students, bySkill('skills: { board: 50, tracing: 50 }\n'));
  expect(second.ran).toEqual([]);
  expect(second.marks.bob).toBeGreaterThanOrEqual(50);
  expect(second.marks.bob).toBeLessThan(80);

  const third = await mark(students, bySkill('weights: { two: 0 }\n'));
  expect(third).toMatchObject({ ran: [], marks: { bob: 100 } });
  expect(await marks()).toEqual(third.marks);

  expect(await mark(students)).toMatchObject({ ran: [], marks: byCase });
});

it('gives parts that add up to each mark, with lateness and overrides last', async () => {
  const { mark } = await fakeClass();
  const cases = twoCases({
    'assignment.yaml': `scheme: skills\nlatePenalty: 50\n${onlyBoard}`,
    'overrides.csv': 'student,adjust,reason\ncy,+5,Appeal\n',
  });
  const marked = await mark(students, { cases, late: true });
  const cy = marked.students.find(({ student }) => student === 'cy');
  expect(cy.parts.map(({ id, points }) => [id, points])).toEqual([
    ['board', 100],
    ['form', -10],
    ['late', -45],
    ['adjust', 5],
  ]);
  for (const { parts, mark } of marked.students) {
    expect(parts.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(mark, 6);
  }
});

it('warns of the skills that the cases cannot assess, and shares out their weight', async () => {
  const { mark } = await fakeClass();
  const { said, students: marked } = await mark({ ann: 'right' }, bySkill());
  expect(said).toContain('length: no case has a word with too few letters');
  expect(marked[0].skills.map(({ outOf }) => outOf)).toEqual([12.5, 12.5, 50, 0, 0, 0, 12.5, 12.5]);
});

it("keeps another release's credit until the next mark, which derives it again and says so", async () => {
  const { mark, marks, editJson } = await fakeClass();
  await mark({ ann: 'right' }, bySkill(onlyBoard));
  await editJson(recordKey('ann'), (record) => {
    record.skills.version = 0;
    record.skills.credits.find(({ id }) => id === 'board').credit = 0.7;
  });
  expect(await marks()).toEqual({ ann: 70 });
  expect(await mark({ ann: 'right' }, bySkill(onlyBoard))).toMatchObject({ ran: [], marks: { ann: 100 } });
});

it('stores nothing about skills without the scheme, and says that the weights have no effect', async () => {
  const { mark, readJson } = await fakeClass();
  const { said, students: marked } = await mark(
    { ann: 'right' },
    { cases: twoCases({ 'assignment.yaml': onlyBoard }) },
  );
  expect(said).toContain('no effect without "scheme: skills"');
  expect(marked[0].skills).toBeUndefined();
  expect(await readJson(recordKey('ann'))).not.toHaveProperty('skills');
});

it('refuses weights that leave nothing to assess, and names the line', async () => {
  const { mark, keys } = await fakeClass();
  await expect(mark(students, bySkill('skills: { length: 100 }\n'))).rejects.toThrow(
    'assignment.yaml:2: every skill that these cases can assess has a weight of 0.',
  );
  expect(await keys()).toEqual([]);
});

it('stores the code in provided/ with the run', async () => {
  const { mark, readJson } = await fakeClass();
  await mark({ ann: 'right' }, { cases: twoCases({ 'provided/start.c': 'int x;\n', 'provided/notes.pdf': '\0' }) });
  expect((await readJson(runKey)).provided).toEqual([{ file: 'start.c', source: 'int x;\n' }]);
});
