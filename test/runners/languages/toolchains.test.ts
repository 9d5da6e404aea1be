// The command, on machines that lack a language's tools or keep them in odd places.
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findPrograms } from '../../../runners/native/find-tools.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { canRun } from '../each-runner.ts';
import { canRunLanguage } from './each-language.ts';

/** A PATH with what C needs, and these scripts. */
function pathWith(scripts: Record<string, string> = {}) {
  const folder = folderOf(scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  for (const name of ['gcc', 'as', 'ld', 'bwrap']) symlinkSync(findPrograms(name)[0], join(folder, name));
  return folder;
}

function classOf(file: string, more: Record<string, string> = {}) {
  return folderOf({
    'cases/assignment.yaml': `program: { file: ${file} }\n`,
    'cases/one/board.txt': 'BSPL\nIHAM\nRCED\nNOTF\n',
    'cases/one/words.txt': 'LAP\n',
    [`students/ann/${file}`]: 'print("hello")\n',
    ...more,
  });
}

const mark = (cwd: string, PATH: string, ...flags: string[]) =>
  boggleGrader(['mark', 'students', '--cases', 'cases', ...flags], { cwd, env: { PATH } });

describe.runIf(canRun('native'))('a machine with only C', () => {
  it.each([
    ['boggle.cpp', /no C\+\+ compiler.*\nTo fix it: .*install g\+\+\n.*only C\. C\+\+ needs the native/],
    ['Boggle.java', /no JDK.*\nTo fix it: .*install default-jdk-headless\n.*only C\. Java needs the native/],
    ['boggle.py', /no Python 3.*\nTo fix it: .*install python3\n.*only C\. Python needs the native/],
  ])('stops marking %s, says what to install, and stores no run', async (file, advice) => {
    const cwd = classOf(file);
    expect(await mark(cwd, pathWith())).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(advice) });
    expect((await boggleGrader(['marks', 'students'], { cwd })).stderr).toMatch(/no marked run/);
  });

  it('is told by doctor how to get the other languages', async () => {
    const { code, stdout } = await boggleGrader(['doctor', '--json'], { cwd: folderOf(), env: { PATH: pathWith() } });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).languages).toMatchObject([
      { id: 'c', ok: true, fix: null },
      { id: 'cpp', ok: false, fix: expect.stringMatching(/install g\+\+$/) },
      { id: 'java', ok: false, fix: expect.stringMatching(/install default-jdk-headless$/) },
      { id: 'python', ok: false, fix: expect.stringMatching(/install python3$/) },
    ]);
  });
});

it('refuses the wasm runner for another language', async () => {
  const { code, stderr } = await mark(classOf('boggle.py'), '', '--runner', 'wasm');
  expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringContaining('The wasm runner runs only C.') });
});

it('names a driver that is not in provided/', async () => {
  const cwd = classOf('boggle.py', {
    'cases/assignment.yaml': 'program: { file: boggle.py, main: driver.py }\n',
    'cases/provided/drivers.py': '',
  });
  const { code, stderr } = await mark(cwd, '');
  expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringMatching(/"driver\.py".*drivers\.py/) });
});

describe.runIf(canRunLanguage('python') && existsSync('/usr/bin/python3'))("a version manager's shim", () => {
  it('leads to the real Python, and one that does not work is passed over', async () => {
    const broken = folderOf({ python3: '#!/bin/sh\nexit 127' });
    chmodSync(join(broken, 'python3'), 0o755);
    const PATH = `${broken}:${pathWith({ python3: '#!/bin/sh\nexec /usr/bin/python3 "$@"' })}`;
    const { stdout } = await mark(classOf('boggle.py'), PATH, '--format', 'json');
    expect(JSON.parse(stdout)).toMatchObject([{ student: 'ann', status: 'marked' }]);
  });
});
