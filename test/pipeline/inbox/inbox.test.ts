import { describe, expect, it } from 'vitest';
import { enrol } from '../../../pipeline/mark/enrol.ts';
import { readRun } from '../../../pipeline/mark/stored/records.ts';
import { pair } from '../../support/exam.ts';
import { memoryStore } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { appeals, casesZip, downloadOf } from './files.ts';
import * as stack from './stack.ts';
import { type Change, worldOf } from './world.ts';

// On the two cases, `right` earns 100, `untidy` 90, `only-lap` 50 and `broken` 0. A late attempt loses a fifth.
async function withCases(options = {}) {
  const world = worldOf(stack, await memoryStore(), 1, options);
  await world.play(['cases.zip', casesZip()]);
  return world;
}
const ann = (program: string, path = 'boggle.c'): Change => [`students/ann/${path}`, program];

describe('a late attempt', () => {
  it.each([
    ['untidy', 'right', 90, false],
    ['only-lap', 'right', 80, true],
    ['right', 'broken', 100, false],
    ['broken', 'broken again', 0, false],
  ])('after %s on time, a late %s under the same key gives %d', async (onTime, late, mark, isLate) => {
    const world = await withCases();
    await world.play(ann(onTime));
    await world.play('deadline', ann(late));
    expect(await world.students()).toMatchObject([{ mark, late: isLate }]);
  });

  it('does not destroy one that came before the cases', async () => {
    const world = worldOf(stack, await memoryStore(), 1);
    await world.play(ann('right'));
    await world.play('deadline', ann('broken'));
    await world.play(['cases.zip', casesZip()]);
    const [student] = await world.students();
    expect(student).toMatchObject({ mark: 100, late: false });
    expect(student.message).toBe('A late attempt, of 2027-01-15T17:00:01.000Z, would get 0, so this one counts.');
  });

  it('changes nothing when it is the same program, or no program', async () => {
    const world = await withCases();
    await world.play(ann('right', 'attempt-1/boggle.c'), 'deadline', ann('right', 'attempt-2/boggle.c'));
    await world.play(ann('%PDF', 'attempt-3/notes.pdf'));
    expect(await world.students()).toMatchObject([{ mark: 100, late: false, message: '' }]);
  });

  it('is weighed when it comes in an archive, beside the earlier file', async () => {
    const world = await withCases();
    await world.play(ann('only-lap'), 'deadline', ['students/ann/work.zip', zipOfFiles({ 'boggle.c': 'right' })]);
    expect(await world.students()).toMatchObject([{ mark: 80, late: true }]);
  });

  it('counts as the learning system has it when it comes in a download, with a warning', async () => {
    const world = await withCases();
    await world.play(['downloads/a.zip', zipOfFiles({ 'ann_11_501_boggle.c': 'right' })]);
    await world.play(['downloads/b.zip', zipOfFiles({ 'ann_LATE_11_601_boggle-1.c': 'only-lap' })]);
    expect(await world.marks()).toEqual({ ann: 40 });
    expect(await world.problems()).toContain("b.zip: ann: a late attempt replaces an earlier download's");
  });

  it('is weighed again after a waiver, an extension or another penalty', async () => {
    const world = await withCases();
    await world.play(ann('untidy', 'attempt-1/boggle.c'), 'deadline', ann('right', 'attempt-2/boggle.c'));
    await world.play(['overrides.csv', appeals('ann,,late,,Ill')]);
    expect(await world.students()).toMatchObject([{ mark: 100, late: true }]);
    await world.play(['overrides.csv', appeals('ann,,,2027-01-16T17:00:00Z,Extension')]);
    expect(await world.students()).toMatchObject([{ mark: 100, late: false }]);
    await world.play(['overrides.csv', null]);
    expect(await world.marks()).toEqual({ ann: 90 });
    await world.play(['cases.zip', casesZip(undefined, 5)]);
    expect(await world.marks()).toEqual({ ann: 95 });
  });

  it("competes with a download's work, and keeps the student's id", async () => {
    const world = await withCases();
    const canvas = zipOfFiles({ 'annlee_101_9001_boggle.c': 'only-lap', 'bobray_102_9002_boggle.c': 'right' });
    await world.play(['downloads/canvas.zip', canvas], 'deadline', ['students/101/boggle.c', 'right']);
    expect(await world.students()).toMatchObject([
      { student: 'annlee', id: '101', mark: 80, late: true },
      { student: 'bobray', mark: 100 },
    ]);
  });
});

