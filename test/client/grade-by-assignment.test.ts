import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { type Notice, openClient } from '../../client/index.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { folderOf } from '../support/command.ts';
import { board, pair, report } from '../support/exam.ts';
import { stackWith, useProxy } from '../support/outages.ts';
import { collect } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';
import { fakeClass, twoCases } from './marks/fake-class.ts';

const emulator = await startEmulator();
afterAll(() => emulator.stop());
const wire = wireTo(emulator.servers.endpoint, emulator.environment);

const longer = 'game: { minLength: 4 }\n';
const solving = 'task: solve\ngame: { dictionary: words2.txt }\nreport: { board: "", valid: "{word}\\n", total: "" }\n';

async function clientOf(location) {
  const client = await openClient(location);
  onTestFinished(() => client.close());
  async function grade(source: string, options) {
    const notices: Notice[] = [];
    const rows = await client.grade(source, { timeout: 100, ...options, onNotice: (notice) => notices.push(notice) });
    const complaints = notices.filter(({ level }) => level !== 'info').map(({ message }) => message);
    return { rows, scores: rows.map(({ score }) => score), complaints };
  }
  return { client, grade };
}

const embedded = () => clientOf({ data: join(folderOf(), 'data') });

async function onStack(outputs: object = { Features: 'assignments' }) {
  const proxy = await useProxy(emulator.servers.endpoint);
  proxy.faultFor = (_, body) =>
    body.includes('DescribeStacks') ? stackWith(emulator.environment, outputs) : undefined;
  return clientOf({ stack: 'Boggle' });
}

describe.each([
  ['the embedded store', embedded],
  ['the emulated stack', onStack],
])('grade on %s', (_, open) => {
  it("goes by the folder's assignment, by --config and by --preset", async () => {
    const { grade } = await open();
    const source = folderOf({ ...pair('a'), 'assignment.yaml': longer });
    const config = join(folderOf({ 'ours.yaml': 'game: { dictionary: list.txt }', 'list.txt': 'actor' }), 'ours.yaml');
    expect(await grade(source, { run: 'chosen' })).toMatchObject({ scores: [11], complaints: [] });
    expect(await grade(source, { run: 'chosen', preset: 'exam' })).toMatchObject({ scores: [12], complaints: [] });
    expect(await grade(source, { run: 'chosen', config })).toMatchObject({ scores: [2], complaints: [] });
  });

  it("solves a zip's boards with the dictionary that its assignment names, and shares a board among outputs", async () => {
    const { client, grade } = await open();
    const files = { 'assignment.yaml': solving, 'words2.txt': 'lap\nactor\nzebra', 'a/board.txt': board };
    const zip = zipOfFiles({ ...files, 'a/expected.txt': 'ACTOR\nLAP\n', 'a/ann/output.txt': 'ACTOR\nLAP\n' });
    const { rows, complaints } = await grade(join(folderOf({ 'solved.zip': zip }), 'solved.zip'), {});
    expect(rows).toMatchObject([
      { path: 'a', score: 3 },
      { path: 'a/ann', output: 'match' },
    ]);
    expect(complaints).toEqual([]);
    expect(Buffer.from(await client.showFile('solved', 'a', 'report.txt')).toString()).toBe('ACTOR\nLAP\n');
  });
});

describe('grade', () => {
  it('checks expected.txt by the assignment', async () => {
    const { grade } = await embedded();
    const { complaints } = await grade(
      folderOf({ ...pair('a'), 'a/expected.txt': report, 'assignment.yaml': longer }),
      {},
    );
    expect(complaints).toEqual([expect.stringMatching(/expected\.txt:8: .*"Invalid word: LAP\."/)]);
  });

  it('refuses a bad assignment, and uploads nothing', async () => {
    const { client, grade } = await embedded();
    const source = folderOf({ ...pair('a'), 'assignment.yaml': '\ngame: { minLength: 0 }' });
    await expect(grade(source, {})).rejects.toThrow(`${join(source, 'assignment.yaml')}:2: game.minLength`);
    expect(await client.results()).toEqual([]);
  });

  it('reads marking.json only where that describes the course', async () => {
    const { grade } = await embedded();
    const withJson = (text: string) => grade(folderOf({ ...pair('a'), 'marking.json': text }), {});
    expect(await withJson('{ "game": { "minLength": 4 } }')).toMatchObject({ scores: [11], complaints: [] });
    expect(await withJson('{ "formDeduction": ')).toMatchObject({ scores: [12], complaints: [] });
  });

  it("says that an earlier upload's assignment still applies", async () => {
    const { grade } = await embedded();
    await grade(folderOf({ ...pair('a'), 'assignment.yaml': longer }), { run: 'r' });
    const { scores, complaints } = await grade(folderOf(pair('a')), { run: 'r' });
    expect([scores, complaints]).toEqual([[11], [expect.stringContaining('assignment.yaml from an earlier upload')]]);
  });

  it('refuses to change the course of a marked run', async () => {
    const { mark, client } = await fakeClass();
    await mark({ ann: 'right' });
    const into = (text: string) => client.grade(folderOf({ ...pair('a'), 'assignment.yaml': text }), { run: 'exam' });
    await expect(into(longer)).rejects.toMatchObject({ code: 'wrong-kind-of-run' });
    expect(await into('scheme: skills')).toHaveLength(3);
  });
});

it('regrade does not wait for the row of a file that is only named like an assignment', async () => {
  const { store, client } = await fakeClass();
  await client.grade(folderOf(pair('a')), { run: 'r' });
  await store.bucket.put('submissions/r/a/assignment.txt', Buffer.from('Write a program.'));
  expect(await client.regrade('r', { timeout: 1 })).toMatchObject([{ path: 'a' }]);
});

describe('a stack of an earlier release', () => {
  it('is refused another course by grade and by mark, which say how to upgrade it', async () => {
    const { client, grade } = await onStack({});
    const tooOld = /The stack Boggle is of an earlier release.*npx cdk deploy/;
    await expect(grade(folderOf({ ...pair('a'), 'assignment.yaml': longer }), { run: 'old' })).rejects.toThrow(tooOld);
    const marking = client.mark(folderOf({ 'ann/boggle.c': '' }), {
      run: 'old',
      cases: twoCases({ 'assignment.yaml': longer }),
    });
    await expect(marking).rejects.toThrow(tooOld);
    expect([await collect(wire.bucket.list('submissions/old/')), await collect(wire.bucket.list('marking/'))]).toEqual([
      [],
      [],
    ]);
  });

  it('is not sent an assignment that changes nothing', async () => {
    const { grade } = await onStack({});
    const { rows } = await grade(folderOf({ ...pair('a'), 'assignment.yaml': 'scheme: skills' }), { run: 'idle' });
    expect(Object.keys(rows[0].inputs).sort()).toEqual(['board.txt', 'words.txt']);
  });
});
