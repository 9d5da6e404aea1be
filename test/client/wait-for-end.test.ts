import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { type Notice, openClient } from '../../client/index.ts';
import { callOf } from '../../emulator/call-of.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { openEmbeddedStore } from '../../stores/embedded/embedded-store.ts';
import { folderOf, writeFiles } from '../support/command.ts';
import { board, pair } from '../support/exam.ts';
import { stackWith, useProxy } from '../support/outages.ts';
import { textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

const emulator = await startEmulator({ consumers: { grade: { windowSeconds: 0 }, bulk: { delaySeconds: 0 } } });
afterAll(() => emulator.stop());
const wire = wireTo(emulator.servers.endpoint, emulator.environment);

async function placeOf(location, bucket) {
  const client = await openClient(location);
  onTestFinished(() => client.close());
  const notices: Notice[] = [];
  async function sync(files: Record<string, string | Buffer>) {
    for (const [name, text] of Object.entries(files)) await bucket.put(`submissions/${name}`, Buffer.from(text));
  }
  const warnings = () => notices.filter(({ level }) => level === 'warning').map(({ message }) => message);
  return { client, bucket, sync, warnings, heard: { onNotice: (notice) => notices.push(notice) } };
}

async function embedded() {
  const data = join(folderOf(), 'data');
  const store = await openEmbeddedStore(data);
  onTestFinished(() => store.close());
  return placeOf({ data }, store.bucket);
}

async function onStack(Features = 'assignments,shared-boards,summaries') {
  const proxy = await useProxy(emulator.servers.endpoint);
  proxy.faultFor = (_, body) =>
    body.includes('DescribeStacks') ? stackWith(emulator.environment, { Features }) : undefined;
  return placeOf({ stack: 'Boggle' }, wire.bucket);
}

it('says that a marked class has no summary, and does not ask it for a manifest', async () => {
  const { client, bucket, sync, warnings, heard } = await embedded();
  await bucket.put('marking/exam/run.json', Buffer.from('{}'));
  await sync({ 'exam/ann/one/board.txt': board, 'exam/ann/one/words.txt': 'LAP' });
  expect(await client.results('exam', { wait: true, ...heard })).toHaveLength(1);
  expect(warnings()).toEqual([]);
  await expect(client.summary('exam')).rejects.toMatchObject({ code: 'wrong-kind-of-run' });
});

it('names a faulty shared board by where it lies', async () => {
  const { client, sync } = await embedded();
  await sync({ 'shared/board.txt': 'A 1', 'shared/group/bob/words.txt': 'LAP' });
  const [row] = await client.results('shared');
  expect(row).toMatchObject({ path: 'group/bob', status: 'rejected' });
  expect(row.message).toMatch(/^\.\.\/\.\.\/board\.txt:1: /);
});

describe.each([
  ['the embedded store', embedded],
  ['the emulated stack', () => onStack()],
])('a run on %s', (_, open) => {
  it('is waited for until the last pair of its manifest has come', async () => {
    const { client, sync } = await open();
    await sync({ 'late/manifest.json': '{"pairs": 2}', ...pair('late/a', 'lap') });
    const halfWay = resolvers();
    const onProgress = ({ task, done, total }) => task === 'Grading' && done === 1 && halfWay.resolve(total);
    const waiting = client.results('late', { wait: true, onProgress });
    expect(await halfWay.promise).toBe(2);
    await sync(pair('late/b', 'actor'));
    expect(await waiting).toMatchObject([{ score: 1 }, { score: 2 }]);
    expect(await client.summary('late')).toMatchObject({ pairs: 2, scores: { mean: 1.5 } });
  });

  it('names what is missing when the wait is given up, and without waiting', async () => {
    const { client, sync, heard, warnings } = await open();
    await sync({ 'short/manifest.json': '{"pairs": 4}', ...pair('short/a'), 'short/b/board.txt': board });
    await emulator.untilQuiet();
    await expect(client.results('short', { wait: true, timeout: 1 })).rejects.toMatchObject({
      code: 'timeout',
      message: expect.stringMatching(/2 of the 4 pairs.*\n.*b \(Waiting for words\.txt\)/),
    });
    await expect(client.summary('short')).rejects.toMatchObject({ code: 'not-graded' });
    expect(await client.results('short', heard)).toHaveLength(2);
    expect(warnings()).toEqual([expect.stringContaining('2 of the 4 pairs')]);
  });

  it('goes by the count that it is given, and warns where it has none', async () => {
    const { client, sync, heard, warnings } = await open();
    await sync({ 'bare/board.txt': board, 'bare/a/words.txt': 'lap', 'bare/b/words.txt': 'actor' });
    expect(await client.results('bare', { expect: 2, prefix: 'b', ...heard })).toMatchObject([{ path: 'b', score: 2 }]);
    expect(await client.summary('bare', { expect: 2, ...heard })).toMatchObject({ pairs: 2 });
    expect(warnings()).toEqual([]);
    await expect(client.results('bare', { expect: 3, timeout: 1 })).rejects.toThrow('1 of the 3 pairs');
    await expect(client.summary('bare')).rejects.toThrow('no manifest.json');
    expect(await client.results('bare', { wait: true, timeout: 1, ...heard })).toHaveLength(2);
    expect(warnings()).toEqual([expect.stringContaining('no manifest.json')]);
  });

  it('is waited for as a zip, and again when the zip is replaced', async () => {
    const { client, sync } = await open();
    await sync({ 'zipped.zip': zipOfFiles({ ...pair('a', 'lap'), ...pair('b', 'lap') }) });
    expect(await client.results('zipped', { wait: true })).toMatchObject([{ score: 1 }, { score: 1 }]);
    await sync({ 'zipped.zip': zipOfFiles({ ...pair('a', 'lap'), ...pair('b', 'actor') }) });
    expect(await client.results('zipped', { wait: true })).toMatchObject([{ score: 1 }, { score: 2 }]);
  });

  it('is not waited for if its manifest is at fault, or beyond the limit if it never comes', async () => {
    const { client, sync } = await open();
    await sync({ 'bad/manifest.json': '{"pairs": "two"}' });
    await expect(client.results('bad', { wait: true })).rejects.toThrow(/^manifest\.json: .*"pairs"/);
    await expect(client.results('misspelt', { wait: true, timeout: 1 })).rejects.toThrow('no files yet');
  });

  it('gets from grade a manifest of its whole pairs, earlier ones included', async () => {
    const { client, bucket } = await open();
    await client.grade(folderOf(pair('a')), { run: 'graded' });
    expect(await client.summary('graded')).toMatchObject({ pairs: 1 });
    await client.grade(folderOf({ ...pair('b'), 'half/board.txt': board }), { run: 'graded', wait: false });
    expect(await textAt(bucket, 'submissions/graded/manifest.json')).toBe('{"pairs":2}');
    expect(await client.summary('graded', { wait: true })).toMatchObject({ counts: { graded: 2, waiting: 1 } });
  });

  it('can be regraded, and have its board corrected by grade, after a plain sync of a shared board', async () => {
    const { client, sync, heard, warnings } = await open();
    await sync({ 'mixed/board.txt': 'QWYU\nGJKZ\nXVBN\nMISH\n', 'mixed/a/words.txt': 'lap' });
    await client.results('mixed', { expect: 1 });
    expect(await client.regrade('mixed')).toMatchObject([{ path: 'a', score: 0 }]);
    const rows = await client.grade(folderOf({ 'board.txt': board }), { run: 'mixed', ...heard });
    expect(rows).toMatchObject([{ path: 'a', score: 1 }]);
    expect(warnings().join()).not.toContain('own board');
  });
});

function resolvers() {
  let resolve: (value: unknown) => void;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

it('does not end a run whose grade was stopped half way, although as many pairs are graded as before', async () => {
  const { client } = await onStack();
  const source = folderOf({ ...pair('a', 'lap'), ...pair('b', 'lap') });
  await client.grade(source, { run: 'stopped' });
  await client.summary('stopped', { wait: true });

  writeFiles(source, { 'a/words.txt': 'actor', 'b/words.txt': 'actor' });
  emulator.servers.intercept = (request, response, pass) => {
    const { action, key } = callOf(request);
    if (action === 's3:PutObject' && key === 'submissions/stopped/b/words.txt') response.writeHead(400).end();
    else pass();
  };
  await expect(client.grade(source, { run: 'stopped' })).rejects.toThrow();
  emulator.servers.intercept = undefined;
  await emulator.untilQuiet();
  expect(await wire.bucket.head('summaries/stopped.json')).toBeUndefined();
  await expect(client.summary('stopped')).rejects.toThrow('An upload by grade has not finished');

  await client.grade(source, { run: 'stopped' });
  expect(await client.summary('stopped', { wait: true })).toMatchObject({ scores: { min: 2 } });
});

it('refuses to wait on a stack of an earlier release, and still lists its rows', async () => {
  const { client } = await onStack('assignments');
  await client.grade(folderOf(pair('a')), { run: 'older' });
  await expect(client.results('older', { wait: true })).rejects.toThrow('npx cdk deploy');
  expect(await client.results('older')).toHaveLength(1);
});
