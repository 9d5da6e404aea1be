// From mendedCredit to a mark, with real programs. The mended ones are right unless a test says otherwise.
import { afterAll, expect, it } from 'vitest';
import { mendedVersionOf, needsMending, withMending } from '../../../pipeline/mark/mending.ts';
import { prepareExam } from '../../../pipeline/mark/stored/exams.ts';
import { conio, noSemicolon, right, windowsPaths, withSlips } from '../../marking/mending/program.ts';
import { closeSharedRunners, eachRunner } from '../../runners/each-runner.ts';
import { folderOf } from '../../support/command.ts';
import { fakeClass, recordKey, runKey, twoCases } from './fake-class.ts';

afterAll(closeSharedRunners);

const broken = withSlips(...noSemicolon);
const reasonsOf = ({ review }) => review.map(({ reason }) => reason);

eachRunner('mended programs', ['native'], ({ runner }) => {
  /** `ran` gets an entry for each build. */
  function under(settings: string, beforeBuild = (_source: string) => {}) {
    const ran: string[] = [];
    function compile(files, flags, limits) {
      ran.push('build');
      beforeBuild(Buffer.from(files['boggle.c']).toString());
      return runner().compile(files, flags, limits);
    }
    const watched = { ...runner(), compile, ran, close: async () => {} };
    // The hints would build programs of their own, and mend where marking does not.
    return { runner: watched, hints: false, cases: twoCases({ 'assignment.yaml': settings }) };
  }

  it.each(['cases', 'skills'])(
    'get mendedCredit percent under the scheme %s, and keep their status',
    async (scheme) => {
      const { mark, marks } = await fakeClass();
      const programs = { ann: broken, bo: withSlips(...windowsPaths), cy: right };
      const { students } = await mark(programs, under(`scheme: ${scheme}\nmendedCredit: 70\n`));
      const [ann, bo, cy] = students;
      expect(ann).toMatchObject({ status: 'compile-error', mark: 70, earned: 100, passed: 2, diagnoses: [] });
      expect(ann.mended).toMatchObject({ earned: 100, credit: 70, counts: true, edits: [{ line: 45 }] });
      expect(ann.parts.at(-1)).toMatchObject({ id: 'mended', points: -30 });
      expect(ann.review[0]).toEqual({
        reason: 'mended',
        message: expect.stringMatching(/^Line 45: .*100, and 70% .* 70\.$/),
      });
      expect(bo).toMatchObject({ status: 'marked', mark: 70, earned: 100 });
      expect(cy.mended).toBeUndefined();
      expect(await marks()).toEqual({ ann: 70, bo: 70, cy: 100 });
    },
  );

  it('are not made again when the credit changes or the work comes again, nor is a search that failed', async () => {
    const { mark } = await fakeClass();
    const programs = { ann: broken, bo: 'int main() { return SIZE; }' };
    await mark(programs, under('mendedCredit: 70\n'));
    expect(await mark(programs, under('mendedCredit: 50\n'))).toMatchObject({ ran: [], marks: { ann: 50, bo: 0 } });

    const { students, ran } = await mark(programs, under(''));
    expect(ran).toEqual([]);
    expect(students[0]).toMatchObject({ mark: 0, earned: 0, passed: 0, mended: { counts: false, earned: 100 } });
    expect(students[0].review.at(-1).message).toContain('would have earned 100');
  });

  it('are left to the hints without the setting, and are made once it is set', async () => {
    const { mark, readJson } = await fakeClass();
    expect(await mark({ ann: broken }, under(''))).toMatchObject({ ran: ['build'], marks: { ann: 0 } });

    const [record, run] = [await readJson(recordKey('ann')), await readJson(runKey)];
    expect(needsMending(record, run)).toBe(true);
    const mended = await withMending(record, prepareExam(run), runner());
    expect(needsMending(mended, run)).toBe(false);
    expect(Buffer.from(mendedVersionOf(mended, run)!.files['boggle.c']).toString()).toBe(right);

    expect((await mark({ ann: broken }, { ...under('mendedCredit: 70\n'), dryRun: true })).marks).toEqual({ ann: 70 });
    expect((await mark({ ann: broken }, under('mendedCredit: 70\n'))).marks).toEqual({ ann: 70 });
  });

  it('are dropped when the cases change', async () => {
    const { mark } = await fakeClass();
    await mark({ ann: broken }, under('mendedCredit: 70\n'));
    const { students } = await mark(
      { ann: broken },
      { ...under(''), cases: twoCases({ 'two/words.txt': 'MASHED\n' }) },
    );
    expect(students[0].mended).toBeUndefined();
  });

  it('keep their marks after an upgrade, until the next marking mends them again', async () => {
    const { mark, marks, editJson } = await fakeClass();
    await mark({ ann: broken }, under('mendedCredit: 70\n'));
    await editJson(recordKey('ann'), ({ mending }) => Object.assign(mending.versions, { mender: 0 }));
    expect(await marks()).toEqual({ ann: 70 });
    expect((await mark({ ann: broken }, under('mendedCredit: 70\n'))).ran).toEqual(['build']);
  });

  it('lose for lateness last', async () => {
    const { mark } = await fakeClass();
    const { students } = await mark({ ann: broken }, { ...under('mendedCredit: 70\nlatePenalty: 20\n'), late: true });
    expect(students[0].mark).toBe(56);
    expect(students[0].parts.map(({ id, points }) => `${id} ${points}`)).toEqual([
      'cases 100',
      'mended -30',
      'late -14',
    ]);
  });

  it('earn nothing if they break a rule, even one that a missing header hid', async () => {
    const { markDownload } = await fakeClass();
    const download = folderOf({
      'ann/boggle.c': `${withSlips(...conio)}struct cell { int row; };\n`,
      'bo/exam.c': broken,
    });
    const { students, marks } = await markDownload(download, under('mendedCredit: 70\n'));
    expect(marks).toEqual({ ann: 0, bo: 0 });
    expect(students.map(({ mended }) => mended.brokenRules)).toEqual([['struct'], ['file-name']]);
    expect(students[0].violations).toMatchObject([{ rule: 'struct', line: 53 }]);
    expect((await markDownload(download, under('mendedCredit: 70\nrules: []\n'))).marks).toEqual({ ann: 70, bo: 70 });
  });

  it('never get less than the program earns as it is', async () => {
    const { mark } = await fakeClass();
    // It reads its board, and so earns that skill: half of the marks here.
    const program = withSlips('fopen("words.txt", "r")', 'stdin');
    const settings = 'scheme: skills\nskills: { board: 50, words: 50 }\nformDeduction: 0\nmendedCredit: 40\n';
    const [ann] = (await mark({ ann: program }, under(settings))).students;
    expect(ann).toMatchObject({ mark: 50, earned: 50, mended: { earned: 100, counts: false } });
    expect(reasonsOf(ann)).toContain('mended');
  });

  it('give an error, and no 0, when the machine fails', async () => {
    const { mark } = await fakeClass();
    function failWhenMended(source: string) {
      if (source === right) throw new Error('The disk is full.');
    }
    const { students } = await mark({ ann: broken }, under('mendedCredit: 70\n', failWhenMended));
    expect(students[0]).toMatchObject({ status: 'error', mark: null, message: 'The disk is full.' });
    expect((await mark({ ann: broken }, under('mendedCredit: 70\n'))).marks).toEqual({ ann: 70 });
  });
});
