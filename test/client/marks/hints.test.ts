// Hints as a step of `mark`, with real programs on a real store.
import { afterAll, expect, it } from 'vitest';
import { right, withSlips } from '../../marking/mending/program.ts';
import { closeSharedRunners, eachRunner } from '../../runners/each-runner.ts';
import { folderOf } from '../../support/command.ts';
import { fakeClass, gate, recordKey, twoCases } from './fake-class.ts';

afterAll(closeSharedRunners);

const tooStrict = withSlips('i >= 3', 'i > 3');
const unsetTotal = withSlips('total = 0', 'total');
const kindsOf = ({ hints }) => hints.map(({ kind, line }) => `${kind} ${line}`);

eachRunner('hints in a run', ['native'], ({ runner }) => {
  /** `ran` gets an entry for each build. */
  function under(settings = 'scheme: skills\n', beforeBuildForHints = async () => {}) {
    const ran: string[] = [];
    async function compile(files, flags, limits) {
      ran.push('build');
      if (Buffer.from(files['boggle.c']).includes('.boggle-probe')) await beforeBuildForHints();
      return runner().compile(files, flags, limits);
    }
    return {
      runner: { ...runner(), compile, ran, close: async () => {} },
      cases: twoCases({ 'assignment.yaml': settings }),
    };
  }

  it('are skipped with hints: false, found by the next marking, and then kept', async () => {
    const { mark, client } = await fakeClass();
    const programs = { ann: tooStrict, bo: right };
    const quick = await mark(programs, { ...under(), hints: false });
    expect(quick.ran).toEqual(['build', 'build']);
    expect(quick.students.map(kindsOf)).toEqual([[], []]);

    const full = await mark(programs, under());
    expect(full.marks).toEqual(quick.marks);
    expect(full.students.map(kindsOf)).toEqual([['fix 25'], []]);
    expect((await mark(programs, under())).ran).toEqual([]);
    expect((await client.marks('exam')).map(kindsOf)).toEqual([['fix 25'], []]);
  });

  it('are never shown for a program that has been replaced', async () => {
    const { mark } = await fakeClass();
    await mark({ ann: tooStrict }, under());
    const { students } = await mark({ ann: `\n${tooStrict}` }, { ...under(), hints: false });
    expect(students[0].hints).toEqual([]);
  });

  it('cost no mark when the machine fails, and are tried again', async () => {
    const { mark } = await fakeClass();
    const failing = under('scheme: cases\n', () => Promise.reject(new Error('The disk is full.')));
    const first = await mark({ ann: tooStrict }, failing);
    expect(first.students[0]).toMatchObject({ status: 'marked', mark: 50, hints: [] });
    expect(first.said).toMatch(/no hints for "ann", but the marks stand.*The disk is full/);
    expect(kindsOf((await mark({ ann: tooStrict }, under('scheme: cases\n'))).students[0])).toEqual(['fix 25']);
  });

  it('come after the marks are stored, and undo no appeal that arrives meanwhile', async () => {
    const { mark, marks, readJson, client } = await fakeClass();
    const held = gate();
    const slow = mark({ ann: tooStrict }, under('scheme: cases\n', held.wait));
    await held.reached;
    expect((await readJson(recordKey('ann'))).lastMark).toMatchObject({ mark: 50 });

    const overrides = `${folderOf({ 'appeals.csv': 'student,mark,reason\nann,80,appeal\n' })}/appeals.csv`;
    await mark({ ann: tooStrict }, { ...under('scheme: cases\n'), overrides, hints: false });
    held.open();
    await slow;
    expect(await marks()).toEqual({ ann: 80 });
    expect(kindsOf((await client.marks('exam'))[0])).toEqual(['fix 25']);
  });

  it('bring back no run that was deleted meanwhile', async () => {
    const { mark, client, store } = await fakeClass();
    const held = gate();
    const slow = mark({ ann: tooStrict }, under(undefined, held.wait));
    await held.reached;
    await client.delete('exam');
    held.open();
    await slow;
    expect(await store.bucket.head(recordKey('ann'))).toBeUndefined();
  });

  it.each([
    ['skills', 'marked with 0 there'],
    ['cases', 'another machine may give another mark'],
  ])('list a program that leans on an unset variable as unstable, under the scheme %s', async (scheme, words) => {
    const { mark } = await fakeClass();
    const { students } = await mark({ ann: unsetTotal }, under(`scheme: ${scheme}\n`));
    const message = expect.stringMatching(new RegExp(`line 31.*${words}`));
    expect(students[0].review).toContainEqual({ reason: 'unstable', message });
  });

  it('list a program that fails by going outside an array as unstable', async () => {
    const { mark } = await fakeClass();
    const { students } = await mark(
      { ann: withSlips('strlen(word) < 8 ? strlen(word) : 8', 'strlen(word) + 6') },
      under(),
    );
    expect(students[0].review).toContainEqual({ reason: 'unstable', message: expect.stringContaining('Line 43') });
  });

  it('say what mending would have earned where it earns nothing', async () => {
    const { mark } = await fakeClass();
    const [ann] = (await mark({ ann: withSlips('total += score;', 'total += score') }, under(''))).students;
    expect(ann).toMatchObject({ mark: 0, status: 'compile-error' });
    expect(ann.review).toContainEqual({ reason: 'mended', message: expect.stringContaining('would have earned 100') });
  });
});
