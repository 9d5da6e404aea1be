import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { presets } from '../../../assignment/presets.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { assignmentFileOf, readCourse } from '../../../pipeline/grade/run-assignment.ts';
import { board, pair, report } from '../../support/exam.ts';
import { collect, memoryStore, statusesOf, textAt } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

const id = { run: 'r', path: 'a' };
const key = 'submissions/r/assignment.yaml';
const reportIn = ({ bucket }) => textAt(bucket, 'results/r/a/report.txt');
const solving =
  'task: solve\ngame: { dictionary: list.txt }\nreport: { board: "", valid: "{word}\\n", total: "{total}\\n" }';

describe("a run's assignment", () => {
  it('regrades the run when it is added, changed, spoilt and deleted, and no other run', async () => {
    const store = await memoryStore();
    await store.change({ ...pair('submissions/r/a'), ...pair('submissions/r/b/c'), ...pair('submissions/r2/a') });
    for (const [text, row] of [
      ['game: { minLength: 4 }', { status: 'graded', score: 11 }],
      ['game: { points: length - 3, reuseCells: true }', { status: 'graded', score: 10, valid: 6 }],
      [
        'game:\n  minLenght: 4',
        { status: 'rejected', message: expect.stringMatching(/^assignment\.yaml:2: .*minLength/) },
      ],
      [null, { status: 'graded', score: 12 }],
    ] as const) {
      await store.change({ [key]: text });
      expect(await collect(store.table.query('r'))).toMatchObject([row, row]);
      expect((await store.table.get(id))?.inputs['assignment.yaml']).toBe((await store.bucket.head(key))?.version);
      expect(await collect(store.table.query('r2'))).toMatchObject([{ score: 12 }]);
    }
  });

  it.each(['', '# Only a comment.', 'scheme: skills\nformDeduction: 5', 'preset: exam', 'program: { language: java }'])(
    'gives the same results as none when it is %j, with a dictionary too',
    async (text) => {
      const store = await memoryStore();
      const results = async () => [await reportIn(store), await textAt(store.bucket, 'results/r/a/result.json')];
      for (const dictionary of [null, 'lap\n']) {
        const files = { ...pair('submissions/r/a'), 'submissions/r/a/board.txt': 'LAP\nQAA' };
        await store.change({ ...files, 'submissions/r/dictionary.txt': dictionary, [key]: null });
        const without = await results();
        await store.change({ [key]: text });
        expect(await results()).toEqual(without);
      }
    },
  );

  it.each([
    ['a: [1\nb: 2', { line: 2, message: expect.stringContaining('not YAML') }],
    ['\ntask: sovle', { line: 2, message: expect.stringContaining('task must be') }],
    ['game:\n  points: { x: 1 }', { line: 2, message: expect.stringContaining('game.points') }],
    ['preset: princeton\ntask: check', { line: 2, message: expect.stringContaining('fixes task') }],
    ['%PDF-1.7\n', { message: expect.stringContaining('PDF') }],
    [`#${'a'.repeat(2 ** 20)}`, { code: 'too-large' }],
  ])('has its fault in result.json when it is bad (%#)', async (text, error) => {
    const store = await memoryStore();
    await store.change({ 'submissions/r/a/board.txt': board, [key]: text });
    const result = JSON.parse((await textAt(store.bucket, 'results/r/a/result.json'))!);
    expect(result).toMatchObject({ status: 'rejected', errors: [{ file: 'assignment.yaml', ...error }] });
  });

  it('may set the task solve, which waits for the dictionary and never for a list of words', async () => {
    const store = await memoryStore();
    await store.change({ 'submissions/r/a/board.txt': board, [key]: solving });
    expect(await store.table.get(id)).toMatchObject({
      status: 'waiting',
      message: expect.stringMatching(/^Waiting for dictionary\.txt\..*list\.txt, as submissions\/r\/dictionary\.txt/),
    });
    await store.change({ 'submissions/r/dictionary.txt': 'lap\nactor\nzebra\n' });
    expect(await store.table.get(id)).toMatchObject({ status: 'graded', score: 3, valid: 2, warnings: 0 });
    expect(await reportIn(store)).toBe('ACTOR\nLAP\n3\n');
  });

  it('may read Q as the Qu tile', async () => {
    const store = await memoryStore();
    const files = { 'submissions/r/a/board.txt': 'QI\nTE', 'submissions/r/a/words.txt': 'quite' };
    await store.change({ ...files, [key]: 'game: { qIsQu: true, board: { rows: 2, columns: 2 } }' });
    expect(await store.table.get(id)).toMatchObject({ score: 2, warnings: 0 });
  });

  const accepted = report.replace(/Valid word:/g, 'Accepted');
  it.each([
    ['match', accepted, null],
    ['timeout', accepted, '{"kind":"timeout"}'],
    ['wrong', accepted.replace('score: 12', 'score: 13'), null],
  ])("has a program's output judged %s by its own wording", async (outcome, output, ending) => {
    const store = await memoryStore();
    await store.change({
      ...pair('submissions/r/a'),
      'submissions/r/a/output.txt': output,
      'submissions/r/a/ending.json': ending,
      [key]: 'report: { valid: "Accepted {word}, score: {score}.\\n" }',
    });
    expect(await store.table.get(id)).toMatchObject({ status: 'graded', output: outcome });
  });

  it('is unpacked from a zip, with the dictionary that it names', async () => {
    const store = await memoryStore();
    const files = { 'Assignment.yaml': solving, 'List.txt': 'lap\n', 'a/board.txt': board, 'a/found-words.txt': '' };
    await store.change({ 'submissions/r.zip': zipOfFiles(files) });
    expect(await statusesOf(store, 'r')).toEqual({ a: 'graded' });
    expect(await reportIn(store)).toBe('LAP\n1\n');
  });
});

