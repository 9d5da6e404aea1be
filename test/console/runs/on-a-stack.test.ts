import { afterAll, describe, expect, it, vi } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { bucketOf, caseFiles, clientOf, programs, quickly } from '../../client/remote/on-a-stack.ts';
import { canRun } from '../../runners/each-runner.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { serve } from '../serve.ts';
import { browserOf, PATIENTLY } from './as-a-browser.ts';

const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
afterAll(() => emulator.stop());
const { putPlainly } = bucketOf(emulator);
const { BUCKET_NAME, TABLE_NAME } = emulator.environment;

/** It reaches the emulator through the proxy that `clientOf` puts in the environment. */
async function consoleOf(who: 'TeachingAssistant' | 'Reader', cwd = folderOf()) {
  const { client, denied } = await clientOf(emulator, who);
  const served = await serve(cwd, { args: ['--bucket', BUCKET_NAME, '--table', TABLE_NAME] });
  return { client, denied, ...browserOf(served) };
}

describe('the runs of a stack', () => {
  it('are followed by a reader, wherever their files come from', async () => {
    await putPlainly({ 'submissions/synced/manifest.json': '{"pairs":2}' });
    await putPlainly({ 'submissions/synced/a/board.txt': board });
    await putPlainly({ 'submissions/synced/a/words.txt': 'lap\n' });
    await putPlainly({ 'inbox/early/students/ann/boggle.c': programs.right });
    const { text, standing, denied } = await consoleOf('Reader');
    const shows = (run: string, expected: RegExp) =>
      vi.waitFor(async () => expect(await standing(run)).toMatch(expected), PATIENTLY);
    await shows('synced', /2 pairs Grading on the stack 1 of 2 graded/);
    await putPlainly({ 'submissions/synced/b/board.txt': board });
    await putPlainly({ 'submissions/synced/b/words.txt': 'ham\n' });
    await shows('synced', /2 pairs Graded $/);
    await shows('early', /Waiting Its inbox has no cases yet/);
    expect(await text('/')).toMatch(/early Class .* synced Pairs/);
    expect(denied).toEqual([]);
  });

  it.runIf(canRun('wasm'))('are marked there, and marked again there, by a teaching assistant', async () => {
    const cwd = folderOf();
    writeFiles(`${cwd}/cases`, caseFiles());
    const { client, denied, upload, submit, ended, standing, markup, text } = await consoleOf('TeachingAssistant', cwd);
    const choices = { kind: 'students', run: 'exam', assignment: 'cases' };
    const first = await upload('class.zip', { 'ann/boggle.c': programs.right, 'bob/boggle.c': programs.half });
    expect(await ended(await submit('/upload/start', { ...choices, upload: first, remote: 'on' }))).toContain('Done');
    expect(await standing('exam')).toMatch(/2 students Marked by the stack/);

    const further = { ...choices, upload: await upload('more.zip', { 'cy/boggle.c': programs.half }) };
    expect(await markup('/upload/reading', further)).toContain('name="remote" value="on"');
    expect(await text('/upload/reading', { ...further, late: 'on' })).toContain('cannot be flagged as late');

    writeFiles(`${cwd}/cases`, caseFiles('weights: { lap: 3 }\n'));
    const again = async (more = {}) => ended(await submit('/mark-again?run=exam', { assignment: 'cases', ...more }));
    expect(await again()).toMatch(/1 mark would change.*bob 50 75/);
    expect(await again({ apply: 'yes' })).toMatch(/1 mark changed.*bob 50 75/);
    expect((await client.marks('exam')).map(({ mark }) => mark)).toEqual([100, 75]);

    writeFiles(cwd, { 'cases/overrides.csv': 'student,mark,reason\nbob,80,appeal\n' });
    const outOfDate = () => text('/out-of-date', { run: 'exam', overrides: 'yes' });
    expect(await outOfDate()).toContain('has changes for bob');
    expect(await again({ apply: 'yes' })).toMatch(/1 mark changed.*bob 75 80/);
    expect(await outOfDate()).toBe('');
    expect(denied).toEqual([]);
  });
});
