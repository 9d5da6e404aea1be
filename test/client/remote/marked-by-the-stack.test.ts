import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { childEnvironmentFor } from '../../../emulator/local-aws.ts';
import { canRun } from '../../runners/each-runner.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { marksByName } from '../marks/fake-class.ts';
import { bucketOf, caseFiles, clientOf, listener, programs, quickly } from './on-a-stack.ts';

const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
afterAll(() => emulator.stop());
const { keys, putPlainly } = bucketOf(emulator);

const twoStudents = { 'ann/boggle.c': programs.right, 'bob/boggle.c': programs.half };
const HEADER = 'student,mark,waive,reason\n';

async function markRemotely(run: string, students: string, cases: Record<string, string>, more = {}) {
  const { client, denied } = await clientOf(emulator, 'TeachingAssistant');
  const { options, ...heard } = listener();
  const marks = await client.mark(students, { remote: true, run, cases: folderOf(cases), ...options, ...more });
  expect(denied).toEqual([]);
  return { marks: marksByName(marks), ...heard };
}

describe.runIf(canRun('wasm'))('a class that the stack marks', () => {
  it('is printed by mark --remote with no compiler at hand, with its feedback and its gates', async () => {
    const cwd = folderOf();
    const { BUCKET_NAME, TABLE_NAME } = emulator.environment;
    const { code, stdout, stderr } = await boggleGrader(
      [
        ...['mark', folderOf(twoStudents), '--remote', '--run', 'printed', '--cases', folderOf(caseFiles())],
        ...['--format', 'json', '--feedback', 'pages', '--fail-on', 'below:60'],
        ...['--bucket', BUCKET_NAME, '--table', TABLE_NAME],
      ],
      { cwd, env: { ...childEnvironmentFor(emulator.servers.endpoint), PATH: '' } },
    );
    expect(marksByName(JSON.parse(stdout))).toEqual({ ann: 100, bob: 50 });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/below:60.*bob/s)]);
    expect(readdirSync(join(cwd, 'pages'))).toEqual(['ann.html', 'bob.html']);
  });

  it('merges further downloads and appeals, and says what changed', async () => {
    const withAppeal = (line: string) => ({ ...caseFiles(), 'overrides.csv': HEADER + line });
    const first = await markRemotely('merged', folderOf(twoStudents), withAppeal('bob,70,,fair\n'));
    expect(first.marks).toEqual({ ann: 100, bob: 70 });
    expect(first.progress.at(-1)).toEqual({ task: 'Marking', done: 2, total: 2 });

    const more = folderOf({ 'cy/boggle.c': programs.wrong });
    const second = await markRemotely('merged', more, withAppeal('ann,90,,style\nnobody,5,,x\n'));
    expect(second.marks).toEqual({ ann: 90, bob: 70, cy: 0 });
    expect(second.said('info')).toMatch(/Kept 2 students.*ann: 100 -> 90/s);
    expect(second.said('error')).toMatch(/overrides.csv:3: nobody in this run is called "nobody"/);
  });

  it('counts one late file only if it earns more after the penalty', async () => {
    const cases = caseFiles('deadline: 2020-01-01T00:00:00Z\nlatePenalty: 10');
    await markRemotely('late', folderOf({ 'bob/boggle.c': programs.half }), cases);
    const fileWith = (files: Record<string, string>) => join(folderOf(files), 'boggle.c');

    const worse = await markRemotely('late', fileWith({ 'boggle.c': programs.wrong }), cases, { student: 'bob' });
    expect(worse.marks).toEqual({ bob: 50 });
    expect(worse.said('warning')).toMatch(/AFTER THE DEADLINE.*another attempt.*bob/s);

    const withHeader = { 'boggle.c': '#include "all.h"\n', 'all.h': programs.right };
    const better = await markRemotely('late', fileWith(withHeader), cases, { student: 'bob' });
    expect(better.marks).toEqual({ bob: 90 });
    expect(better.said('warning')).not.toMatch(/another attempt/);
  });

  it('is waited for, summed up, shown and queried by a reader', async () => {
    const { client, denied } = await clientOf(emulator, 'Reader');
    const waiting = client.summary('read', { wait: true });
    await putPlainly({
      'inbox/read/students/ann/boggle.c': programs.right,
      'inbox/read/downloads/class.zip': zipOfFiles({ 'bob/boggle.c': programs.half }),
      'inbox/read/astray.c': programs.right,
      'inbox/read/cases.zip': zipOfFiles(caseFiles()),
    });
    expect(await waiting).toMatchObject({ pairs: 4, class: { students: 2, errors: 1, marks: { mean: 75 } } });

    const { options, said } = listener();
    expect(await client.results('read', options)).toHaveLength(4);
    const rows = await client.query('SELECT student, mark FROM students', { run: 'read', ...options });
    expect([marksByName(rows), said()]).toEqual([{ ann: 100, bob: 50 }, '']);
    expect(await client.query('SELECT count(*) AS n FROM trials', { run: 'read' })).toEqual([{ n: 4 }]);

    expect(marksByName(await client.marks('read', options))).toEqual({ ann: 100, bob: 50 });
    expect(said('error')).toMatch(/astray\.c.* is not read/);
    expect(said('warning')).not.toMatch(/may still change/);
    expect(denied).toEqual([]);
  });

  it('tells a reader that its cases were refused', async () => {
    await putPlainly({ 'inbox/python/cases.zip': zipOfFiles(caseFiles('program: { language: python }')) });
    const { client } = await clientOf(emulator, 'Reader');
    await expect(client.results('python', { wait: true })).rejects.toThrow(/only C/);
    await expect(client.marks('python')).rejects.toThrow(/not marked yet.*only C/s);
  });

  it('is not marked on a machine, takes pairs as any marked run does, and is deleted whole', async () => {
    const students = folderOf({ 'bob/boggle.c': programs.half });
    await markRemotely('theirs', students, caseFiles());
    const { client } = await clientOf(emulator);
    const options = { run: 'theirs', cases: folderOf(caseFiles()) };
    await expect(client.mark(students, options)).rejects.toThrow(/Add --remote, or give another --run/);
    expect(marksByName(await client.mark(students, { ...options, dryRun: true }))).toEqual({ bob: 50 });

    const pairs = folderOf(pair('extra'));
    await expect(client.grade(pairs, { run: 'theirs', dictionary: true })).rejects.toThrow(/holds a marked class/);
    expect(await client.grade(pairs, { run: 'theirs' })).toContainEqual(expect.objectContaining({ score: 12 }));
    expect(await client.summary('theirs', { wait: true })).toMatchObject({ class: { students: 1 } });
    expect(marksByName(await client.marks('theirs'))).toEqual({ bob: 50 });

    await emulator.untilQuiet();
    await client.delete('theirs');
    await emulator.untilQuiet();
    expect((await keys('')).filter((key) => key.includes('theirs'))).toEqual([]);
  });

  it('cannot be a run that a machine marked', async () => {
    const { client } = await clientOf(emulator);
    const students = folderOf({ 'bob/notes.txt': 'no program' });
    const options = { run: 'ours', cases: folderOf(caseFiles()) };
    await client.mark(students, options);
    await expect(client.mark(students, { ...options, remote: true })).rejects.toThrow(/marked on a machine/);
    expect(await keys('inbox/ours/')).toEqual([]);
  });
});

describe('a class whose students wait', () => {
  it('names them when mark gives up, and warns whoever reads the marks', async () => {
    const stuck = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 0 } } });
    onTestFinished(() => stuck.stop());
    const { client } = await clientOf(stuck);
    const request = { remote: true, run: 'stuck', cases: folderOf(caseFiles()), timeout: 0.01 };
    const students = folderOf(twoStudents);
    await client.mark(students, request).catch(() => {});
    await expect.poll(() => bucketOf(stuck).keys('unmarked/stuck/'), { timeout: 120_000 }).toHaveLength(2);
    await expect(client.mark(students, request)).rejects.toThrow(/Not marked yet \(2 students\): ann, bob.*goes on/s);

    const { options, said } = listener();
    expect(marksByName(await client.marks('stuck', options))).toEqual({ ann: null, bob: null });
    expect(said('warning')).toMatch(/may still change.*ann, bob/s);
    expect(said('error')).not.toMatch(/Run mark again/);
  });
});