it("marks the download's work, and says so, where the student's uploads hold no program", async () => {
  const world = await withCases();
  await world.play(['downloads/a.zip', downloadOf({ ann: 'right', bob: 'right' })], ann('%PDF', 'notes.pdf'));
  expect(await world.marks()).toEqual({ ann: 100, bob: 100 });
  expect(await world.problems()).toMatch(/^warning: ann: .*no upload holds a program.*notes\.pdf/);
});

it('marks the last attempt that was on time, even if an earlier one was better', async () => {
  const world = await withCases();
  await world.play(ann('right', 'attempt-z/boggle.c'), ann('only-lap', 'attempt-a/boggle.c'));
  expect(await world.marks()).toEqual({ ann: 50 });
  await world.play(['students/ann/attempt-a/boggle.c', null]);
  expect(await world.marks()).toEqual({ ann: 100 });
});

it('asks the runner nothing twice for a student who takes several deliveries', async () => {
  const world = await withCases({ callsInTime: 1 });
  await world.play(ann('right'));
  expect(await world.marks()).toEqual({ ann: 100 });
  expect(world.written.filter((key) => key.includes('/journals/'))).toHaveLength(2);
  expect(world.asked).toHaveLength(3);
});

it('gives up on a poisoned student, marks the rest, and tries again only for new cases or new work', async () => {
  const world = await withCases();
  await world.play(['downloads/a.zip', downloadOf({ ann: 'poison', bob: 'right' })]);
  expect(await world.students()).toMatchObject([
    { status: 'error', mark: null, message: expect.stringMatching(/^Every try failed\. .*out of memory/) },
    { mark: 100 },
  ]);
  expect(world.deadLetters).toContain('unmarked/seed-1/ann');
  expect((await world.summary()).class.statuses).toEqual({ error: 1, marked: 1 });

  const tries = () => world.asked.filter((request) => request.includes('poison')).length;
  const before = tries();
  await world.play(['students/cy/boggle.c', 'right']);
  expect(tries()).toBe(before);
  await world.play(['cases.zip', casesZip()]);
  expect(tries()).toBeGreaterThan(before);
  await world.play(ann('untidy'));
  expect(await world.marks()).toEqual({ ann: 90, bob: 100, cy: 100 });
});

it("writes a class's files once, and runs no program for an appeal", async () => {
  const world = await withCases();
  expect(await world.summary()).toBeNull();
  await world.play(['downloads/a.zip', downloadOf({ ann: 'right', bob: 'untidy', cy: 'only-lap' })]);
  expect(world.summaries).toHaveLength(1);
  expect(world.summaries[0].summary).toMatchObject({ pairs: 6, class: { students: 3, marks: { mean: 80, min: 50 } } });

  const asked = world.asked.length;
  await world.play(['overrides.csv', appeals('cy,75,,,Appeal')]);
  expect(await world.marks()).toEqual({ ann: 100, bob: 90, cy: 75 });
  expect(world.asked).toHaveLength(asked);
});

it('takes the summary away while the inbox holds an upload that has not been read', async () => {
  const store = await memoryStore();
  const world = worldOf(stack, store, 1);
  await world.play(['cases.zip', casesZip()], ann('right'));
  expect(await world.summary()).not.toBeNull();
  // Its event has yet to come.
  await store.bucket.put('inbox/seed-1/students/bob/boggle.c', Buffer.from('right'));
  await stack.settleClass({ store }, 'seed-1');
  expect(await world.summary()).toBeNull();
});

it('puts an override up for review once the program has changed', async () => {
  const world = await withCases();
  await world.play(ann('broken'), ['overrides.csv', appeals('ann,40,,,Appeal')]);
  await world.play(ann('right'));
  expect(await world.students()).toMatchObject([{ mark: 40, review: [{ reason: 'stale-override' }] }]);
});

