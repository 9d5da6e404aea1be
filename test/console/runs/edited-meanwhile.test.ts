import { expect, it } from 'vitest';
import { canMark, cases, marks, program } from '../../support/class.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { serve } from '../serve.ts';
import { browserOf, hiddenFieldsIn } from './as-a-browser.ts';

const REFUSAL = 'Nothing was started, because the assignment was edited';

async function uploaded(files: Record<string, string>, zipped: Record<string, string>, choices: object) {
  const cwd = folderOf(files);
  const { upload, markup, text, submit, ended } = browserOf(await serve(cwd));
  const all = { ...choices, upload: await upload('work.zip', zipped), run: 'exam' };

  /** Shows the reading, makes the edit, and presses the reading's button. */
  async function startAfter(edit: Record<string, string>) {
    const form = hiddenFieldsIn(await markup('/upload/reading', all));
    writeFiles(cwd, edit);
    return submit('/upload/start', form);
  }
  return { cwd, text, ended, startAfter };
}

it.runIf(canMark)('marks a class only by the assignment that its upload was read by', async () => {
  const { cwd, text, ended, startAfter } = await uploaded(
    cases,
    { 'ann/boggle.c': program('no-diagonals'), 'bob/boggle.c': program('no-diagonals') },
    { kind: 'students', assignment: 'cases', noHints: 'on' },
  );
  const edits = [
    { 'cases/assignment.yaml': 'weights: { straight: 2 }\n' },
    { 'cases/overrides.csv': 'student,mark,reason\nann,10,copied\n' },
    { 'cases/assignment.yaml': 'weights: [\n' },
  ];
  for (const edit of edits) {
    expect(await text(await startAfter(edit))).toContain(REFUSAL);
    expect(await text('/')).not.toContain('Marking exam');
  }

  // Bob passes only "straight", which is now 6 of 8. A file that marking does not read is no edit.
  writeFiles(cwd, { 'cases/assignment.yaml': 'weights: { straight: 6 }\n' });
  expect(await ended(await startAfter({ 'cases/to-do.md': 'Book a room.' }))).toContain('Done');
  expect((await marks(cwd)).marks).toEqual({ ann: 10, bob: 75 });
});

it("grades pairs only by the assignment's rules as they were when the upload was read", async () => {
  const { cwd, text, ended, startAfter } = await uploaded(
    { 'rules/assignment.yaml': 'game: { minLength: 3 }\n' },
    { 'a/board.txt': board, 'a/words.txt': 'lap\n' },
    { kind: 'pairs', rules: 'assignment:rules' },
  );
  expect(await text(await startAfter({ 'rules/assignment.yaml': 'game: { minLength: 4 }\n' }))).toContain(REFUSAL);
  expect(await ended(await startAfter({}))).toContain('Graded 1');
  const rows = JSON.parse((await boggleGrader(['results', 'exam', '--format', 'json'], { cwd })).stdout);
  expect(rows.map(({ score }) => score)).toEqual([0]);
});
