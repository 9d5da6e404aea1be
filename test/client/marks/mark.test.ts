import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { casesOf, fakeClass, gate, twoCases } from './fake-class.ts';

const appeal = { 'overrides.csv': 'student,mark,reason\nbob,77,Appeal upheld\n' };

it('runs each program once on each case, and afterwards only what has changed', async () => {
  const { mark } = await fakeClass();
  expect(await mark({ ann: 'right', bob: 'only-lap', cy: 'untidy', di: 'broken' })).toMatchObject({
    marks: { ann: 100, bob: 50, cy: 90, di: 0 },
    ran: ['only-lap: ACTOR', 'only-lap: LAP', 'right: ACTOR', 'right: LAP', 'untidy: ACTOR', 'untidy: LAP'],
  });
  expect((await mark({ ann: 'right' })).ran).toEqual([]);
  expect(await mark({ bob: 'right again' })).toMatchObject({
    marks: { bob: 100 },
    ran: ['right again: ACTOR', 'right again: LAP'],
  });
  const { ran } = await mark({ ann: 'right' }, { cases: casesOf({ one: 'LAP', two: 'MASHED' }) });
  expect(ran).toEqual(['right again: MASHED', 'right: MASHED', 'untidy: MASHED']);
});

describe('while one marking is running programs', () => {
  async function held() {
    const exam = await fakeClass();
    const { wait, reached, open } = gate();
    const first = exam.mark({ ann: 'only-lap', bob: 'only-lap' }, { runner: fakeRunner(wait) });
    await reached;
    function finish() {
      open();
      return first;
    }
    return { ...exam, finish };
  }

  it("another's resubmission and appeal are kept, and the first marking says so", async () => {
    const { mark, marks, finish } = await held();
    expect((await mark({ ann: 'right' }, { cases: twoCases(appeal) })).marks).toEqual({ ann: 100, bob: 77 });

    const first = await finish();
    expect(first.marks).toEqual({ ann: 100, bob: 77 });
    expect(first.said).toContain('ann: someone else stored another program meanwhile');
    expect(first.said).toContain('bob: someone else stored other overrides meanwhile');
    expect(await marks()).toEqual({ ann: 100, bob: 77 });
  });

  it("another's cases win, and the first marking fails instead of passing the marks off as its own", async () => {
    const { mark, marks, finish } = await held();
    await mark({ cy: 'right' }, { cases: casesOf({ one: 'LAP' }) });

    await expect(finish()).rejects.toMatchObject({ code: 'conflict', message: expect.stringContaining('other cases') });
    expect(await marks()).toEqual({ ann: 100, bob: 100, cy: 100 });
  });

  it('a deletion stays complete, and the run can be marked afresh', async () => {
    const { client, keys, mark, finish } = await held();
    await client.delete('exam');

    await expect(finish()).rejects.toMatchObject({ code: 'conflict', message: expect.stringContaining('was deleted') });
    expect(await keys()).toEqual([]);
    expect((await mark({ ann: 'right' })).marks).toEqual({ ann: 100 });
  });

  it('those whom it has not reached have no mark, and never a zero', async () => {
    const { marks, finish } = await held();
    expect(await marks()).toEqual({ ann: null, bob: null });
    expect((await finish()).marks).toEqual({ ann: 50, bob: 50 });
  });
});

it('marks a run whose run.json a deletion took while the first release was marking it', async () => {
  const { mark, store } = await fakeClass();
  await mark({ ann: 'right', bob: 'only-lap' });
  await store.bucket.delete('marking/exam/run.json');
  // That release gave its files no origin.
  for await (const { key } of store.bucket.list('submissions/')) {
    await store.bucket.put(key, (await store.bucket.get(key))!.body);
  }
  expect((await mark({ ann: 'right' })).marks).toEqual({ ann: 100, bob: 50 });
});

it('gives no mark to the one student on whom the runner fails, and tries again next time', async () => {
  const { mark } = await fakeClass();
  const runner = fakeRunner((program) => {
    if (program === 'only-lap') throw new Error('The disk fell off.');
  });
  expect((await mark({ ann: 'right', bob: 'only-lap' }, { runner })).students).toMatchObject([
    { student: 'ann', mark: 100 },
    { student: 'bob', status: 'error', mark: null, message: 'The disk fell off.' },
  ]);
  expect(await mark({ ann: 'right' })).toMatchObject({
    marks: { ann: 100, bob: 50 },
    ran: ['only-lap: ACTOR', 'only-lap: LAP'],
  });
});

it('stores nothing of a program that was running when it was stopped, and goes on later', async () => {
  const { mark, marks } = await fakeClass();
  await mark({ ann: 'right' });
  const stop = new AbortController();
  const runner = fakeRunner(() => stop.abort());
  await expect(mark({ bob: 'only-lap' }, { runner, signal: stop.signal })).rejects.toThrow(/abort/);

  expect(await marks()).toEqual({ ann: 100, bob: null });
  expect((await mark({ ann: 'right' })).marks).toEqual({ ann: 100, bob: 50 });
});

describe('a dictionary for a marked run', () => {
  const dictionary = () => `${folderOf({ 'mine.txt': 'ham\n' })}/mine.txt`;

  it.each([
    ['--dictionary', () => [folderOf(pair('extra')), { dictionary: dictionary() }]],
    ['--dictionary in a dry run', () => [folderOf(pair('extra')), { dictionary: dictionary(), dryRun: true }]],
    ['a dictionary.txt in the folder', () => [folderOf({ ...pair('extra'), 'dictionary.txt': 'ham\n' }), {}]],
  ])('is refused as %s, and nothing is uploaded', async (_, request) => {
    const { mark, marks, client, keys } = await fakeClass();
    await mark({ ann: 'right' });
    const before = await keys();
    const [source, options] = request();

    await expect(client.grade(source, { run: 'exam', ...options })).rejects.toMatchObject({
      code: 'wrong-kind-of-run',
    });
    expect(await keys()).toEqual(before);
    expect(await marks()).toEqual({ ann: 100 });
  });

  it('that is in the bucket already changes no mark', async () => {
    const { mark, marks, store } = await fakeClass();
    await mark({ ann: 'right', bob: 'only-lap' });
    await store.bucket.put('submissions/exam/dictionary.txt', Buffer.from('ham\n'));

    expect(await marks()).toEqual({ ann: 100, bob: 50 });
    const again = await mark({ cy: 'untidy' });
    expect(again.marks).toEqual({ ann: 100, bob: 50, cy: 90 });
    expect(again.said).toContain('the run holds a dictionary.txt');
  });
});
