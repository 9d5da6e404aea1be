import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { boggleGrader, folderOf, root, writeFiles } from '../../support/command.ts';
import { board, pair, report } from '../../support/exam.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

async function grade(cwd: string, ...args: string[]) {
  const ran = await boggleGrader(['grade', ...args, '--format', 'json'], { cwd });
  const rows = JSON.parse(ran.stdout || '[]').map((row) => [
    row.path,
    row.status === 'graded' ? row.score : row.status,
  ]);
  return { ...ran, scores: Object.fromEntries(rows) };
}

describe('grade, on the embedded store', () => {
  it('grades the samples as the rules say', async () => {
    const cwd = folderOf();
    // LETTER 3, LETTERS 5, TEST 1, PINS 1; QUIT 1, QUIZ 1, QUITE 2, QUARTZ 3, QUA 1; LAP 1, ACTOR 2, MASHED 3.
    const scores = { exam: 12, 'repeated-letters': 10, 'qu-tile': 8, 'saved-on-windows': 6 };
    expect(await grade(cwd, join(root, 'samples'))).toMatchObject({ code: 0, scores });
    expect(await boggleGrader(['show', 'samples', 'exam/'], { cwd })).toEqual({ code: 0, stdout: report, stderr: '' });
  });

  it('goes on when the reader of its notes has left', async () => {
    const running = boggleGrader(['grade', 'r', '--format', 'json'], { cwd: folderOf(pair('r/exam')) });
    running.child.stderr.destroy();
    const { code, stdout } = await running;
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject([{ path: 'exam', score: 12 }]);
  });

  it('grades the rest, and exits with 1, when some input is bad, half there or misnamed', async () => {
    const cwd = folderOf({
      ...pair('r/good'),
      ...pair('r/bad', ''),
      'r/half/board.txt': board,
      'r/half/words.txt.txt': 'lap',
    });
    const ran = await grade(cwd, 'r');
    expect(ran).toMatchObject({ code: 1, scores: { good: 12, bad: 'rejected', half: 'waiting' } });
    expect(ran.stderr).toContain('half/words.txt.txt');
  });

  it('takes a zip, named for the run, with one board for the class', async () => {
    const zip = zipOfFiles({ 'x/board.txt': board, 'x/a/words.txt': 'lap', 'x/b/WORDS.TXT': 'actor' });
    const ran = await grade(folderOf({ 'Week 1.zip': zip }), 'Week 1.zip');
    expect([ran.code, ran.scores, JSON.parse(ran.stdout)[0].run]).toEqual([0, { a: 1, b: 2 }, 'Week 1']);
  });

  it.each([
    ['climbs out', zipOfFiles({ ...pair('a'), '../board.txt': board }), 'climbs out'],
    ['is cut short', zipOfFiles(pair('a')).subarray(0, 100), 'damaged'],
    [
      'fails a checksum',
      Buffer.from(
        zipOfFiles({ ...pair('a'), ...pair('b', 'mashed') })
          .toString('latin1')
          .replace('mashed', 'smashe'),
        'latin1',
      ),
      'checksum',
    ],
  ])('shows in the results that a zip %s, until a good one is graded', async (_, zip, why) => {
    const cwd = folderOf({ 'r.zip': zip });
    const results = async () => JSON.parse((await boggleGrader(['results', 'r', '--format', 'json'], { cwd })).stdout);
    expect(await grade(cwd, 'r.zip')).toMatchObject({ code: 1, stderr: expect.stringContaining(why) });
    expect(await results()).toMatchObject([{ status: 'rejected', message: expect.stringContaining(why) }]);
    writeFiles(cwd, { 'r.zip': zipOfFiles(pair('c')) });
    expect((await grade(cwd, 'r.zip')).code).toBe(0);
    expect(await results()).toMatchObject([{ path: 'c', status: 'graded' }]);
  });

  it.runIf(process.platform === 'linux')('is not stopped by an unrelated file whose name is not UTF-8', async () => {
    const cwd = folderOf(pair('r/a'));
    writeFileSync(Buffer.from(`${cwd}/r/r\xe9sum\xe9.pdf`, 'latin1'), '');
    expect(await grade(cwd, 'r')).toMatchObject({ code: 0, scores: { a: 12 } });
  });

  it('sends only what changed, and a dry run says what that is and stores nothing', async () => {
    const cwd = folderOf({ ...pair('r/a', 'lap'), ...pair('r/b', 'lap') });
    const dryRun = async () => (await boggleGrader(['grade', 'r', '--dry-run'], { cwd })).stdout;
    expect((await dryRun()).split('\n')).toHaveLength(5);
    expect(readdirSync(cwd)).toEqual(['r']);
    await grade(cwd, 'r');
    writeFiles(cwd, { 'r/b/words.txt': 'dot' });
    expect(await dryRun()).toBe('submissions/r/b/words.txt\n');
    expect(await grade(cwd, 'r')).toMatchObject({
      scores: { a: 1, b: 0 },
      stderr: expect.stringContaining('Uploaded 1 file to run r; 1 in place of an earlier one'),
    });
  });

  it('leaves the work of --no-wait to the next command', async () => {
    const cwd = folderOf(pair('r/a'));
    expect(await boggleGrader(['grade', 'r', '--no-wait', '--out', 'rows.txt'], { cwd })).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining('--out and --format have no effect'),
    });
    expect((await boggleGrader(['show', 'r', 'a'], { cwd })).stdout).toBe(report);
  });

  it('regrades the whole run for a changed dictionary, and says when an earlier file still counts', async () => {
    const cwd = folderOf({
      ...pair('r/a'),
      ...pair('more/b', 'actor\ntoecaps'),
      'one.txt': 'lap\nactor',
      'two.txt': 'toecaps',
    });
    expect((await grade(cwd, 'r', '--dictionary', 'one.txt')).scores).toEqual({ a: 3 });
    expect((await grade(cwd, 'more', '--run', 'r', '--dictionary', 'two.txt')).scores).toEqual({ a: 5, b: 5 });
    writeFiles(cwd, { 'partial/a/words.txt': 'lap' });
    const { scores, stderr } = await grade(cwd, 'partial', '--run', 'r');
    expect(scores).toEqual({ a: 0, b: 5 });
    expect(stderr).toMatch(
      /dictionary from an earlier upload[\s\S]*such as a\/board\.txt[\s\S]*1 earlier submission .* such as b\./,
    );
  });

  it('uses the built-in words for a bare --dictionary, and reads Q as Qu when told', async () => {
    const cwd = folderOf({ 'r/board.txt': 'QI\nET\n', 'r/words.txt': 'quite\ntie\nite\n' });
    expect((await grade(cwd, 'r', '--dictionary')).scores).toEqual({ '.': 1 });
    expect((await grade(cwd, 'r', '--q-is-qu', '--dictionary')).scores).toEqual({ '.': 3 });
  });

  it.each([
    [['nowhere'], 1, 'no such file or folder'],
    [['empty'], 1, 'holds no board.txt'],
    [['r', '--dictionary', 'empty/notes.txt'], 1, 'notes.txt'],
    [['r', '--run', 'a/b'], 2, 'cannot name a run'],
    [['r', '--bucket', 'b'], 2, 'go together'],
    [['r', '--stack', ''], 2, 'empty'],
    [['r', '--stack', 's', '--data', 'd'], 2, 'cannot be used with'],
  ])('stores nothing for %j', async (args, code, message) => {
    const cwd = folderOf({ ...pair('r/a'), 'empty/notes.txt': '' });
    expect(await grade(cwd, ...args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, '.boggle-grader'))).toBe(false);
  });

  it('keeps its data in --data, else $BOGGLE_GRADER_DATA', async () => {
    const cwd = folderOf(pair('r/a'));
    const env = { BOGGLE_GRADER_DATA: 'from-env' };
    await boggleGrader(['grade', 'r', '--data', 'from-flag'], { cwd, env });
    expect(readdirSync(cwd).sort()).toEqual(['from-flag', 'r']);
    await boggleGrader(['grade', 'r'], { cwd, env });
    expect(readdirSync(cwd).sort()).toEqual(['from-env', 'from-flag', 'r']);
  });
});
