// A second opinion, on the output of `cdk synth`: moto for the services, and Node 24 for the bundle.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { afterAll, describe, expect, it } from 'vitest';
import { untilQuiet } from '../../emulator/event-source.ts';
import { childEnvironmentFor } from '../../emulator/local-aws.ts';
import { storeContract } from '../stores/contract.ts';
import { cases, program, right } from '../support/class.ts';
import { boggleGrader, folderOf, root, writeFiles } from '../support/command.ts';
import { board, pair, report } from '../support/exam.ts';
import { statusesOf, textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';
import { deployOnMoto, startMoto } from './moto.ts';

const tools = process.env.BOGGLE_GRADER_TOOLS ?? join(root, '.ci/tools');
const node = join(tools, 'bin/node');
const logs: string[] = [];
const moto = await startMoto(tools);
const stack = await deployOnMoto(moto.endpoint, join(root, 'cdk.out'), 'BoggleGrader', node, (line) =>
  logs.push(line),
).catch((error) => {
  moto.stop();
  throw error;
});
afterAll(async () => {
  await stack.stop();
  moto.stop();
});
const wire = wireTo(moto.endpoint, stack);
const command = (cwd: string, ...args: string[]) =>
  boggleGrader([...args, '--stack', 'BoggleGrader'], { cwd, env: childEnvironmentFor(moto.endpoint) });

it('grades the pair and the zip of a plain S3 client under Node 24, with nothing but JSON in its logs', async () => {
  expect(execFileSync(node, ['--version'], { encoding: 'utf8' })).toMatch(/^v24\./);
  await wire.putPlainly({
    ...pair('submissions/midterm/Zoë + Li'),
    'submissions/midterm.zip': zipOfFiles({ 'board.txt': board, 'a/words.txt': 'lap' }),
  });
  await untilQuiet(stack.sources);
  expect(await textAt(wire.bucket, 'results/midterm/Zoë + Li/report.txt')).toBe(report);
  expect(await statusesOf(wire, 'midterm')).toEqual({ 'Zoë + Li': 'graded', a: 'graded' });
  expect(JSON.parse(await textAt(wire.bucket, 'summaries/midterm.json'))).toMatchObject({ pairs: 2 });
  expect(new Set(logs.map((line) => JSON.parse(line).level ?? 'metrics'))).toEqual(new Set(['INFO', 'metrics']));
});

it('serves every command through --stack, and deletes old versions too', async () => {
  const cwd = folderOf({ ...pair('r/a + b', 'lap'), ...pair('r/bad', ''), 'few.txt': 'actor' });
  expect((await command(cwd, 'grade', 'r')).code).toBe(1);
  writeFiles(cwd, { ...pair('r/a + b'), ...pair('r/bad') });
  expect(await command(cwd, 'grade', 'r')).toMatchObject({
    code: 0,
    stderr: 'Uploaded 2 files to run r; 2 in place of an earlier one; 2 files unchanged.\n',
  });
  expect((await command(cwd, 'show', 'r', 'a + b')).stdout).toBe(report);
  await command(cwd, 'download', 'r', 'out');
  expect(readFileSync(join(cwd, 'out/a + b/report.txt'), 'utf8')).toBe(report);
  await command(cwd, 'grade', 'r', '--dictionary', 'few.txt');
  expect((await command(cwd, 'regrade', 'r')).code).toBe(0);
  expect(JSON.parse((await command(cwd, 'results', 'r', '--format', 'json')).stdout)).toMatchObject([
    { score: 2 },
    { score: 2 },
  ]);

  async function versionsOfRun() {
    const { Versions = [], DeleteMarkers = [] } = await wire.s3.send(
      new ListObjectVersionsCommand({ Bucket: stack.BUCKET_NAME }),
    );
    return [...Versions, ...DeleteMarkers].filter(({ Key }) => ['r', 'r.json'].includes(Key.split('/')[1]));
  }
  await untilQuiet(stack.sources);
  expect((await versionsOfRun()).filter(({ IsLatest }) => !IsLatest)).not.toEqual([]);
  expect((await command(cwd, 'delete', 'r', '--yes')).code).toBe(0);
  await untilQuiet(stack.sources);
  expect([await versionsOfRun(), await statusesOf(wire, 'r')]).toEqual([[], {}]);
});

it('marks a class from its inbox, with the runner under Node 24', async () => {
  await wire.putPlainly({
    'inbox/exam/cases.zip': zipOfFiles(cases),
    'inbox/exam/downloads/class.zip': zipOfFiles({ 'ann/boggle.c': program('wrong-score'), 'bob/boggle.c': right }),
  });
  await untilQuiet(stack.sources);
  expect(JSON.parse(await textAt(wire.bucket, 'handback/exam/marks.json'))).toMatchObject([
    { student: 'ann', mark: 66.67 },
    { student: 'bob', mark: 100 },
  ]);
});

it('names a stack that does not exist', async () => {
  const ran = await boggleGrader(['results', '--stack', 'Absent'], {
    cwd: folderOf(),
    env: childEnvironmentFor(moto.endpoint),
  });
  expect(ran).toMatchObject({ code: 1, stderr: expect.stringMatching(/Absent.*does not exist.*region/) });
});

describe('the store contract', () => storeContract(() => wire));
