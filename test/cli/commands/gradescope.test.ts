import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openFiles } from '../../../client/disk/open-files.ts';
import { findPrograms } from '../../../runners/native/find-tools.ts';
import { canRunLanguage } from '../../runners/languages/each-language.ts';
import { canMark, cases, mark, program, right, rightThen } from '../../support/class.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';

/** A PATH with only these programs on it. */
function pathOf(...names: string[]) {
  const folder = folderOf();
  for (const name of names)
    symlinkSync(name === 'node' ? process.execPath : findPrograms(name)[0]!, join(folder, name));
  return folder;
}
const SHELL = ['bash', 'dirname', 'mkdir', 'rm', 'chmod'];

/** The zip unpacked in Gradescope's layout, far from any node_modules, and run as there: without bubblewrap. */
async function autograder(options: string[] = [], settings = {}, files: Record<string, string> = cases) {
  const cwd = folderOf({ ...files, 'cases/marking.json': JSON.stringify(settings) });
  expect((await boggleGrader(['gradescope', '--cases', 'cases', '--out', 'a.zip', ...options], { cwd })).code).toBe(0);
  const root = folderOf();
  chmodSync(root, 0o755);
  const zip = await openFiles(join(cwd, 'a.zip'), quiet);
  for (const entry of zip.entries) writeFiles(root, { [`source/${entry.path}`]: await entry.read() });
  zip.close();
  copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));

  function grade(
    files: Record<string, string>,
    { created = '2027-01-15T09:00:00.123456-08:00', tools = ['gcc', 'as', 'ld'], link = '', morePath = [] } = {},
  ) {
    rmSync(join(root, 'submission'), { recursive: true, force: true });
    writeFiles(join(root, 'submission'), files);
    if (link) symlinkSync(link, join(root, 'submission/boggle.c'));
    writeFiles(root, { 'submission_metadata.json': JSON.stringify({ created_at: created }) });
    const { status, stderr } = spawnSync('bash', [join(root, 'run_autograder')], {
      env: { PATH: [pathOf(...SHELL, 'node', ...tools), ...morePath].join(':') },
    });
    const results = join(root, 'results/results.json');
    return existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')) : { status, stderr: String(stderr) };
  }
  return { cwd, root, grade };
}

