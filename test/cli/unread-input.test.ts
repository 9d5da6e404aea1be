import { expect, it } from 'vitest';
import { marksFormatter } from '../../client/marks/marks-formatter.ts';
import { boggleGrader, folderOf } from '../support/command.ts';
import { board, pair, report, reportOf, words } from '../support/exam.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

const wrongReport = report.replace('score: 5', 'score: 4');

it('warns in grade of a wrong expected.txt alone, and still exits with 0', async () => {
  const zip = zipOfFiles({
    'r/board.txt': board,
    'r/right/words.txt': words,
    'r/right/expected.txt': report.replaceAll('\n', '\r\n'),
    'r/wrong/words.txt': words,
    'r/wrong/Expected.txt': wrongReport,
  });
  const { code, stderr } = await boggleGrader(['grade', 'r.zip'], { cwd: folderOf({ 'r.zip': zip }) });
  expect(code).toBe(0);
  expect(stderr.match(/^warning: .*/gm)).toEqual([
    expect.stringMatching(/r\/wrong\/Expected\.txt:13: .*score: 5.*score: 4/),
  ]);
});

it("holds expected.txt against the upload's dictionary, where it has one", async () => {
  const underExamRules = reportOf(['Valid word: LAP, score: 1.'], 1);
  const cwd = folderOf({ ...pair('r/a', 'lap'), 'r/a/expected.txt': underExamRules, 'r/dictionary.txt': 'actor' });
  expect((await boggleGrader(['grade', 'r', '--dry-run'], { cwd })).stderr).toMatch(
    /expected\.txt:8: .*"Invalid word: LAP\."/,
  );
});

it('warns in check of a dictionary.txt that it does not read, and of a wrong expected.txt', async () => {
  const cwd = folderOf({ ...pair('a'), 'a/expected.txt': wrongReport, 'a/dictionary.txt': 'actor' });
  expect(await boggleGrader(['check', 'a'], { cwd })).toEqual({
    code: 0,
    stdout: report,
    stderr: expect.stringMatching(/dictionary\.txt: Not read.*--dictionary.*expected\.txt:13/s),
  });
});

it.each(['check', 'solve', 'generate'])('says in %s that a path is empty', async (command) => {
  expect(await boggleGrader([command, ''], { cwd: folderOf() })).toMatchObject({
    code: 1,
    stderr: 'error: The name of a file or folder is empty.\n',
  });
});

it('warns of an assignment that names no column', () => {
  const notices: string[] = [];
  marksFormatter({ format: 'csv', assignment: 'Exam', onNotice: ({ message }) => notices.push(message) });
  expect(notices).toEqual([expect.stringContaining('--assignment has no effect')]);
});
