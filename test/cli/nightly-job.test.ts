import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { bin, folderOf, root } from '../support/command.ts';

const page = readFileSync(join(root, 'docs/automation.md'), 'utf8');
const [script, secondNight] = Array.from(page.matchAll(/^```\w*\n(.*?)^```$/gms), (block) => block[1]);

it("the manual's nightly job passes, fails from the night that a mark falls, and passes once that is accepted", () => {
  const tools = folderOf({ 'boggle-grader': `#!/bin/sh\nexec '${process.execPath}' '${bin}' "$@"\n` });
  chmodSync(join(tools, 'boggle-grader'), 0o755);
  const job = folderOf({ 'nightly.sh': script });
  cpSync(join(root, 'samples/class-cases'), join(job, 'cases'), { recursive: true });
  const handIn = (student: string, sample: string) =>
    cpSync(join(root, 'samples/class', sample), join(job, 'submissions', student), { recursive: true });
  const env = { ...process.env, BOGGLE_GRADER_DATA: undefined, PATH: `${tools}${delimiter}${process.env.PATH}` };
  const night = () => spawnSync('sh', [join(job, 'nightly.sh')], { cwd: tools, env, encoding: 'utf8' });

  handIn('ann', 'right-answer');
  handIn('bob', 'trailing-spaces');
  expect(night()).toMatchObject({ status: 0, stdout: expect.stringContaining('No differences in 2 students.') });

  handIn('ann', 'wrong-score');
  expect(night()).toMatchObject({ status: 1, stdout: secondNight });
  expect(readFileSync(join(job, 'reports/junit.xml'), 'utf8')).toMatch(/<testsuite name="ann" tests="25" failures="3"/);
  expect(night()).toMatchObject({ status: 1, stdout: secondNight });

  copyFileSync(join(job, 'reports/tonight.json'), join(job, 'accepted.json'));
  expect(night().status).toBe(0);
});
