import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { type Notice, openClient } from '../../../client/index.ts';
import { startEmulator } from '../../../emulator/emulator.ts';
import { childEnvironmentFor } from '../../../emulator/local-aws.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { canMark } from '../../support/class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { answerWithError, useProxy } from '../../support/outages.ts';
import { isForAReader } from '../../support/reader.ts';
import { wireTo } from '../../support/wire.ts';
import { answers, markExam, questions } from './term.ts';

const emulator = await startEmulator();
afterAll(() => emulator.stop());
const wire = wireTo(emulator.servers.endpoint, emulator.environment);
const { BUCKET_NAME: bucket, TABLE_NAME: table } = emulator.environment;

/** A machine with no copy yet. `ask` holds the Reader policy alone, and notes the objects that it fetches. */
async function laptop() {
  const proxy = await useProxy(emulator.servers.endpoint);
  const cache = join(folderOf(), 'cache');
  vi.stubEnv('BOGGLE_GRADER_CACHE', cache);
  const client = await openClient({ bucket, table });
  onTestFinished(() => client.close());

  async function ask(sql: string, run?: string, allows = isForAReader) {
    const fetched: string[] = [];
    const notices: Notice[] = [];
    proxy.faultFor = (call) => {
      if (!allows(call)) return (response) => answerWithError(response, call, 403, 'AccessDenied');
      if (call.action === 's3:GetObject') fetched.push(call.key);
      return undefined;
    };
    const rows = await client.query(sql, { run, onNotice: (notice) => notices.push(notice) });
    proxy.faultFor = undefined;
    return { rows, fetched: fetched.sort(), notices };
  }
  // A change of this name would strand the copies that users have, with their students' data.
  const file = join(cache, `${digestOf(`the bucket ${bucket} and table ${table}`)}.sqlite`);
  const kept = () =>
    readdirSync(cache)
      .map((name) => readFileSync(join(cache, name), 'latin1'))
      .join();
  return { proxy, client, ask, cache, file, kept };
}

/** Grades a list in each folder of a run. */
async function upload(run: string, lists: Record<string, string>) {
  for (const [path, list] of Object.entries(lists)) await wire.putPlainly(pair(`submissions/${run}/${path}`, list));
  await emulator.untilQuiet();
}

const WORDS = 'SELECT group_concat(word) AS words FROM words';

it('fetches a result once, and again only when its content has changed', async () => {
  await upload('changing', { a: 'lap', b: 'actor' });
  const { client, ask, kept } = await laptop();
  expect((await ask('SELECT * FROM submissions')).fetched).toEqual([]);
  const results = ['results/changing/a/result.json', 'results/changing/b/result.json'];
  expect(await ask(WORDS, 'changing')).toEqual({ rows: [{ words: 'LAP,ACTOR' }], fetched: results, notices: [] });
  expect(await ask(WORDS, 'changing')).toEqual({ rows: [{ words: 'LAP,ACTOR' }], fetched: [], notices: [] });

  await client.regrade('changing');
  expect((await ask(WORDS, 'changing')).fetched).toEqual([]);

  for (const file of ['board.txt', 'words.txt']) await wire.bucket.delete(`submissions/changing/a/${file}`);
  await upload('changing', { b: 'mashed' });
  expect(await ask(WORDS, 'changing')).toEqual({ rows: [{ words: 'MASHED' }], fetched: [results[1]], notices: [] });
  expect(kept()).not.toMatch(/LAP|ACTOR/);
});