describe.runIf(canMark)('the Gradescope autograder', { timeout: 120_000 }, () => {
  it('gives the marks and diagnoses that mark gives', async () => {
    const { cwd, grade } = await autograder([], { weights: { seven: 2 } });
    const names = ['does-not-compile', 'trailing-spaces', 'uses-a-struct', 'wrong-score'];
    for (const name of names) writeFiles(cwd, { [`class/${name}/boggle.c`]: program(name) });
    const { rows } = await mark(cwd);
    const results = names.map((name) => grade({ 'boggle.c': program(name) }));

    expect(results.map(({ score }) => score)).toEqual([0, 90, 0, 50]);
    expect(rows.map(({ mark }) => mark)).toEqual([0, 90, 0, 50]);
    expect(results[0].output).toContain('error');
    expect(results[2].output).toContain('Line 7');
    expect(results[2]).toMatchObject({ output_format: 'text', test_output_format: 'text', test_name_format: 'text' });
    expect(results[3].output).toContain(rows[3].diagnoses[0].message);
    expect(results[3].tests).toMatchObject([
      { name: 'diagonal', score: 25, max_score: 25, status: 'passed', visibility: 'visible' },
      {
        name: 'seven',
        score: 0,
        max_score: 50,
        status: 'failed',
        output: expect.stringContaining('TOECAPS, score: 4'),
      },
      { name: 'straight', score: 25, max_score: 25, status: 'passed' },
    ]);
    expect(grade({ 'exam.pdf': '' })).toMatchObject({ score: 0, output: expect.stringContaining('exam.pdf') });
  });

  it('gives the marks and parts that mark gives under scheme: skills, and its tests add up', async () => {
    const { cwd, grade } = await autograder(['--points', '7'], { scheme: 'skills', skills: { scoring: 25 } });
    const programs = {
      broken: program('does-not-compile'),
      crashes: rightThen('*(volatile int *)0 = 1;'),
      right,
      spaces: program('trailing-spaces'),
      struct: program('uses-a-struct'),
      'wrong-score': program('wrong-score'),
    };
    for (const [name, source] of Object.entries(programs)) writeFiles(cwd, { [`class/${name}/boggle.c`]: source });
    const { rows, marks } = await mark(cwd);
    expect(marks).toMatchObject({ broken: 0, crashes: 85, right: 100, spaces: 90, struct: 0 });

    for (const row of rows) {
      const { score, output, tests } = grade({ 'boggle.c': programs[row.student] });
      expect(output).toContain(`Mark: ${row.mark} out of 100.`);
      expect(Math.abs(score - 0.07 * row.mark)).toBeLessThan(0.0051);
      expect(tests.slice(0, row.parts.length).map(({ name }) => name)).toEqual(row.parts.map(({ id }) => id));
      expect(tests.reduce((sum, test) => sum + test.score, 0)).toBeCloseTo(score, 6);
    }
  });

  it('scales to its points, applies the deadline, and keeps hidden cases secret', async () => {
    const { grade } = await autograder(['--points', '20', '--hide-cases'], {
      deadline: '2027-01-15T17:00Z',
      latePenalty: 50,
    });
    expect(grade({ 'boggle.c': right }).score).toBe(20);
    const late = grade({ 'boggle.c': program('no-diagonals') }, { created: '2027-01-15T09:00:01-08:00' });
    expect(late.score).toBe(3.33);
    expect(JSON.stringify(late)).not.toMatch(/toecaps|\blap\b|bspl|B S P L|seven|straight/i);
  });

  it('scores a mended program, and gives the line but not the edit with --hide-fixes', async () => {
    const { grade } = await autograder(['--hide-fixes'], { mendedCredit: 70 });
    const { score, output } = grade({ 'boggle.c': program('does-not-compile') });
    expect(score).toBe(70);
    expect(output).toMatch(/A small change at line 46 .*\n +46 \| int total = 0/);
    expect(output).not.toMatch(/Added|`;` after/);
  });

  it('does not follow a link out of the submission', async () => {
    const { grade } = await autograder();
    const { output } = grade({ 'notes.txt': '' }, { link: '../source/cases/seven/words.txt' });
    expect(output).toContain('No C file was handed in');
  });

  it('leaves no score, rather than a zero, without a compiler', async () => {
    const { grade } = await autograder();
    expect(grade({ 'boggle.c': right }, { tools: [] })).toEqual({
      status: 1,
      stderr: expect.stringContaining('compiler'),
    });
  });

  // Only root can hand a program to another user, and Gradescope always runs as root.
  it.runIf(process.getuid?.() === 0)('keeps the cases and the results from the program and the compiler', async () => {
    const { root, grade } = await autograder();
    writeFiles(root, { 'open.txt': '' });
    const opens = (path: string, mode: string) => `if (fopen("${join(root, path)}", "${mode}")) puts("opened");`;
    expect(grade({ 'boggle.c': rightThen(opens('open.txt', 'r')) }).tests[0].output).toContain('opened');
    const prying =
      opens('source/cases/seven/words.txt', 'r') + opens('results/results.json', 'w') + opens('run_autograder', 'a');
    expect(grade({ 'boggle.c': rightThen(prying) }).score).toBe(100);
    expect(grade({ 'boggle.c': `#include "${root}/source/cases/seven/words.txt"` }).output).toContain(
      'Permission denied',
    );
  });

  it.each([true, false])(
    'has a setup.sh that installs a fetched Node only if its checksum holds (%s)',
    async (sound) => {
      const { root } = await autograder();
      const release = folderOf({ 'node-v22.1.0/bin/node': '#!/bin/sh\n' });
      chmodSync(join(release, 'node-v22.1.0/bin/node'), 0o755);
      const archive = spawnSync('tar', ['-czf', '-', 'node-v22.1.0'], { cwd: release }).stdout;
      const sum = createHash('sha256')
        .update(sound ? archive : 'other')
        .digest('hex');
      // Stand-ins: nothing is installed or fetched.
      const fakes = folderOf({
        'apt-get': `#!/bin/sh\necho "$@" >> "${root}/apt.log"\n`,
        uname: '#!/bin/sh\necho x86_64\n',
        curl: `#!/bin/sh\nif [ "$4" = -o ]; then cp "${release}/archive" "$5"; else echo "${sum}  node-v22.1.0-linux-x64.tar.gz"; fi\n`,
      });
      for (const name of ['apt-get', 'uname', 'curl']) chmodSync(join(fakes, name), 0o755);
      writeFiles(release, { archive });

      const PATH = `${fakes}:${pathOf(...SHELL, 'grep', 'awk', 'cp', 'sha256sum', 'tar', 'gzip')}`;
      const { status } = spawnSync('bash', [join(root, 'source/setup.sh')], { env: { PATH } });
      expect([status === 0, existsSync(join(root, 'node/bin/node'))]).toEqual([sound, sound]);
      expect(readFileSync(join(root, 'apt.log'), 'utf8')).toMatch(/install .* gcc libc6-dev/);
    },
  );
});

