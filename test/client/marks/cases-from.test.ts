import { describe, expect, it } from 'vitest';
import { refuseUnfinishedZip } from '../../../client/cases/uploaded/check-upload.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { plainRow } from '../../../pipeline/row.ts';
import { folderOf } from '../../support/command.ts';
import { board, pair, reportOf } from '../../support/exam.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { fakeClass, runKey } from './fake-class.ts';

type Files = Record<string, string | Uint8Array>;

const twoCases = { ...pair('one', 'LAP\n'), ...pair('two', 'ACTOR\n') };
const fromRun = { casesFrom: 'cases' };
const programs = { ann: 'right', bob: 'only-lap' };
const withWeights = { 'assignment.yaml': 'weights: { one: 3 }\n' };

/** A store with the files in the run "cases", each under its own name, as an S3 client leaves them. */
async function synced(files: Files = {}) {
  const exam = await fakeClass();
  const put = (key: string, body: string | Uint8Array) => exam.store.bucket.put(key, Buffer.from(body));
  for (const [path, body] of Object.entries(files)) await put(`submissions/cases/${path}`, body);
  const markFrom = (options = {}) => exam.mark(programs, { ...fromRun, ...options });
  return { ...exam, put, markFrom };
}

async function graded(files: Files) {
  const exam = await synced();
  await exam.client.grade(folderOf(files), { run: 'cases' });
  return exam;
}

/** What `--cases` stores for the same files. */
async function recordFromDisk(files: Files) {
  const exam = await fakeClass();
  await exam.mark(programs, { cases: folderOf(files) });
  return exam.readJson(runKey);
}

