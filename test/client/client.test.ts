import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { GraderError, type Notice, openClient, type Progress } from '../../client/index.ts';
import { boggleGrader, folderOf } from '../support/command.ts';
import { board, pair, report } from '../support/exam.ts';

async function newClient(data = join(folderOf(), 'data')) {
  const client = await openClient({ data });
  onTestFinished(() => client.close());
  return { client, data };
}

const pairs = () => folderOf({ ...pair('exam'), ...pair('short', 'lap\n'), 'half/board.txt': board });

it('returns what each command prints as JSON', async () => {
  const { client, data } = await newClient();
  async function printed(...args: string[]) {
    return JSON.parse((await boggleGrader([...args, '--data', data], { cwd: folderOf() })).stdout);
  }
  const rows = await client.grade(pairs(), { run: 'r' });
  expect(rows).toMatchObject([
    { path: 'exam', status: 'graded', score: 12 },
    { path: 'half', status: 'waiting' },
    { path: 'short', status: 'graded', score: 1 },
  ]);
  expect(await printed('results', 'r', '--format', 'json')).toEqual(rows);
  expect(await printed('results', '--format', 'json')).toEqual(await client.results());
  expect(await printed('show', 'r', 'exam', '--json')).toEqual(await client.show('r', 'exam'));
  expect(await client.results('r', { top: 1 })).toMatchObject([{ path: 'exam' }]);
});

it('saves, regrades and deletes a run', async () => {
  const { client } = await newClient();
  await client.grade(pairs(), { run: 'r' });
  const out = folderOf();
  await client.download('r', out);
  expect(readFileSync(join(out, 'exam/report.txt'), 'utf8')).toBe(report);
  expect(await client.regrade('r')).toMatchObject([{ score: 12 }, { status: 'waiting' }, { score: 1 }]);

  await expect(client.delete('r', { confirm: () => false })).rejects.toMatchObject({ code: 'aborted' });
  expect(await client.results()).toEqual([{ run: 'r', graded: 2, waiting: 1, rejected: 0, failed: 0 }]);
  await client.delete('r');
  expect(await client.results()).toEqual([]);
});

it('reports through onNotice and onProgress', async () => {
  const { client } = await newClient();
  const notices: Notice[] = [];
  const steps: Progress[] = [];
  const reporting = { onNotice: (notice) => notices.push(notice), onProgress: (step) => steps.push(step) };
  await client.grade(pairs(), { run: 'r', ...reporting });
  expect(notices).toContainEqual({ level: 'info', message: expect.stringContaining('Uploaded 5 files') });
  expect(notices).toContainEqual(
    expect.objectContaining({ level: 'error', message: expect.stringMatching(/waiting/) }),
  );
  expect(steps).toContainEqual({ task: 'Uploading', done: 5, total: 5 });
});

it('makes no store for a dry run or a question', async () => {
  const { client, data } = await newClient();
  expect(await client.grade(folderOf(pair('a')), { run: 'r', dryRun: true })).toEqual([
    'submissions/r/a/board.txt',
    'submissions/r/a/words.txt',
  ]);
  expect(await client.results()).toEqual([]);
  expect(existsSync(data)).toBe(false);
});

it.each([
  ['not-found', (client) => client.results('nope')],
  ['not-found', (client) => client.marks('r')],
  ['not-graded', (client) => client.show('r', 'half')],
  ['bad-input', (client) => client.grade(join(folderOf(), 'absent'))],
  ['usage', (client) => client.grade(pairs(), { run: 'a/b' })],
  ['usage', (client) => client.mark(folderOf())],
  ['usage', (client) => client.close().then(() => client.results())],
  ['usage', () => openClient({ data: 'here', stack: 'there' })],
  ['usage', (client) => client.regrade('r', { status: 'faild' })],
  ['usage', (client) => client.results('r', { top: -1 })],
  ['usage', (client) => client.mark(folderOf(), { cases: folderOf(), runner: 'docker' })],
  ['usage', () => openClient('./data')],
  ['usage', (client) => client.grade()],
  ['usage', (client) => client.grade(new URL('file:///pairs'))],
  ['usage', (client) => client.grade(pairs(), 'midterm')],
  ['usage', (client) => client.grade(pairs(), { dryrun: true })],
  ['usage', (client) => client.grade(pairs(), { 'dry-run': true })],
  ['usage', (client) => client.grade(pairs(), { wait: 'false' })],
  ['usage', (client) => client.grade(pairs(), { timeout: 0 })],
  ['usage', (client) => client.regrade('r', { timeout: Number.NaN })],
  ['usage', (client) => client.regrade()],
  ['usage', (client) => client.results(7)],
  ['usage', (client) => client.show('r')],
  ['usage', (client) => client.showFile('r', 'exam', 'board.txt')],
  ['usage', (client) => client.download('r')],
  ['usage', (client) => client.delete()],
  ['usage', (client) => client.marks()],
  ['cannot-write', (client) => client.download('r', join(folderOf({ file: '' }), 'file/below'))],
  ['aborted', (client) => client.results('r', { signal: AbortSignal.abort() })],
  [
    'wrong-kind-of-run',
    (client) => client.mark(folderOf({ 'ann/boggle.c': '' }), { cases: folderOf(pair('a')), run: 'r' }),
  ],
])('throws a GraderError with the code %s (%#)', async (code, act) => {
  const { client } = await newClient();
  await client.grade(pairs(), { run: 'r' });
  const error = await act(client).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GraderError);
  expect(error.code).toBe(code);
});

it.each([
  ['the pairs', (client) => client.grade('', { run: 'r' })],
  ['the students', (client) => client.mark('', { cases: folderOf(pair('a')), run: 'm' })],
  ['the cases', (client) => client.mark(folderOf({ 'ann/boggle.c': '' }), { cases: '' })],
  ['the overrides', (client) => client.mark(folderOf(), { cases: folderOf(pair('a')), overrides: '' })],
  ['a download', (client) => client.download('r', '')],
])('refuses an empty path for %s', async (_what, act) => {
  const { client } = await newClient();
  await client.grade(pairs(), { run: 'r' });
  await expect(act(client)).rejects.toThrow('The name of a file or folder is empty.');
});

it('stops grading on its signal, and goes on from there when called again', async () => {
  const { client } = await newClient();
  const source = folderOf(Object.assign({}, ...Array.from({ length: 30 }, (_, index) => pair(`p${index}`))));
  const stop = new AbortController();
  const stopped = client.grade(source, { run: 'r', signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toMatchObject({ code: 'aborted' });
  expect((await client.grade(source, { run: 'r' })).map(({ score }) => score)).toEqual(Array(30).fill(12));
});

it('lets two clients in one process use one store at once', async () => {
  const { client, data } = await newClient();
  const other = (await newClient(data)).client;
  const graded = await Promise.all([client.grade(pairs(), { run: 'a' }), other.grade(pairs(), { run: 'b' })]);
  expect(graded.map((rows) => rows.map(({ score }) => score))).toEqual([
    [12, 0, 1],
    [12, 0, 1],
  ]);
  await other.close();
  expect((await client.results()).map(({ run }) => run)).toEqual(['a', 'b']);
});
