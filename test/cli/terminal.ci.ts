// Where results go: a real terminal, and a real disk that is full.
import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { program } from '../support/class.ts';
import { bin, boggleGrader, folderOf } from '../support/command.ts';
import { pair } from '../support/exam.ts';

const env = { ...process.env, BOGGLE_GRADER_DATA: undefined, NODE: process.execPath, BIN: bin };

it.each(['--format csv', '--format json', '--format html', '--format csv --out /dev/stdout'])(
  'prints no escape code from a name to a terminal with %s, and keeps it for a pipe',
  async (options) => {
    const cwd = folderOf(pair('r/a\x1b[2J\x9bb'));
    await boggleGrader(['grade', 'r'], { cwd });
    const command = `"$NODE" "$BIN" results r ${options}`;
    const onTerminal = spawnSync('script', ['-qec', command, '/dev/null'], { cwd, env, encoding: 'utf8' }).stdout;
    expect(onTerminal).toContain('a\\u001b[2J\\u009bb');
    expect([onTerminal.includes('\x1b'), onTerminal.includes('\x9b')]).toEqual([false, false]);
    expect(spawnSync('sh', ['-c', `${command} | cat`], { cwd, env, encoding: 'utf8' }).stdout).toContain('\x9bb');
  },
);

it.each([
  ['results exam --format html --out /mnt/old', 'old'],
  ['results exam --format html --out /mnt/linked', 'linked'],
  ['gradescope --cases cases --out /mnt/old', 'old'],
  ['marks exam --feedback /mnt', 'ann.html'],
  ['download exam /mnt', 'ann/one/report.txt'],
])('leaves the old file whole when %s finds the disk full', async (command, file) => {
  const cwd = folderOf({ ...pair('cases/one'), 'class/ann/boggle.c': program('right-answer') });
  await boggleGrader(['mark', 'class', '--cases', 'cases', '--run', 'exam'], { cwd });
  const script = `
    mkdir -p /mnt/ann/one
    echo old > /mnt/${file}
    [ -f /mnt/linked ] && ln /mnt/linked /mnt/twin
    cat /dev/zero > /mnt/filler 2> /dev/null
    "$NODE" "$BIN" ${command}; echo "exit $?"
    cat /mnt/${file}; find /mnt -name '*.tmp'`;
  // A file system of 1 MiB, which only these commands see.
  const sandbox = ['--dev-bind', '/', '/', '--size', String(1 << 20), '--tmpfs', '/mnt'];
  const { stdout, stderr } = spawnSync('bwrap', [...sandbox, 'sh', '-c', script], { cwd, env, encoding: 'utf8' });
  expect(stdout).toBe('exit 1\nold\n');
  expect(stderr).toContain(`Cannot write /mnt/${file}: the disk is full.`);
});

it('says so when standard output goes to a full disk', () => {
  const cwd = folderOf(pair('a'));
  const { status, stderr } = spawnSync('sh', ['-c', '"$NODE" "$BIN" check a > /dev/full'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: the results could not all be written.*\n$/)]);
});
