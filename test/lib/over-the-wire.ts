import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { S3Client } from '@aws-sdk/client-s3';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { callOf } from '../../emulator/call-of.ts';
import { type Emulator, startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { s3Bucket } from '../../stores/aws/s3-bucket.ts';
import { canMark, cases, program, right } from '../support/class.ts';
import { folderOf, writeFiles } from '../support/command.ts';
import { board, pair, report } from '../support/exam.ts';
import { collect, statusesOf, textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';
import { enforcePolicies } from './enforce-policies.ts';

export function pipelineOverTheWire(bundle: string, statements: Record<string, object[]>) {
  const denied: object[] = [];
  const enforce = enforcePolicies(statements, denied);
  let emulator: Emulator;
  let wire: ReturnType<typeof wireTo>;

  beforeAll(async () => {
    const quick = { windowSeconds: 0, concurrency: 1, visibilitySeconds: 2, deliveries: 2, delaySeconds: 0 };
    emulator = await startEmulator({ bundle, consumers: { grade: quick, bulk: quick, 'dead-letter': quick } });
    emulator.servers.intercept = enforce;
    wire = wireTo(emulator.servers.endpoint, emulator.environment);
  });
  afterEach(() => expect(denied.splice(0)).toEqual([]));
  afterAll(() => emulator.stop());

  it('grades a pair that a plain S3 client put under "Zoë + Li", and forgets it when it is deleted', async () => {
    const files = pair('submissions/midterm/Zoë + Li');
    await wire.putPlainly(files);
    await emulator.untilQuiet();
    expect(await textAt(wire.bucket, 'results/midterm/Zoë + Li/report.txt')).toBe(report);
    const result = JSON.parse((await textAt(wire.bucket, 'results/midterm/Zoë + Li/result.json'))!);
    expect(result.totals).toEqual({ score: 12, valid: 5, invalid: 4 });
    expect(await collect(wire.table.query('midterm'))).toMatchObject([
      { path: 'Zoë + Li', status: 'graded', ...result.totals },
    ]);

    for (const key of Object.keys(files)) await wire.bucket.delete(key);
    await emulator.untilQuiet();
    expect([await statusesOf(wire, 'midterm'), await collect(wire.bucket.list('results/midterm/'))]).toEqual([{}, []]);
  });

  it('unpacks a dropped zip, and shows a refused one in the results', async () => {
    await wire.putPlainly({
      'submissions/zipped.zip': zipOfFiles({
        'all/board.txt': board,
        'all/a/words.txt': 'lap',
        'all/b/Words.txt': 'actor',
      }),
      'submissions/refused.zip': zipOfFiles({ '../board.txt': board }),
    });
    await emulator.untilQuiet();
    expect(await collect(wire.table.query('zipped'))).toMatchObject([
      { path: 'a', score: 1 },
      { path: 'b', score: 2 },
    ]);
    const { stdout } = await wire.command(['results', '--format', 'json'], folderOf(), 'reader');
    expect(JSON.parse(stdout)).toContainEqual({ run: 'refused', graded: 0, waiting: 0, rejected: 1, failed: 0 });
  });

  it('regrades a whole run when an assistant changes its dictionary', async () => {
    const cwd = folderOf({
      ...pair('first/a'),
      ...pair('second/b', 'actor\ntoecaps'),
      'one.txt': 'lap\nactor',
      'two.txt': 'toecaps',
    });
    for (const [folder, dictionary, scores] of [
      ['first', 'one.txt', [3]],
      ['second', 'two.txt', [5, 5]],
      ['first', 'one.txt', [3, 2]],
    ]) {
      const args = ['grade', folder, '--run', 'words', '--dictionary', dictionary, '--format', 'json'];
      expect(JSON.parse((await wire.command(args, cwd, 'assistant')).stdout).map(({ score }) => score)).toEqual(scores);
    }
  });

  it('lets an uploader upload, a reader read, and neither do the other', async () => {
    const cwd = folderOf(pair('roles/a'));
    expect((await wire.command(['grade', 'roles', '--no-wait'], cwd, 'uploader')).code).toBe(0);
    await emulator.untilQuiet();
    expect((await wire.command(['show', 'roles', 'a'], cwd, 'reader')).stdout).toBe(report);
    await wire.command(['download', 'roles', 'out'], cwd, 'reader');
    expect(readFileSync(join(cwd, 'out/a/report.txt'), 'utf8')).toBe(report);
    expect(denied).toEqual([]);

    writeFiles(cwd, { 'roles/a/words.txt': 'lap' });
    for (const [args, who] of [
      [['show', 'roles', 'a'], 'uploader'],
      [['grade', 'roles'], 'reader'],
    ]) {
      expect(await wire.command(args, cwd, who)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('access was denied'),
      });
    }
    expect(denied.splice(0)).toHaveLength(2);
  });

  it('lets a reader wait for a synced run with a shared board, and read its summary and nothing of its files', async () => {
    await wire.putPlainly({
      'submissions/synced/manifest.json': '{"pairs": 2}',
      'submissions/synced/a/words.txt': 'lap',
      'submissions/synced/b/words.txt': 'actor',
      'submissions/synced/board.txt': board,
    });
    const { stdout } = await wire.command(['results', 'synced', '--wait', '--summary'], folderOf(), 'reader');
    expect(JSON.parse(stdout)).toMatchObject({ pairs: 2, counts: { graded: 2, waiting: 0 }, scores: { mean: 1.5 } });
    await emulator.untilQuiet();
    expect(denied).toEqual([]);

    const reader = new S3Client(clientConfigFor(emulator.servers.endpoint, 'reader'));
    const words = s3Bucket(reader, emulator.environment.BUCKET_NAME).get('submissions/synced/a/words.txt');
    await expect(words).rejects.toThrow('Access Denied');
    denied.length = 0;
  });

  it.runIf(canMark)(
    'lets an assistant mark and a reader see the marks, whatever dictionary an uploader adds',
    async () => {
      const cwd = folderOf({
        ...cases,
        'exam/ann/boggle.c': program('wrong-score'),
        ...pair('more/a'),
        'd.txt': 'ham',
      });
      async function markOfAnn(args: string[], who: string) {
        return JSON.parse((await wire.command([...args, '--format', 'json'], cwd, who)).stdout)[0].mark;
      }
      expect(await markOfAnn(['mark', 'exam', '--cases', 'cases'], 'assistant')).toBe(66.67);
      writeFiles(cwd, { 'exam/ann/boggle.c': right });
      expect(await markOfAnn(['mark', 'exam', '--cases', 'cases'], 'assistant')).toBe(100);

      const addDictionary = ['grade', 'more', '--run', 'exam', '--dictionary', 'd.txt', '--no-wait'];
      expect((await wire.command(addDictionary, cwd, 'assistant')).stderr).toContain('holds a marked class');
      // An uploader may not see that the run is marked.
      expect((await wire.command(addDictionary, cwd, 'uploader')).code).toBe(0);
      expect(denied.splice(0)).toMatchObject([{ caller: 'uploader', key: 'marking/exam/run.json' }]);
      await emulator.untilQuiet();
      expect(await markOfAnn(['marks', 'exam'], 'reader')).toBe(100);
    },
  );

  it('turns a dead letter into a failed row, whose files no reader shows, and regrade cures it', async () => {
    const cwd = folderOf(pair('outage/a'));
    await wire.command(['grade', 'outage'], cwd, 'assistant');
    emulator.servers.intercept = (request, response, pass) =>
      callOf(request).caller === 'grade' ? void response.writeHead(400).end() : enforce(request, response, pass);
    writeFiles(cwd, { 'outage/a/words.txt': 'actor' });
    expect(await wire.command(['grade', 'outage'], cwd, 'assistant')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/a +failed/),
    });
    expect(await wire.command(['show', 'outage', 'a'], cwd, 'reader')).toMatchObject({ code: 1, stdout: '' });

    emulator.servers.intercept = enforce;
    const cured = await wire.command(['regrade', 'outage', '--status', 'failed', '--format', 'json'], cwd, 'assistant');
    expect([cured.code, JSON.parse(cured.stdout)]).toMatchObject([0, [{ status: 'graded', score: 2 }]]);
  });
}