it.runIf(process.platform !== 'win32')('lets nobody else read the copy', async () => {
  const { ask, cache, file } = await laptop();
  await ask(WORDS);
  expect([statSync(cache).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
});

it('wipes a run from the copy as it is deleted, and keeps the others', async () => {
  await upload('here', { 'first-student': 'toecaps' });
  await upload('staying', { a: 'ham' });
  const { client, ask, kept } = await laptop();
  await ask(WORDS);
  expect(kept()).toMatch(/TOECAPS/);

  await client.delete('here');
  expect(kept()).not.toMatch(/TOECAPS|first-student/);
  expect((await ask(WORDS, 'staying')).fetched).toEqual([]);
});

it('forgets a run that someone else deleted, whatever the next query asks', async () => {
  await upload('theirs', { 'third-student': 'quokka' });
  await upload('mine', { a: 'ham' });
  const { client, ask, cache, kept } = await laptop();
  await ask(WORDS);
  vi.stubEnv('BOGGLE_GRADER_CACHE', folderOf());
  await client.delete('theirs');
  expect(kept()).toMatch(/QUOKKA/);

  vi.stubEnv('BOGGLE_GRADER_CACHE', cache);
  await ask('SELECT 1');
  expect(kept()).not.toMatch(/QUOKKA|third-student/);
  expect(await ask(WORDS, 'mine')).toMatchObject({ rows: [{ words: 'HAM' }], fetched: [] });
});

it('keeps nothing of a run that is deleted while its result is on the way', async () => {
  await upload('doomed', { a: 'wombat' });
  const { proxy, client, kept } = await laptop();
  proxy.faultFor = ({ key }) => {
    if (key !== 'results/doomed/a/result.json') return undefined;
    proxy.faultFor = undefined;
    return async (response, ask) => {
      const { status, headers, body } = await ask();
      await client.delete('doomed');
      response.writeHead(status, headers).end(body);
    };
  };
  await client.query(WORDS, { run: 'doomed' });
  expect(kept()).not.toMatch(/WOMBAT/);
});

it('takes the new row and words of a pair that is graded again during the query', async () => {
  await upload('moving', { a: 'lap' });
  const { proxy, client } = await laptop();
  proxy.faultFor = ({ key }) => {
    if (key !== 'results/moving/a/result.json') return undefined;
    proxy.faultFor = undefined;
    return async (response, ask) => {
      await upload('moving', { a: 'toecaps' });
      const { status, headers, body } = await ask();
      response.writeHead(status, headers).end(body);
    };
  };
  const sql = 'SELECT word, s.score FROM words JOIN submissions s USING (path)';
  expect(await client.query(sql, { run: 'moving' })).toEqual([{ word: 'TOECAPS', score: 5 }]);
});

it.each([
  ['is no database', () => Buffer.from('garbage'.repeat(1000))],
  ['is cut short', (copy: Buffer) => copy.subarray(0, 5000)],
  ['has a changed word', (copy: Buffer) => Buffer.from(copy.toString('latin1').replace('LAP', 'PAL'), 'latin1')],
  [
    'has names that are not text',
    (copy: Buffer) => Buffer.from(copy.toString('latin1').replaceAll('spoilt', 'spoil\xff'), 'latin1'),
  ],
  [
    'has definitions that are not text',
    (copy: Buffer) => Buffer.from(copy.toString('latin1').replaceAll('TABLE', 'TABL\xff'), 'latin1'),
  ],
])('gives the right answer when the copy %s, and is soon whole again', async (_, damage) => {
  await upload('spoilt', { a: 'lap' });
  const { ask, file } = await laptop();
  await ask(WORDS, 'spoilt');
  writeFileSync(file, damage(readFileSync(file)));
  expect((await ask(WORDS, 'spoilt')).rows).toEqual([{ words: 'LAP' }]);
  await ask(WORDS, 'spoilt');
  expect(await ask(WORDS, 'spoilt')).toEqual({ rows: [{ words: 'LAP' }], fetched: [], notices: [] });
});

it('removes a damaged copy whole when a run is deleted', async () => {
  await upload('last', { a: 'numbat' });
  const { client, ask, file, kept } = await laptop();
  await ask(WORDS, 'last');
  writeFileSync(file, readFileSync(file).fill(0, 0, 100));
  await client.delete('last');
  expect(kept()).toBe('');
});

it('answers with a warning where no copy can be made', async () => {
  await upload('homeless', { a: 'lap' });
  const { ask } = await laptop();
  vi.stubEnv('BOGGLE_GRADER_CACHE', join(folderOf({ file: '' }), 'file/cache'));
  expect(await ask(WORDS, 'homeless')).toMatchObject({ rows: [{ words: 'LAP' }], notices: [{ level: 'warning' }] });
});

it('is not harmed by a killed query, or by two commands at once', async () => {
  await upload('busy', { a: 'lap', b: 'ham' });
  const { proxy, ask, cache } = await laptop();
  const env = childEnvironmentFor(proxy.endpoint);
  const args = ['query', WORDS, '--run', 'busy', '--format', 'json', '--bucket', bucket, '--table', table];
  const start = () => boggleGrader(args, { cwd: folderOf(), env: { ...env, BOGGLE_GRADER_CACHE: cache } });
  const killed = start();
  proxy.faultFor = ({ key }) => (key.endsWith('b/result.json') ? () => killed.child.kill('SIGKILL') : undefined);
  expect((await killed).code).toBeNull();

  proxy.faultFor = undefined;
  const ended = { code: 0, stdout: '[\n  {"words":"LAP,HAM"}\n]\n', stderr: '' };
  expect(await Promise.all([start(), start()])).toEqual([ended, ended]);
  expect((await ask(WORDS, 'busy')).fetched).toEqual([]);
});

it.runIf(canMark)('answers about a marked class under the Reader policy, and fetches each record once', async () => {
  const { client, ask, kept } = await laptop();
  await markExam(client, folderOf());
  const sqlOf = Object.fromEntries(questions);
  const hardest = 'Which cases are the hardest?';
  const first = await ask(sqlOf[hardest], 'exam');
  expect([first.rows, first.notices, first.fetched.length]).toEqual([answers[hardest], [], 7]);

  // Bob has six wrong verdicts on `diagonal`, so its record does not reach the total.
  const totals = 'Who printed a wrong total, and what was the right one?';
  expect(await ask(sqlOf[totals], 'exam')).toMatchObject({
    rows: answers[totals].slice(1),
    fetched: [],
    notices: [{ level: 'warning', message: expect.stringContaining('printed_total is NULL for 1 trial') }],
  });

  // With more rights, the totals are read from the outputs of the six trials that were not right.
  const withOutputs = await ask(sqlOf[totals], 'exam', () => true);
  expect([withOutputs.rows, withOutputs.notices, withOutputs.fetched.length]).toEqual([answers[totals], [], 6]);
  expect((await ask(sqlOf[totals], 'exam', () => true)).fetched).toEqual([]);

  await client.delete('exam');
  expect(kept()).not.toMatch(/base64|Total score/);
});
