import { expect, it } from 'vitest';
import { canMark, cases, mark, program, right } from '../../support/class.ts';
import { folderOf } from '../../support/command.ts';
import { serve } from '../serve.ts';
import { browserOf } from './as-a-browser.ts';

it.runIf(canMark)('says whose override new work has made stale, and leaves out what is beside the point', async () => {
  const cwd = folderOf({
    ...cases,
    'cases/overrides.csv': 'student,mark,reason\nann,85,Appeal\n',
    'class/ann/boggle.c': program('no-diagonals'),
    'class/bob/boggle.c': right,
  });
  await mark(cwd, 'class', '--no-hints');
  const { upload, submit, ended, markup } = browserOf(await serve(cwd));
  const markUpload = (choices: Record<string, string>) =>
    submit('/upload/start', { run: 'exam', assignment: 'cases', noHints: 'on', ...choices });
  const staleNote = /Stale override ann An override from before the present program still applies: mark 85\./;

  const emailed = await markUpload({ upload: await upload('boggle.c', right), kind: 'one-file', student: 'ann' });
  expect(await ended(emailed)).toMatch(staleNote);
  expect(await ended(emailed)).not.toMatch(/earlier download|Running \d/);
  expect(await markup(emailed)).toMatch(/href="\/student\?run=exam&amp;student=ann"><bdi>ann</);

  const further = await markUpload({ upload: await upload('more.zip', { 'ann/boggle.c': right }), kind: 'students' });
  expect(await ended(further)).toMatch(staleNote);
  expect(await ended(further)).toContain('Kept 1 student from an earlier download');
  expect(await ended(further)).not.toMatch(/stale-override|Running \d/);
});
