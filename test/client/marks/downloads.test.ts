import { join } from 'node:path';
import { create } from 'tar/create';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { fakeClass, recordKey, twoCases } from './fake-class.ts';

const tarOf = (files) => create({ cwd: folderOf(files), gzip: true }, ['.']).concat();

it('marks a class that comes as a tar, with tars inside it', async () => {
  const { markDownload } = await fakeClass();
  const download = await tarOf({ 'ann.tgz': await tarOf({ 'boggle.c': 'right' }), 'bo/boggle.c': 'only-lap' });
  const { marks, run } = await markDownload(join(folderOf({ 'all.tar.gz': download }), 'all.tar.gz'), {
    run: undefined,
  });
  expect([run, marks]).toEqual(['all', { ann: 100, bo: 50 }]);
});

it('stores nothing for a layout that it refuses, and marks it with a pattern', async () => {
  const { markDownload, keys } = await fakeClass();
  const download = folderOf({ 'ann_1_boggle.c': 'broken', 'ann_2_boggle.c': 'right', 'bo_1_boggle.c': 'only-lap' });
  await expect(markDownload(download)).rejects.toMatchObject({ code: 'bad-input' });
  expect(await keys()).toEqual([]);

  const { marks, notices } = await markDownload(download, { pattern: '{student}_{attempt}_{file}' });
  expect(marks).toEqual({ ann: 100, bo: 50 });
  expect(notices.at(-1).message).toBe(
    'The download held 3 files, 2 students and 2 programs. Left out: 1 file (1 from other attempts).',
  );
});

it('knows a student whose Brightspace folder the run holds as one made by hand, and keeps their appeal', async () => {
  const { mark, markDownload, editJson } = await fakeClass();
  const folder = '1001-55 - Ann Ng - Jan 15, 2027 1102 AM';
  await mark({ ann: 'only-lap' }, { cases: twoCases({ 'overrides.csv': 'student,mark,reason\nann,77,Appeal\n' }) });
  await editJson(recordKey('ann'), (record) =>
    Object.assign(record, { name: folder, lms: { system: 'folders', id: folder } }),
  );

  const { marks, ran } = await markDownload(folderOf({ [`${folder}/boggle.c`]: 'only-lap' }));
  expect([marks, ran]).toEqual([{ 'Ann Ng': 77 }, []]);
});

describe('when most of a class gets 0', () => {
  const urgent = (notices) => notices.filter((each) => each.urgent).map(({ message }) => message);

  it.each([
    [{ 'a/boggle.c': 'broken', 'b/boggle.c': 'broken' }, 'do not compile'],
    [{ 'a/main.c': 'right', 'b/main.c': 'right' }, 'the rule file-name'],
    [{ 'a/exam.pdf': '', 'b/work.7z': '' }, 'no program was found'],
    [{ 'a/boggle.c': 'moody', 'b/boggle.c': 'moody' }, 'pass no case'],
  ])('for one reason, mark and marks both say so: %j', async (files, reason) => {
    const { markDownload, client } = await fakeClass();
    const { notices } = await markDownload(folderOf({ ...files, 'c/boggle.c': 'right' }));
    expect(urgent(notices)).toEqual([expect.stringMatching(`MOST OF THE CLASS GETS 0, 2 of 3 .*${reason}`)]);

    const later = [];
    await client.marks('exam', { onNotice: (notice) => later.push(notice) });
    expect(urgent(later)).toEqual(urgent(notices));
  });

  it('for different reasons, nothing is urgent', async () => {
    const { markDownload } = await fakeClass();
    const files = { 'a/boggle.c': 'broken', 'b/exam.pdf': '', 'c/main.c': 'right' };
    expect(urgent((await markDownload(folderOf(files))).notices)).toEqual([]);
  });
});
