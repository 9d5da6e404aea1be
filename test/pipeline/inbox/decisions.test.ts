import { describe, expect, it } from 'vitest';
import { shuffle } from '../../../engine/index.ts';
import { sized } from '../../support/size.ts';
import { memoryStore } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { decideNow } from '../mark/decide-now.ts';
import { appeals, casesZip, downloadOf } from './files.ts';
import * as stack from './stack.ts';
import { type Change, worldOf } from './world.ts';

const SCHEDULES = Number(process.env.BOGGLE_GRADER_SCHEDULES ?? sized(20, 200));

// `right` earns 100 and `only-lap` 50. A late attempt loses a fifth.
async function classOf(...changes: Change[]) {
  const world = worldOf(stack, await memoryStore(), 1);
  await world.play(['cases.zip', casesZip()], ...changes);
  const decide = (options, how = {}) =>
    world.play(async (store) => void (await decideNow(store, world.run, 'ann', options, how)));
  return { ...world, decide };
}
const upload: Change = ['students/ann/boggle.c', 'only-lap'];
const canvas = (files: Record<string, string>): Change => ['downloads/canvas.zip', zipOfFiles(files)];

describe('a decision', () => {
  it("is stored by the stack if the person's machine dies, and only once", async () => {
    const world = await classOf(upload);
    await world.decide({ adjust: 5 }, { dies: true });
    expect(await world.marks()).toEqual({ ann: 55 });
    await world.decide({ mark: 'none' });
    await world.play(['students/bob/boggle.c', 'right']);
    expect([await world.marks(), await world.problems()]).toEqual([{ ann: 50, bob: 100 }, undefined]);
  });

  it.each([
    ['ann,60,,,First', 'ann,65,,,First', 65],
    ['ann,60,late,,First', 'ann,60,late struct,,First', 60],
    ['ann,none,,,First', 'ann,none,,,Second', 50],
  ])('outlasts the line %s, even if the file goes and comes back, but not %s', async (line, changed, mark) => {
    const world = await classOf(upload, ['overrides.csv', appeals(line)]);
    await world.decide({ mark: 75 });
    for (const file of [null, 'not a file of appeals', appeals(line)]) {
      await world.play(['overrides.csv', file]);
      expect(await world.marks()).toEqual({ ann: 75 });
    }
    expect(await world.problems()).toContain('overrides.csv:2: the line for ann gives way to a later decision');
    await world.play(['overrides.csv', appeals(changed)]);
    expect([await world.marks(), await world.problems()]).toEqual([{ ann: mark }, undefined]);
  });

  it('stays when taking a line out withdraws what the file gave', async () => {
    const world = await classOf('deadline', upload, ['overrides.csv', appeals('ann,,late,,Ill')]);
    await world.decide({ adjust: 5 });
    expect(await world.marks()).toEqual({ ann: 55 });
    await world.play(['overrides.csv', appeals()]);
    expect(await world.marks()).toEqual({ ann: 45 });
  });

  it('stays though it says the same as a line that was overruled and taken out', async () => {
    const world = await classOf(upload, ['overrides.csv', appeals('ann,60,,,First')]);
    await world.decide({ mark: 75 });
    await world.play(['overrides.csv', appeals()]);
    await world.decide({ mark: 60, reason: 'First' });
    expect(await world.marks()).toEqual({ ann: 60 });
  });

  it('comes back with a student whose files were deleted, as stale if the program is another', async () => {
    const world = await classOf(['downloads/a.zip', downloadOf({ ann: 'only-lap' })]);
    await world.decide({ mark: 75 });
    await world.play(['downloads/a.zip', null]);
    expect(await world.marks()).toEqual({});
    await world.play(['downloads/b.zip', downloadOf({ ann: 'right' })]);
    expect(await world.students()).toMatchObject([{ mark: 75, review: [{ reason: 'stale-override' }] }]);
  });

  it('follows a student whose folder is joined to a download, and parted from it again', async () => {
    const world = await classOf(upload);
    await world.decide({ adjust: 1 });
    await world.play(canvas({ 'ann_1_10_boggle.c': 'broken' }));
    expect(await world.students()).toMatchObject([{ id: '1', mark: 51, overrides: [{ adjust: 1 }] }]);
    await world.decide({ adjust: 2 });
    await world.play(['downloads/canvas.zip', null]);
    expect(await world.students()).toMatchObject([{ id: 'ann', mark: 53 }]);
  });

  it('goes to neither of two namesakes', async () => {
    const world = await classOf(upload);
    await world.decide({ mark: 75 });
    await world.play(canvas({ 'ann_1_10_boggle.c': 'right', 'ann_2_20_boggle.c': 'right' }));
    expect(await world.marks()).toEqual({ 'ann (1)': 100, 'ann (2)': 100 });
  });

  it('that is damaged, or lies where an uploader could put it, is named and changes no mark', async () => {
    const name = `${'0'.repeat(36)}.json`;
    const world = await classOf(upload, [`decisions/${name}`, '{'], [`decisions/students/${name}`, '{}']);
    expect(await world.problems()).toMatch(/students\/0+.json" is not read.*0+.json is not read: it is not JSON/s);
    expect(await world.marks()).toEqual({ ann: 50 });
  });
});

it('hands back every decision, through uploads, readings, failed calls and crashes in any order', async () => {
  const store = await memoryStore();
  for (let seed = 1; seed <= SCHEDULES; seed++) {
    const world = worldOf(stack, store, seed, { faultRate: [0, 0.002][seed % 2] });
    const file: Change = ['overrides.csv', appeals('ann,10,,,First')];
    await world.play(['cases.zip', casesZip()], ['students/ann/attempt-1/boggle.c', 'only-lap'], file, 'deadline');
    const decide = (options) => async (store) => expect(await decideNow(store, world.run, 'ann', options)).toBe(true);
    const extension = world.pick([{ waive: 'late' }, { deadline: '2027-02-01T00:00Z' }]);
    const changes: Change[] = [
      decide(extension),
      decide({ adjust: -1 }),
      decide({ adjust: -2 }),
      ['students/ann/attempt-2/boggle.c', 'right'],
      ['students/bob/boggle.c', 'right'],
      ['cases.zip', casesZip(['LAP', 'MASHED'])],
      file,
    ];
    await world.play(decide({ mark: 'none' }), ...shuffle(changes, world.random));
    expect(await world.marks(), world.run).toEqual({ ann: 97, bob: 80 });
    expect([...world.totals.values()].map(({ mark }) => mark).sort(), world.run).toEqual([80, 97]);
    expect((await world.summary()).class.marks, world.run).toMatchObject({ min: 80, max: 97 });
  }
});
