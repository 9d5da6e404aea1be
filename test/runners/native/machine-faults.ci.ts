// Real faults of the machine: a full disk, a busy core, low limits, and a grader that is ended by a signal.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../../../runners/native/faults/temporary-disk.ts';
import { board, canMark, right, rightThen } from '../../support/class.ts';
import { bin, boggleGrader, folderOf } from '../../support/command.ts';

const oneCase = { 'cases/one/board.txt': board, 'cases/one/words.txt': 'lap\n' };
const markArguments = ['mark', 'class', '--cases', 'cases', '--run', 'exam', '--format', 'json'];

/** Runs a script in which `mark` marks the class. Gives the students from each time that it did, or null. */
function markIn(cwd: string, script: string, wrapper: string[] = []) {
  const prelude = `mark() { $BEFORE "$NODE" "$BIN" ${markArguments.join(' ')} "$@" | tr -d '\\n'; echo; }`;
  const env = { ...process.env, BOGGLE_GRADER_DATA: 'data', NODE: process.execPath, BIN: bin };
  const [command = '', ...args] = [...wrapper, 'bash', '-c', `${prelude}\n${script}`];
  const { stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  const lines = stdout.split('\n').slice(0, -1);
  return { stderr, markings: lines.map((line) => JSON.parse(line || 'null')) };
}

// No install can give this right, so even CI goes on without it.
const canMount = canMark && spawnSync('unshare', ['--mount', 'true']).status === 0;
if (!canMount) process.stderr.write('Skipped: the tests that need the right to mount a disk.\n');

describe.runIf(canMount).each([[''], ['--no-sandbox']])('on a small temporary disk, mark %s', (flag) => {
  /** Marks on a disk that only this script sees, and again once it has grown. Root always works in /tmp. */
  function markOnDisk(options: string, program: string) {
    const cwd = folderOf({ ...oneCase, 'class/ann/boggle.c': program });
    const script = `
      mount --bind . /mnt && mount --rbind "$(dirname "$BIN")/.." /srv && cd /mnt || exit
      BIN=/srv/dist/bin.cjs
      mount -t tmpfs -o ${options} small /tmp || exit
      mark ${flag}
      mount -o remount,size=1g,nr_inodes=1000 /tmp
      mark ${flag}`;
    return markIn(cwd, script, ['unshare', '--mount']);
  }

  const disks = ['size=4k', 'size=40k', 'size=100k', 'size=10m', 'size=30m', 'nr_inodes=2', 'nr_inodes=7'];
  it.each(disks)('gives no mark with %s, names the cause, and marks rightly later', (options) => {
    const { stderr, markings } = markOnDisk(options, `char spare[20000000] = {1};\n${right}`);
    const [first, second] = markings;
    // A disk too small for the runner itself stops the command.
    if (first !== null) expect(first).toMatchObject([{ status: 'error', mark: null }]);
    expect(first?.[0].message ?? stderr).toContain('is full, or has no inodes left');
    expect(second).toMatchObject([{ status: 'marked', mark: 100 }]);
  });

  it('still gives a compile error to a source that only says that the disk is full', () => {
    const { markings } = markOnDisk('size=10m', '#error ld: No space left on device');
    expect(markings[0]).toMatchObject([{ status: 'compile-error', mark: 0 }]);
  });
});

it.runIf(canMark)('times a program on a busy core by what it computes and sleeps', () => {
  const computes = 'while (clock() < CLOCKS_PER_SEC * 0.6);';
  const cwd = folderOf({
    ...oneCase,
    'cases/marking.json': JSON.stringify({ limits: { cpuSeconds: 1, wallSeconds: 1 } }),
    'class/computes/boggle.c': `#include <time.h>\n${rightThen(computes)}`,
    'class/forks/boggle.c': `#include <time.h>\n${rightThen(`if (!fork()) { ${computes} _exit(0); } wait(0);`)}`,
    'class/loops/boggle.c': rightThen('for (;;);'),
    'class/naps/boggle.c': rightThen('for (;;) usleep(1000);'),
    'class/reads/boggle.c': rightThen('while (getchar() != 10);'),
    'class/sleeps/boggle.c': rightThen('pause();'),
  });
  for (let job = 0; job < 5; job++) {
    const load = spawn('taskset', ['-c', '0', 'sh', '-c', 'while :; do :; done'], { detached: true, stdio: 'ignore' });
    onTestFinished(() => void load.kill());
  }
  const { markings, stderr } = markIn(cwd, 'BEFORE="taskset -c 0" mark');
  expect(
    markings[0]?.map(({ student, mark }) => `${student} ${mark}`),
    stderr,
  ).toEqual(['computes 100', 'forks 100', 'loops 0', 'naps 0', 'reads 0', 'sleeps 0']);
});

it.runIf(canMark).each([
  ['-f 10000', 'char spare[20000000] = {1};', ''],
  ['-s 2000', '', '{ volatile char spare[4000000]; spare[0] = 1; }'],
])("gives no mark where the machine's own `ulimit %s` stops a right program", (limit, before, statement) => {
  const cwd = folderOf({ ...oneCase, 'class/ann/boggle.c': `${before}\n${rightThen(statement)}` });
  expect(markIn(cwd, `(ulimit ${limit}; mark); mark`).markings).toMatchObject([
    [{ status: 'error', message: expect.stringContaining('ulimit') }],
    [{ mark: 100 }],
  ]);
});

it.runIf(canMark).each(['native', 'wasm'])('costs no mark to suspend the command, with --runner %s', async (runner) => {
  const cwd = folderOf({
    ...oneCase,
    'cases/marking.json': JSON.stringify({ limits: { wallSeconds: 1 } }),
    'class/ann/boggle.c': rightThen('usleep(700000);'),
  });
  const marking = boggleGrader([...markArguments, '--runner', runner], { cwd });
  // Ctrl-Z's own signal is ignored where the tests have no terminal. Each pause is longer than the limit.
  while (marking.child.kill('SIGSTOP')) {
    await setTimeout(1200);
    marking.child.kill('SIGCONT');
    await setTimeout(400);
  }
  expect(JSON.parse((await marking).stdout)).toMatchObject([{ status: 'marked', mark: 100 }]);
});

describe.runIf(canMark)("students' programs do not stay in the temporary folder", () => {
  async function endMarkingBy(signal: NodeJS.Signals) {
    const cwd = folderOf({ ...oneCase, 'class/ann/boggle.c': rightThen('pause();'), 'next/bo/boggle.c': right });
    const { child } = boggleGrader(markArguments, { cwd });
    const folder = await vi.waitFor(() => {
      const name = readdirSync(temporaryFolder()).find((each) => each.includes(`-${child.pid}-`));
      const path = join(temporaryFolder(), `${name}`);
      expect(readdirSync(path, { recursive: true }).join()).toMatch(/work-\w+\/boggle(,|$)/);
      return path;
    }, 60_000);
    child.kill(signal);
    expect(await once(child, 'close')).toEqual([null, signal]);
    return { cwd, folder };
  }

  it.each(['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const)('after %s', async (signal) => {
    expect(existsSync((await endMarkingBy(signal)).folder)).toBe(false);
  });

  it('after SIGKILL and the next marking', async () => {
    const { cwd, folder } = await endMarkingBy('SIGKILL');
    await boggleGrader(['mark', 'next', '--cases', 'cases'], { cwd });
    expect(existsSync(folder)).toBe(false);
  });
});
