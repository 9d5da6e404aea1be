import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { callOf } from '../../../emulator/call-of.ts';
import { startEmulator } from '../../../emulator/emulator.ts';
import { cacheDictionaries } from '../../../pipeline/grade/dictionaries.ts';
import { gradeSubmission } from '../../../pipeline/grade/grade-submission.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { collect, textAt } from '../../support/stores.ts';
import { wireTo } from '../../support/wire.ts';

// No Lambda runs here: each test says when grading happens.
const emulator = await startEmulator({ consumers: { grade: { concurrency: 0 } } });
afterAll(() => emulator.stop());
afterEach(() => {
  emulator.servers.intercept = undefined;
});
const wire = wireTo(emulator.servers.endpoint, emulator.environment);
const gradeNow = (run: string) =>
  gradeSubmission({ ...wire, dictionaries: cacheDictionaries(wire.bucket) }, { run, path: 'a' });
const uploaded = (key: string, text: string) =>
  vi.waitFor(async () => expect(await textAt(wire.bucket, key)).toBe(text), { timeout: 60_000 });

it('never prints the row of older files, and says so clearly when the stack does not answer', async () => {
  const cwd = folderOf(pair('stale/a', 'actor'));
  await wire.putPlainly(pair('submissions/stale/a', 'lap'));
  await gradeNow('stale');
  expect(await wire.command(['grade', 'stale', '--timeout', '1'], cwd)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/No new result came.*1 of 1 submission/),
  });

  writeFiles(cwd, { 'stale/a/words.txt': 'mashed' });
  const waiting = wire.command(['grade', 'stale', '--format', 'json'], cwd);
  await uploaded('submissions/stale/a/words.txt', 'mashed');
  await gradeNow('stale');
  expect(JSON.parse((await waiting).stdout)).toMatchObject([{ score: 3 }]);
});

it("does not pass off someone else's later upload as its own", async () => {
  const waiting = wire.command(['grade', 'shared'], folderOf(pair('shared/a', 'lap')));
  await uploaded('submissions/shared/a/words.txt', 'lap');
  await wire.putPlainly({ 'submissions/shared/a/words.txt': 'actor' });
  await gradeNow('shared');
  expect(await waiting).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('Someone else changed') });
});

it.each(['SIGINT', 'SIGKILL'])('sends only what is missing after %s', async (signal) => {
  const cwd = folderOf(Object.assign({}, ...Array.from({ length: 100 }, (_, n) => pair(`${signal}/c${n}`))));
  const args = ['grade', signal, '--no-wait'];
  const first = wire.command(args, cwd);
  let puts = 0;
  emulator.servers.intercept = (request, _, pass) => {
    if (callOf(request).action !== 's3:PutObject' || ++puts <= 70) pass();
    else first.child.kill(signal);
  };
  await first;
  const stored = (await collect(wire.bucket.list(`submissions/${signal}/c`))).length;
  expect(stored).toBeGreaterThan(0);

  puts = 0;
  emulator.servers.intercept = (request, _, pass) => {
    const { action, key } = callOf(request);
    if (action === 's3:PutObject' && !key.endsWith('manifest.json')) puts++;
    pass();
  };
  expect((await wire.command(args, cwd)).code).toBe(0);
  expect([puts, (await collect(wire.bucket.list(`submissions/${signal}/c`))).length]).toEqual([200 - stored, 200]);
});

it('knows an unchanged file although its ETag is no MD5', async () => {
  await wire.bucket.put('opaque', Buffer.from('abc'));
  const head = wire.s3.send.bind(wire.s3);
  vi.spyOn(wire.s3, 'send').mockImplementationOnce(async (command) => ({ ...(await head(command)), ETag: '"kms"' }));
  expect(await wire.bucket.holds({ key: 'opaque', size: 3, version: 'kms' }, Buffer.from('abc'))).toBe(true);
});
