// A machine that allows few open files, as after `ulimit -n`.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { describeError } from '../../cli/describe-error.ts';
import { canMark, cases, mark, rightThen } from '../support/class.ts';
import { bin, folderOf } from '../support/command.ts';

function markWithLimit(limit: number, cwd: string, runner: string) {
  const command = [process.execPath, bin, 'mark', 'class', '--cases', 'cases', '--run', 'exam', '--runner', runner];
  const env = { ...process.env, BOGGLE_GRADER_DATA: undefined };
  return spawnSync('sh', ['-c', `ulimit -n ${limit} && exec "$@"`, 'sh', ...command], { cwd, env, encoding: 'utf8' });
}

const refusal = { status: 1, stdout: '', stderr: expect.stringMatching(/^error: .*\(ulimit -n\).*\n$/) };

/** Right within the exam's limit of 1024, and a crash below it. */
const leavesFilesOpen = rightThen('for (int i = 0; i < 500; i++) fgetc(fopen("board.txt", "r"));');
const files = { ...cases, 'class/ann/boggle.c': leavesFilesOpen };

it.runIf(process.platform === 'linux').each(['native', 'wasm'])(
  'says in one line that the command has too few files to load, with --runner %s',
  (runner) => {
    expect(markWithLimit(24, folderOf(files), runner)).toMatchObject(refusal);
  },
);

it.runIf(canMark)("keeps no native mark while the machine's limit is below the exam's", async () => {
  const cwd = folderOf(files);
  for (const limit of [40, 80, 400]) expect(markWithLimit(limit, cwd, 'native')).toMatchObject(refusal);
  expect((await mark(cwd)).marks).toEqual({ ann: 100 });
});

it('names what ran out when a library gives only the code', () => {
  expect(describeError(new Error('Worker initialization failure: EMFILE'))).toMatch(/^Too many files are open\./);
});
