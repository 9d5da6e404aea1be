import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { bin, boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { wireTo } from '../../support/wire.ts';

/** Two runs, each named after the folder that still lies there. */
async function twoRuns() {
  const cwd = folderOf({ ...pair('mon/a', 'lap'), ...pair('mon/b'), ...pair('tue/a', 'actor'), ...pair('tue/c\x1b') });
  const run = (...args: string[]) => boggleGrader(args, { cwd });
  await run('grade', 'mon', '--format', 'json', '--out', 'mon.json');
  await run('grade', 'tue', '--format', 'jsonl', '--out', 'tue.jsonl');
  return { cwd, run };
}

it('exits with 0 for no differences, and with 1 after listing some', async () => {
  const { cwd, run } = await twoRuns();
  expect(await run('diff', 'mon.json', 'mon')).toEqual({ code: 0, stdout: 'No differences in 2 pairs.\n', stderr: '' });
  expect(await run('diff', 'mon', 'tue')).toEqual({
    code: 1,
    stderr: '',
    stdout: [
      'added    c\\u001b',
      'removed  b',
      'changed  a',
      '           score 1 -> 2',
      '           the report differs',
      '',
      '1 pair added, 1 removed, 1 changed, 0 unchanged.\n',
    ].join('\n'),
  });

  const saved = await run('diff', 'mon.json', 'tue.jsonl', '--format', 'json', '--out', 'diff.json');
  expect(saved).toEqual({ code: 1, stdout: '', stderr: '' });
  expect(JSON.parse(readFileSync(join(cwd, 'diff.json'), 'utf8'))).toMatchObject({ added: ['c\x1b'], removed: ['b'] });
});

it('exits with 2 after any error, so that a script cannot take it for a difference', async () => {
  const { cwd, run } = await twoRuns();
  const refused = (message: RegExp) => ({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(await run('diff', 'mon', 'wed')).toEqual(refused(/"wed" is neither a file nor a run/));
  expect(await run('diff', 'mon', './wed.json')).toEqual(refused(/wed\.json: no such file/));
  expect(await run('diff', 'mon', 'tue', '--out', 'no/diff.txt')).toEqual(refused(/Cannot write/));

  if (!existsSync('/dev/full')) return;
  const full = openSync('/dev/full', 'w');
  const args = [bin, 'diff', './mon.json', './tue.jsonl'];
  expect(spawnSync(process.execPath, args, { cwd, stdio: ['ignore', full, 'ignore'] }).status).toBe(2);
  closeSync(full);
});

it('asks which is meant where a name is both a run and a file', async () => {
  const { cwd, run } = await twoRuns();
  await run('grade', 'tue', '--run', 'mon.json');

  expect(await run('diff', 'mon.json', 'tue.jsonl')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Write ./mon.json for the file, or mon.json/ for the run.'),
  });
  expect((await run('diff', './mon.json', 'mon')).code).toBe(0);
  expect((await run('diff', 'mon.json/', 'tue')).code).toBe(0);

  writeFiles(cwd, { 'not-a-store': '' });
  expect(await run('diff', 'mon.json', 'tue.jsonl', '--data', 'not-a-store')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('both names are taken as files'),
  });
});

it("finds no difference between a laptop's results and a stack's", async ({ onTestFinished }) => {
  const emulator = await startEmulator();
  onTestFinished(() => emulator.stop());
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  const cwd = folderOf({
    ...pair('cases/a'),
    'cases/a/output.txt': '',
    ...pair('cases/bad'),
    'cases/bad/board.txt': '',
  });
  await boggleGrader(['grade', 'cases', '--format', 'json', '--out', 'laptop.json'], { cwd });
  await wire.command(['grade', 'cases', '--run', 'cloud'], cwd);

  expect(await wire.command(['diff', 'laptop.json', 'cloud'], cwd)).toMatchObject({
    code: 0,
    stdout: 'No differences in 2 pairs.\n',
  });
});
