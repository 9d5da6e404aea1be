import { join } from 'node:path';
import { expect, it } from 'vitest';
import { casesOf } from '../../client/marks/fake-class.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';

it('grade prints its results as usual, names who tripped a gate, and exits with 1', async () => {
  const cwd = folderOf({ ...pair('cases/low', 'lap'), ...pair('cases/high') });
  const grade = (...args: string[]) => boggleGrader(['grade', 'cases', ...args], { cwd });
  const plain = await grade();

  expect(plain.code).toBe(0);
  expect(await grade('--fail-on', 'below:1,changed')).toMatchObject({ code: 0, stdout: plain.stdout });
  expect(await grade('--fail-on', 'below:2', '--fail-on', 'changed')).toEqual({
    code: 1,
    stdout: plain.stdout,
    stderr: expect.stringMatching(/error: --fail-on below:2: tripped by 1 pair\.\n {2}low: score 1\n$/),
  });
  expect(await grade('--fail-on', 'below')).toMatchObject({ code: 2, stdout: '' });
});

it("mark prints a self-check's findings, and exits with 1 only where a gate is asked for", async () => {
  // This program gives a word of seven letters too low a score.
  const args = ['mark', join(root, 'samples/class/wrong-score/boggle.c'), '--cases', casesOf({ seven: 'TOECAPS' })];
  const mark = (...more: string[]) => boggleGrader([...args, '--no-hints', ...more], { cwd: folderOf() });
  const plain = await mark();

  expect(plain.code).toBe(0);
  expect(await mark('--fail-on', 'wrong')).toEqual({
    code: 1,
    stdout: plain.stdout,
    stderr: expect.stringContaining('boggle.c: passed 0 of 1 case\n'),
  });
});