describe('cases from a run', () => {
  it('gives the marks and the record of the same files on the disk', async () => {
    const files = {
      'board.txt': board,
      'one/words.txt': 'LAP\n',
      'one/expected.txt': reportOf(['Valid word: LAP, score: 1.'], 1),
      'hard/twö/Words.TXT': 'ACTOR\n',
      ...withWeights,
      'marking.json': '{ "formDeduction": 20 }',
      'provided/a.h': 'int a;',
      'provided/a/b.h': 'int b;',
      'provided/Z.bin': new Uint8Array([0, 255]),
      'provided/handout.pdf': '%PDF',
      'overrides.csv': 'student,mark,reason\nann,90,Agreed\n',
      '.DS_Store': '',
    };
    const exam = await synced(
      Object.fromEntries(Object.entries(files).map(([path, body]) => [path.normalize('NFD'), body])),
    );
    await exam.put('submissions/cases/hard/', '');

    expect((await exam.markFrom()).marks).toEqual({ ann: 90, bob: 75 });
    expect(await exam.readJson(runKey)).toEqual(await recordFromDisk(files));
  });

  const withDictionary = {
    ...twoCases,
    'assignment.yaml': 'game: { dictionary: enable.txt }\n',
    'enable.txt': 'lap\nactor\n',
  };

  it.each([
    ['grade', () => graded(withDictionary)],
    ['an S3 client', () => synced(withDictionary)],
    ['an S3 client, under both names', () => synced({ ...withDictionary, 'dictionary.txt': 'lap\nactor\n' })],
  ])('finds the dictionary that the assignment names, when it was uploaded by %s', async (_, upload) => {
    const exam = await upload();
    expect((await exam.markFrom()).said).not.toContain('Not read');
    expect(await exam.readJson(runKey)).toEqual(await recordFromDisk(withDictionary));
  });

  it('takes the cases and the settings of a dropped zip', async () => {
    const exam = await synced();
    await exam.put('submissions/cases.zip', zipOfFiles({ ...twoCases, ...withWeights }));
    const { marks, notices } = await exam.markFrom();

    expect(marks).toEqual({ ann: 100, bob: 75 });
    expect(notices).toContainEqual(
      expect.objectContaining({ level: 'warning', message: expect.stringMatching(/weights for 1 case.*provided\//s) }),
    );
  });

  it('checks one file against them, and stores nothing', async () => {
    const exam = await graded(twoCases);
    const before = await exam.keys();
    const file = `${folderOf({ 'boggle.c': 'only-lap' })}/boggle.c`;

    expect((await exam.markDownload(file, { ...fromRun, run: undefined })).marks).toEqual({ 'boggle.c': 50 });
    expect(await exam.keys()).toEqual(before);
    expect((await exam.markDownload(file, { ...fromRun, student: 'ann' })).marks).toEqual({ ann: 50 });
  });

  it('says nothing of a manifest that is met, and warns of cases beyond it', async () => {
    const exam = await synced({ ...twoCases, 'manifest.json': '{"pairs": 2}' });
    expect((await exam.markFrom()).said).not.toContain('manifest');
    await exam.put('submissions/cases/manifest.json', '{"pairs": 1}');
    expect((await exam.markFrom()).said).toContain('promises 1 pair, and the run holds 2 cases');
  });

  it.each<[string, Files, object, RegExp]>([
    ['a run that is not there', twoCases, { casesFrom: 'csaes' }, /no run "csaes"/],
    ['the run of the marks', twoCases, { run: 'cases' }, /cannot hold the marks too/],
    ['no cases at all', twoCases, { casesFrom: undefined }, /--cases.*--cases-from/],
    ['a board without words', { ...twoCases, 'half/board.txt': board }, {}, /cases\/half\/board.txt has no words.txt/],
    ['words without a board', { ...twoCases, 'half/words.txt': 'LAP' }, {}, /cases\/half\/words.txt has no board.txt/],
    ['fewer cases than promised', { ...twoCases, 'manifest.json': '{"pairs": 3}' }, {}, /promises 3 pairs.*holds 2/],
    ['a stopped upload', { ...twoCases, 'manifest.json': '{"pairs": 2, "uploading": true}' }, {}, /has not finished/],
    ['a faulty manifest', { ...twoCases, 'manifest.json': '{"pairs": "2"}' }, {}, /manifest.json: .*"pairs"/],
    ['a wrong expected.txt', { ...twoCases, 'one/expected.txt': 'Board' }, {}, /cases\/one\/expected.txt:1:/],
    ['a misspelt setting', { ...twoCases, 'assignment.yaml': '\nschem: skills' }, {}, /cases\/assignment.yaml:2:/],
    ['a dictionary that no assignment names', { ...twoCases, 'dictionary.txt': 'lap' }, {}, /Set game.dictionary/],
    ['two dictionaries that differ', { ...withDictionary, 'dictionary.txt': 'lap' }, {}, /enable.txt and .* differ/],
    ['a key that no folder could hold', { ...twoCases, 'provided/../a.h': '' }, {}, /provided\/\.\.\/a.h/],
  ])('refuses %s, and stores nothing', async (_, files, options, message) => {
    const exam = await synced(files);
    await expect(exam.markFrom(options)).rejects.toThrow(message);
    expect(await exam.keys('marking/')).toEqual([]);
  });

  it('refuses a marked run as the source', async () => {
    const exam = await synced();
    await exam.mark(programs, { run: 'cases' });
    await expect(exam.markFrom()).rejects.toMatchObject({ code: 'wrong-kind-of-run' });
  });

  it('refuses a zip of which a case was left out', async () => {
    const exam = await synced();
    await exam.put('submissions/cases.zip', zipOfFiles({ ...twoCases, 'three/word.txt': 'LAP' }));
    await expect(exam.markFrom()).rejects.toThrow(/cases.zip: three\/word.txt: Not read/);
  });

  it("goes by the zip's row, for someone who may not read how far it is unpacked", async () => {
    const { store, put } = await synced();
    await put('submissions/cases.zip', zipOfFiles(twoCases));
    const get = () => Promise.reject(new GraderError('access-denied', 'No.'));
    const limited = { ...store, bucket: { ...store.bucket, get } };

    await refuseUnfinishedZip(limited, 'cases');
    await store.table.put(
      plainRow({ run: 'cases', path: '../cases.zip' }, 'waiting', 'The zip is being unpacked.', {}),
    );
    await expect(refuseUnfinishedZip(limited, 'cases')).rejects.toThrow('not unpacked yet');
  });

  it('refuses a zip that is not unpacked yet, though an earlier one was', async () => {
    const exam = await synced();
    await exam.put('submissions/cases.zip', zipOfFiles(twoCases));
    await exam.markFrom();
    await exam.store.bucket.purge('unpacked/cases/');
    await expect(exam.markFrom()).rejects.toThrow('cases.zip is not unpacked yet');
  });
});

describe('settings that an upload leaves out', () => {
  it('are missed aloud', async () => {
    const exam = await graded({ ...twoCases, ...withWeights });
    const { marks, notices } = await exam.markFrom();

    expect(marks).toEqual({ ann: 100, bob: 50 });
    expect(notices.find(({ urgent }) => urgent)?.message).toMatch(
      /no settings.*scheme: cases, equal weights.*--cases/s,
    );
  });

  it('come from a folder of their own', async () => {
    const settings = {
      ...withWeights,
      'provided/a.h': 'int a;',
      'overrides.csv': 'student,mark,reason\nann,90,Agreed\n',
    };
    const exam = await graded({ ...twoCases, ...settings });
    const { marks, notices } = await exam.markFrom({ cases: folderOf(settings) });

    expect(marks).toEqual({ ann: 90, bob: 75 });
    expect(notices.filter(({ level }) => level !== 'info')).toEqual([]);
    expect(await exam.readJson(runKey)).toEqual(await recordFromDisk({ ...twoCases, ...settings }));
  });

  it('are not dropped from a class that was marked by them', async () => {
    const exam = await graded({ ...twoCases, ...withWeights });
    await exam.mark(programs, { cases: folderOf({ ...twoCases, ...withWeights }) });

    await expect(exam.markFrom()).rejects.toThrow('marked by other settings');
    expect(await exam.marks()).toEqual({ ann: 100, bob: 75 });
  });

  it.each<[string, Files, RegExp]>([
    ['cases of its own', { ...twoCases, ...withWeights }, /holds cases of its own/],
    ['no settings', { 'assignment.yml': 'scheme: skills' }, /has no assignment.yaml/],
    ['another game than the run', withWeights, /differ from those in submissions\/cases, under "game"/],
  ])('cannot come from a folder with %s', async (_, files, message) => {
    const exam = await graded({ ...twoCases, 'assignment.yaml': 'game: { wrap: true }\n' });
    await expect(exam.markFrom({ cases: folderOf(files) })).rejects.toThrow(message);
  });
});