describe('the Gradescope autograder of another course', { timeout: 180_000 }, () => {
  const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const C_TOOLS = ['gcc', 'as', 'ld'];

  it.runIf(canRunLanguage('java'))("marks a Java project with a preset's driver, by that course's skills", async () => {
    const { root, grade } = await autograder(
      ['--hide-cases'],
      { preset: 'princeton', scheme: 'skills' },
      {
        'cases/dictionary.txt': 'QUIT\nQUITE\nTIE\nTIES\nSIT\nIT\nZOO\n',
        'cases/one/board.txt': 'QIS\nXTE\n',
        'cases/one/words.txt': 'QUITE\nIT\nQUI\nZOO\n',
      },
    );
    const tools = [...C_TOOLS, 'javac'];
    const answer = (name: string) => ({
      'src/BoggleSolver.java': read(`samples/princeton-class/${name}/BoggleSolver.java`),
    });
    const helper = { 'lib/LetterTree.java': read('samples/princeton-class/right-answer/LetterTree.java') };

    const { score, tests } = grade({ ...answer('right-answer'), ...helper }, { tools });
    expect(score).toBe(100);
    expect(tests.map(({ name }) => name)).toContain('scoring');
    expect(tests.map(({ name }) => name)).not.toContain('total');
    const wrong = grade(answer('no-qu-tile'), { tools });
    expect(wrong.score).toBeLessThan(100);
    expect(JSON.stringify(wrong)).not.toContain('QUIT');
    expect(grade(answer('no-qu-tile'), { tools: C_TOOLS })).toEqual({
      status: 1,
      stderr: expect.stringContaining('JDK'),
    });
    expect(readFileSync(join(root, 'source/packages.txt'), 'utf8')).toBe('gcc libc6-dev default-jdk-headless\n');
  });

  it.runIf(canRunLanguage('python'))('marks a Python program that imports a provided module', async () => {
    const game = read('test/marking/similar/programs/recursive.py');
    const { grade } = await autograder(
      [],
      { program: { language: 'python' } },
      { ...cases, 'cases/provided/game.py': game },
    );
    // The first python3 may be a version manager's, which only its owner can run.
    const morePath = [process.env.PATH];
    expect(
      grade({ 'boggle.py': 'import game\ngame.main()\n', 'game.py': 'def main(): pass\n' }, { morePath }).score,
    ).toBe(100);
    expect(grade({ 'boggle.c': right }, { morePath })).toMatchObject({
      score: 0,
      output: expect.stringContaining('The work is in C'),
    });
  });

  it.each([
    [0, 'openjdk-17-jdk-headless'],
    [100, 'default-jdk-headless'],
  ])('has a setup.sh that installs JDK 17 where apt has it (%i)', async (status, jdk) => {
    const { root } = await autograder([], { program: { language: 'java' } });
    const fakes = folderOf({
      'apt-get': '#!/bin/sh\necho "$@"\n',
      'apt-cache': `#!/bin/sh\nexit ${status}\n`,
      node: '#!/bin/sh\n',
    });
    for (const name of ['apt-get', 'apt-cache', 'node']) chmodSync(join(fakes, name), 0o755);
    const { stdout } = spawnSync('bash', [join(root, 'source/setup.sh')], {
      env: { PATH: `${fakes}:${pathOf(...SHELL)}` },
    });
    expect(String(stdout)).toContain(` gcc libc6-dev ${jdk} `);
  });
});
