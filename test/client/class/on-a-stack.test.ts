import { afterAll, expect, it } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { canRun } from '../../runners/each-runner.ts';
import { folderOf } from '../../support/command.ts';
import { marksByName } from '../marks/fake-class.ts';
import { bucketOf, caseFiles, clientOf, listener, programs, quickly } from '../remote/on-a-stack.ts';
import { expectAsMarksPrints } from './as-marks-prints.ts';

const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
afterAll(() => emulator.stop());
const { bucket, keys, putPlainly } = bucketOf(emulator);
const INDEX = 'marking/exam/index.json';

it.runIf(canRun('wasm'))('lists a class that the stack marks, for an assistant and for a reader', async () => {
  const assistant = await clientOf(emulator, 'TeachingAssistant');
  const students = folderOf({ 'ann/boggle.c': programs.half });
  await assistant.client.mark(students, { remote: true, run: 'exam', cases: folderOf(caseFiles()) });
  expect(marksByName(await expectAsMarksPrints(assistant.client))).toEqual({ ann: 50 });
  expect([await keys(INDEX), assistant.denied]).toEqual([[INDEX], []]);

  // A reader cannot store the index again, and tries only once.
  await bucket.delete(INDEX);
  const reader = await clientOf(emulator, 'Reader');
  expect(marksByName(await expectAsMarksPrints(reader.client))).toEqual({ ann: 50 });
  expect(reader.denied).toMatchObject([{ action: 's3:PutObject', key: INDEX }]);

  // As if the stack had not read the inbox yet.
  await bucket.delete('marking/exam/inbox.json');
  const { options, said } = listener();
  await reader.client.students('exam', options);
  expect(said('warning')).toContain('These marks may still change');

  await putPlainly({ 'inbox/exam/students/bob/boggle.c': programs.right });
  await expect
    .poll(async () => marksByName(await reader.client.students('exam')), { timeout: 120_000, interval: 300 })
    .toEqual({ ann: 50, bob: 100 });
});

it('says that a run whose inbox has no cases is not marked yet', async () => {
  await putPlainly({ 'inbox/early/students/ann/boggle.c': programs.right });
  const { client } = await clientOf(emulator, 'Reader');
  await expect(client.students('early')).rejects.toMatchObject({
    code: 'not-graded',
    message: expect.stringContaining('Its inbox has no cases yet.'),
  });
});