describe.each(['a/assignment.yaml', 'assignment.yml', 'asignment.yaml', 'assignment.yaml.txt'])(
  'the file %s',
  (name) => {
    it.each([
      ['game: { minLength: 4 }', true],
      ['scheme: skills', false],
      ['task: Write a program that plays Boggle.', false],
    ])('that says %j is missed: %s', async (text, isMissed) => {
      const store = await memoryStore();
      await store.change({ ...pair('submissions/r/a'), [`submissions/r/${name}`]: text });
      await store.change({ 'submissions/z.zip': zipOfFiles({ ...pair('a'), ...pair('b'), [name]: text }) });
      expect(await statusesOf(store, 'r')).toEqual({ a: 'graded', [`./${name}`]: isMissed ? 'rejected' : undefined });
      expect((await statusesOf(store, 'z'))['../z.zip']).toBe(isMissed ? 'rejected' : undefined);

      await store.change({ [`submissions/r/${name}`]: null });
      expect(await collect(store.table.query('r'))).toMatchObject([{ score: 12 }]);
    });
  },
);

it('reads back any course that it has written out', async () => {
  const text = fc.string({ unit: 'binary' }).map((each) => each.replace(/[{}]/g, '"'));
  const given = fc.record(
    {
      task: fc.constantFrom('check', 'solve', 'both'),
      game: fc.constantFrom({ points: { 4: 1, 10: 300 } }, { board: { square: true }, dictionary: 'my words.txt' }),
      report: fc.record({ board: text, valid: text }),
      program: fc.constant({ language: 'python', input: 'arguments' }),
    },
    { requiredKeys: [] },
  );
  for (const course of [...Object.values(presets), ...fc.sample(given, { seed: 1, numRuns: 100 }).map(resolveCourse)]) {
    expect(await readCourse([{ file: 'assignment.yaml', body: assignmentFileOf(course) }])).toMatchObject({
      value: course,
    });
  }
});
