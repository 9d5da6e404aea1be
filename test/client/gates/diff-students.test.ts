import { expect, it } from 'vitest';
import { marksFormatter } from '../../../client/index.ts';
import { pair } from '../../support/exam.ts';
import { casesOf, twoCases } from '../marks/fake-class.ts';
import { fileOf, listener, sampleRuns } from './sample-runs.ts';

const failOn = [];

it("says what changed in each student's mark, status, cases and diagnoses", async () => {
  const { client, mark } = await sampleRuns();
  await mark({ ann: 'right', bob: 'right', cy: 'right', gone: 'right' }, { run: 'a', failOn });
  await mark({ ann: 'right again', bob: 'untidy', cy: 'broken', new: 'right' }, { run: 'b', failOn });

  const diff = await client.diff('a', 'b');
  expect(diff).toMatchObject({ kind: 'students', added: ['new'], removed: ['gone'], unchanged: 1 });
  expect(diff.changed).toEqual([
    {
      name: 'bob',
      changes: [
        { field: 'mark', from: 100, to: 90 },
        { field: 'earned', from: 100, to: 90 },
        { field: 'passed', from: 2, to: 0 },
        { field: 'diagnoses', from: '', to: 'format' },
        { field: 'cases.one', from: 'match', to: 'form' },
        { field: 'cases.two', from: 'match', to: 'form' },
      ],
    },
    {
      name: 'cy',
      changes: [
        { field: 'mark', from: 100, to: 0 },
        { field: 'status', from: 'marked', to: 'compile-error' },
        { field: 'earned', from: 100, to: 0 },
        { field: 'passed', from: 2, to: 0 },
      ],
    },
  ]);
});

it('sees that other cases were passed, though the mark is the same', async () => {
  const { client, mark } = await sampleRuns();
  await mark({ ann: 'only-lap' }, { run: 'a', failOn });
  await mark({ ann: 'only-lap' }, { run: 'b', failOn, cases: casesOf({ one: 'ACTOR', two: 'LAP' }) });

  expect((await client.diff('a', 'b')).changed[0].changes).toEqual([
    { field: 'cases.one', from: 'match', to: 'wrong' },
    { field: 'cases.two', from: 'wrong', to: 'match' },
  ]);
});

it('names a skill whose weight or credit changed', async () => {
  const { client, mark } = await sampleRuns();
  const cases = twoCases({ 'assignment.yaml': 'scheme: skills' });
  await mark({ ann: 'right' }, { run: 'a', failOn, cases });
  await mark({ ann: 'only-lap' }, { run: 'b', failOn, cases });

  const fields = (await client.diff('a', 'b')).changed[0].changes.map(({ field }) => field);
  expect(fields).toContain('skills.tracing');
});

it('ignores hints, similar programs, the review, mending that earns nothing, and wording', async () => {
  const { client, mark } = await sampleRuns();
  await mark({ ann: 'untidy', bob: 'broken' }, { failOn });
  const [ann, bob] = await client.marks('exam');
  const otherwise = [
    {
      ...ann,
      hints: [{ kind: 'fix', line: 3, message: 'Remove the space.' }],
      similar: [{ student: 'bob', similarity: 1 }],
      review: [{ reason: 'similar', message: 'Much like bob.' }],
      diagnoses: ann.diagnoses.map((each) => ({ ...each, message: 'Reworded.', summary: 'Reworded.' })),
      parts: [],
    },
    {
      ...bob,
      mended: { edits: [], earned: 100, credit: 0, counts: false },
      violations: [{ rule: 'struct', line: 1, message: 'Found once it was mended.' }],
    },
  ];

  expect(await client.diff(fileOf(JSON.stringify(otherwise)), 'exam')).toMatchObject({ changed: [], unchanged: 2 });
});

it.each(['json', 'jsonl'])('compares a run with the marks that were saved as %s', async (format) => {
  const { client, mark } = await sampleRuns();
  const { marked } = await mark({ ann: 'right', bob: 'right' }, { failOn });
  const saved = fileOf(marksFormatter({ format })(marked));
  await mark({ bob: 'only-lap' }, { failOn });

  const { changed, unchanged } = await client.diff(saved, 'exam');
  expect({ unchanged, name: changed[0].name, first: changed[0].changes[0] }).toEqual({
    unchanged: 1,
    name: 'bob',
    first: { field: 'mark', from: 100, to: 50 },
  });
});

it("compares a marked run's saved rows with its rows, and says so", async () => {
  const { client, mark, rowsAs } = await sampleRuns();
  await mark({ ann: 'right' }, { failOn });
  const saved = fileOf(await rowsAs('exam'));
  await mark({ ann: 'only-lap' }, { failOn });

  const { onNotice, said } = listener();
  expect(await client.diff(saved, 'exam', { onNotice })).toMatchObject({
    kind: 'pairs',
    changed: [{ name: 'ann/two', changes: [{ field: 'output', from: 'match', to: 'wrong' }] }],
  });
  expect(said()).toBe('This compares the rows of the run "exam", and not its marks.');
});

it('refuses to compare pairs with students, from runs or from files', async () => {
  const { client, grade, mark, rowsAs } = await sampleRuns();
  await mark({ ann: 'right' }, { failOn });
  await grade('pairs', pair('one'));
  const savedPairs = fileOf(await rowsAs('pairs'));
  const savedMarks = fileOf(JSON.stringify(await client.marks('exam')));

  for (const pairs of ['pairs', savedPairs]) {
    for (const students of ['exam', savedMarks]) {
      await expect(client.diff(pairs, students)).rejects.toMatchObject({
        code: 'wrong-kind-of-run',
        message: expect.stringMatching(/holds pairs, and .* holds students' marks/),
      });
    }
  }
});