describe('what cannot be used', () => {
  it('refuses another language, and says how to mark it', async () => {
    const world = worldOf(stack, await memoryStore(), 1);
    await world.play(['cases.zip', casesZip(undefined, 0, { 'assignment.yaml': 'preset: princeton\n' })], ann('right'));
    expect(await world.problems()).toMatch(/^error: inbox\/seed-1\/cases\.zip: .*only C.* Java.*mark --stack/);
    expect(await world.keys('handback')).toEqual(['handback/seed-1/problems.txt']);
  });

  it('shows no mark while the cases are spoilt, and runs nothing again when they come back', async () => {
    const world = await withCases();
    await world.play(ann('right'));
    const asked = world.asked.length;
    await world.play(['cases.zip', 'not a zip']);
    expect(await world.students()).toMatchObject([{ status: 'error', mark: null }]);
    expect(await world.problems()).toContain('inbox/seed-1/cases.zip');
    await world.play(['cases.zip', casesZip()]);
    expect(await world.marks()).toEqual({ ann: 100 });
    expect([await world.problems(), world.asked.length]).toEqual([undefined, asked]);
  });

  it('keeps the marks when the cases are taken out of the inbox', async () => {
    const world = await withCases();
    await world.play(ann('right'));
    await world.play(['cases.zip', null], ['students/ann/boggle.c', null]);
    expect(await world.marks()).toEqual({ ann: 100 });
  });

  it('makes an error of a student whom an overwritten download has lost, and drops them once it is deleted', async () => {
    const world = await withCases();
    await world.play(['downloads/a.zip', downloadOf({ ann: 'right', bob: 'right' })]);
    await world.play(['downloads/a.zip', downloadOf({ ann: 'untidy', cy: 'right' })]);
    expect(await world.marks()).toEqual({ ann: 90, bob: null, cy: 100 });
    await world.play(['downloads/b.zip', downloadOf({ ann: 'untidy', cy: 'right' })], ['downloads/a.zip', null]);
    expect(await world.marks()).toEqual({ ann: 90, cy: 100 });
  });

  it('names a damaged download, a misplaced file and a faulty appeal, and marks the rest', async () => {
    const world = await withCases();
    await world.play(ann('right'), ['overrides.csv', appeals('ann,70,,,Appeal')]);
    await world.play(
      ['downloads/a.zip', 'PK'],
      ['students/bob.c', 'right'],
      ['overrides.csv', appeals('ann,170,,,Typo')],
    );
    expect(await world.marks()).toEqual({ ann: 70 });
    expect((await world.problems()).split('\n')).toEqual([
      expect.stringMatching(/^error: .*students\/bob\.c.* is not read/),
      expect.stringMatching(/^error: inbox\/seed-1\/downloads\/a\.zip: /),
      expect.stringMatching(/^error: inbox\/seed-1\/overrides\.csv:2: /),
      '',
    ]);
    expect((await world.summary()).class.errors).toBe(3);
  });

  it('keeps an appeal when the lines that should replace it contradict each other', async () => {
    const world = await withCases();
    await world.play(ann('right'), ['overrides.csv', appeals('ann,70,,,Appeal')]);
    await world.play(['overrides.csv', appeals('ann,71,,,One', 'ann,72,,,Another')]);
    expect(await world.marks()).toEqual({ ann: 70 });
    expect(await world.problems()).toContain('a second mark for ann');
  });

  it('does not guess which of two namesakes a folder belongs to', async () => {
    const world = await withCases();
    const canvas = zipOfFiles({ 'ann_101_9001_boggle.c': 'only-lap', 'ann_102_9002_boggle.c': 'only-lap' });
    await world.play(['downloads/canvas.zip', canvas], ann('right'));
    expect(await world.marks()).toEqual({ 'ann (101)': 50, 'ann (102)': 50 });
    expect(await world.problems()).toContain('"ann" could be "ann (101)" or "ann (102)"');
  });

  it('makes an error of a student with more than 200 files', async () => {
    const store = await memoryStore();
    for (let n = 0; n <= 200; n++) await store.bucket.put(`inbox/seed-1/students/ann/${n}.c`, Buffer.from('right'));
    const world = worldOf(stack, store, 1);
    await world.play(['cases.zip', casesZip()], ['students/bob/boggle.c', 'right']);
    expect(await world.marks()).toEqual({ ann: null, bob: 100 });
  });

  it('leaves alone a run of pairs, and one that a machine has marked', async () => {
    const store = await memoryStore();
    await store.change(pair('submissions/seed-1/a'));
    const ofPairs = worldOf(stack, store, 1);
    await ofPairs.play(['cases.zip', casesZip()], ann('right'));
    expect(await ofPairs.problems()).toContain('holds pairs to grade');
    expect(await readRun(store.bucket, 'seed-1')).toBeUndefined();

    await worldOf(stack, store, 2).play(['cases.zip', casesZip()]);
    const { record } = await readRun(store.bucket, 'seed-2');
    await enrol(store, 'seed-3', { ...record, runner: 'native', fromInbox: undefined }, { works: [] });
    const byMachine = worldOf(stack, store, 3);
    await byMachine.play(['cases.zip', casesZip()], ann('right'));
    expect(await byMachine.problems()).toContain('was marked on a machine');
    expect((await readRun(store.bucket, 'seed-3')).record.runner).toBe('native');
  });
});
