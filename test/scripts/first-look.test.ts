import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { boggleGrader, folderOf, root } from '../support/command.ts';
import { report } from '../support/exam.ts';

it("npm start shows a few pairs, the exam's report and the next command, and keeps the run", async () => {
  const env = { ...process.env, BOGGLE_GRADER_DATA: folderOf() };
  const printed = execFileSync('npm', ['start', '--silent'], { cwd: root, env, encoding: 'utf8' });
  expect(printed.match(/^\S+ +graded /gm)).toHaveLength(4);
  expect(printed).toContain(report);
  expect(printed).toMatch(/npx boggle-grader mark samples\/class --cases samples\/class-cases\n$/);
  expect((await boggleGrader(['show', 'samples', 'exam'], { cwd: root, env })).stdout).toBe(report);
});
