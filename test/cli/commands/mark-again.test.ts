import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { openEmbeddedStore } from '../../../stores/embedded/embedded-store.ts';
import { board, canMark, cases, mark, marks, marksOf, program, right, rightThen } from '../../support/class.ts';
import { boggleGrader, folderOf, root, writeFiles } from '../../support/command.ts';
import { needs } from '../../support/needs.ts';

const hasClang = needs('@yowasp/clang', existsSync(join(root, 'node_modules/@yowasp/clang')));
const twoStudents = { ...cases, 'class/a_1_10_boggle.c': right, 'class/b_2_20_boggle.c': program('wrong-score') };

async function markedClass() {
  const cwd = folderOf(twoStudents);
  expect((await mark(cwd)).marks).toEqual({ a: 100, b: 66.67 });
  return cwd;
}

/** With no compiler to be found, so that running any program is an error. */
const markWithoutRunning = (cwd: string) =>
  marksOf(cwd, ['mark', 'class', '--cases', 'cases', '--run', 'exam'], { PATH: cwd });

async function inStore(cwd: string, act) {
  const store = await openEmbeddedStore(join(cwd, '.boggle-grader'));
  return act(store).finally(() => store.close());
}

describe.runIf(canMark)('marking again', { timeout: 120_000 }, () => {
  it('reweights and drops cases without running a program, and says whose mark changed', async () => {
    const cwd = await markedClass();
    expect((await markWithoutRunning(cwd)).stderr).toContain('No mark changed.');

    writeFiles(cwd, { 'cases/marking.json': '{"weights": {"seven": 2}}' });
    expect((await markWithoutRunning(cwd)).stderr).toContain('1 mark changed:\n  b: 66.67 -> 50\n');

    rmSync(join(cwd, 'cases/seven'), { recursive: true });
    expect((await markWithoutRunning(cwd)).rows[1]).toMatchObject({ mark: 100, cases: 2, diagnoses: [] });
    expect((await markWithoutRunning(cwd)).code).toBe(0);
    expect((await boggleGrader(['results', 'exam'], { cwd })).stdout).not.toContain('seven');
  });

  it('merges by student, ignores an older attempt, and runs stored sources on new and changed cases', async () => {
    const cwd = await markedClass();
    writeFiles(cwd, { 'more/b_LATE_2_21_boggle-1.c': program('no-diagonals'), 'more/c_3_30_exam.pdf': '' });
    const second = await mark(cwd, 'more');
    expect(second.marks).toEqual({ a: 100, b: 33.33, c: 0 });
    expect(second.stderr).toMatch(/Running 1 program;.*b: 66.67 -> 33.33 \(late\)/s);

    writeFiles(cwd, { 'cases/seven/words.txt': 'ham\n', 'cases/new/board.txt': board, 'cases/new/words.txt': 'not\n' });
    const third = await mark(cwd, 'class');
    expect(third.marks).toEqual({ a: 100, b: 75, c: 0 });
    expect(third.stderr).toContain('b: the run holds later work');
    expect((await marks(cwd)).rows).toEqual(third.rows);
  });

  it('previews with --dry-run, and stores not a byte', async () => {
    const fresh = folderOf(twoStudents);
    expect((await mark(fresh, 'class', '--dry-run')).marks).toEqual({ a: 100, b: 66.67 });
    expect(existsSync(join(fresh, '.boggle-grader'))).toBe(false);

    const cwd = await markedClass();
    const stored = () => readFileSync(join(cwd, '.boggle-grader/store.sqlite'));
    const before = stored();
    writeFiles(cwd, { 'cases/diagonal/words.txt': 'toecaps\n' });
    expect((await mark(cwd, 'class', '--dry-run')).stderr).toContain('b: 66.67 -> 33.33');
    expect(stored().equals(before)).toBe(true);
  });

  it('keeps an override without its file, and reports one that names nobody', async () => {
    const cwd = await markedClass();
    writeFiles(cwd, {
      'cases/overrides.csv': '\ufeffstudent,mark,reason\r\nb,80,Upheld on appeal\r\nnobody,10,Why\r\n',
    });
    expect(await mark(cwd)).toMatchObject({
      code: 1,
      marks: { b: 80 },
      stderr: expect.stringContaining('overrides.csv:3: '),
    });

    rmSync(join(cwd, 'cases/overrides.csv'));
    writeFiles(cwd, { 'more/b_2_21_boggle.c': program('no-diagonals') });
    expect((await mark(cwd, 'more', '--feedback', 'pages')).rows[1]).toMatchObject({ mark: 80, earned: 33.33 });
    expect(readFileSync(join(cwd, 'pages/b_2_21_feedback.html'), 'utf8')).toContain('Upheld on appeal');
  });

  it.each([
    ['missing', (store) => store.table.delete({ run: 'exam', path: 'b/seven' })],
    [
      'failed',
      async (store) =>
        store.table.put({ ...(await store.table.get({ run: 'exam', path: 'b/seven' })), status: 'failed' }),
    ],
    ['of other files', (store) => store.bucket.put('submissions/exam/b/seven/output.txt', Buffer.from('other'))],
  ])('keeps a mark while its row is %s, and mends the row', async (_, damage) => {
    const cwd = await markedClass();
    await inStore(cwd, damage);
    expect(await marks(cwd)).toMatchObject({ code: 0, marks: { a: 100, b: 66.67 } });
    expect(await mark(cwd)).toMatchObject({ code: 0, marks: { a: 100, b: 66.67 } });
    const row = await inStore(cwd, (store) => store.table.get({ run: 'exam', path: 'b/seven' }));
    expect(row).toMatchObject({ status: 'graded', output: 'wrong' });
  });

  it('carries on from where it was killed', async () => {
    const cwd = folderOf({ ...cases, 'class/a/boggle.c': right, 'class/slow/boggle.c': rightThen('sleep(2);') });
    const { child } = boggleGrader(['mark', 'class', '--cases', 'cases', '--run', 'exam'], { cwd });
    const isStored = (store) => store.bucket.head('submissions/exam/a/seven/output.txt');
    while (child.exitCode === null && !(await inStore(cwd, isStored))) await sleep(50);
    child.kill('SIGKILL');

    expect((await marks(cwd)).marks).toEqual({ a: 100, slow: null });
    expect(await mark(cwd)).toMatchObject({
      marks: { a: 100, slow: 100 },
      stderr: expect.stringContaining('Running 1 program;'),
    });
  });

  it.runIf(hasClang)('changes runner only when told to, and then for everyone', async () => {
    const cwd = await markedClass();
    writeFiles(cwd, { 'class/c_3_30_boggle.c': right });
    expect(await markWithoutRunning(cwd)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('add --runner wasm'),
    });

    const { marks, stderr } = await mark(cwd, 'class', '--runner', 'wasm');
    expect(marks).toEqual({ a: 100, b: 66.67, c: 100 });
    expect(stderr).toMatch(/Everyone is marked again with the wasm one.*Running 3 programs.*wasm runner/s);
  });
});
