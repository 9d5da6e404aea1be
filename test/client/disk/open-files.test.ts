import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openFiles } from '../../../client/disk/open-files.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { folderOf } from '../../support/command.ts';
import { needs } from '../../support/needs.ts';
import { quiet } from '../../support/quiet.ts';
import { zipOf } from '../../support/zip.ts';

async function contentsOf(path: string, reporter = quiet) {
  const { entries, close } = await openFiles(path, reporter);
  onTestFinished(close);
  return Promise.all(entries.map(async ({ ...copy }) => [copy.path, copy.size, `${await copy.read()}`]));
}

async function failureOf(path: string) {
  const error = await contentsOf(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GraderError);
  return error.message;
}

it('gives the same sorted files for a folder and for its zip', async () => {
  const files = {
    'b/words.txt': 'lap',
    'Zoe\u0308/board.txt': 'abcd',
    'b.txt': '',
    'b/.DS_Store': 'x',
    '__MACOSX/b/._words.txt': 'x',
    '.git/HEAD': 'x',
    'b/node_modules/x': 'x',
    '.boggle-grader/store': 'x',
  };
  const expected = [
    ['Zo\u00eb/board.txt', 4, 'abcd'],
    ['b.txt', 0, ''],
    ['b/words.txt', 3, 'lap'],
  ];
  const zip = zipOf(Object.entries(files).map(([name, data]) => ({ name, data })));
  expect(await contentsOf(folderOf(files))).toEqual(expected);
  expect(await contentsOf(join(folderOf({ 'class.zip': zip }), 'class.zip'))).toEqual(expected);
});

it('names a missing path, a refused zip and a damaged file', async () => {
  const spoilt = zipOf([{ name: 'a', data: 'lap', method: 0 }]);
  spoilt.write('LAP', spoilt.indexOf('lap'));
  const folder = folderOf({ 'out.zip': zipOf([{ name: '../a' }]), 'spoilt.zip': spoilt, 'words.txt': 'lap' });
  expect(await failureOf(join(folder, 'nothing'))).toMatch(/nothing: no such file or folder/);
  expect(await failureOf(join(folder, 'words.txt'))).toMatch(/words.txt: This is not a zip/);
  expect(await failureOf(join(folder, 'out.zip'))).toMatch(/out.zip: .*climbs out/);
  await expect(contentsOf(join(folder, 'spoilt.zip'))).rejects.toThrow(/damaged: "a" fails its checksum/);
});

describe.runIf(needs('links and pipes', process.platform !== 'win32'))('in a folder', () => {
  it('follows links to files and folders, but not round in circles', async () => {
    const top = folderOf({ 'class/a/words.txt': 'lap', 'elsewhere/board.txt': 'abcd' });
    symlinkSync('../../elsewhere/board.txt', join(top, 'class/a/board.txt'));
    symlinkSync('../elsewhere', join(top, 'class/b'));
    symlinkSync('.', join(top, 'class/a/here'));
    symlinkSync('../..', join(top, 'class/a/above'));
    symlinkSync('../class', join(top, 'elsewhere/back'));
    const paths = (await contentsOf(join(top, 'class'))).map(([path]) => path);
    expect(paths).toEqual(['a/board.txt', 'a/words.txt', 'b/board.txt']);
  });

  it("names every broken link at once, but not an editor's lock", async () => {
    const folder = folderOf();
    for (const name of ['gone', '.#boggle.c']) symlinkSync('nowhere', join(folder, name));
    symlinkSync('self', join(folder, 'self'));
    const message = await failureOf(folder);
    expect(message).toMatch(/gone": a link to something that is not there\n.*self": a link that leads back/);
    expect(message).not.toContain('boggle.c');
  });

  it.runIf(needs('mkfifo', !spawnSync('mkfifo').error))(
    'skips a pipe with a warning, and refuses one as the path',
    async () => {
      const folder = folderOf({ 'board.txt': 'abcd' });
      execFileSync('mkfifo', [join(folder, 'words.txt')]);
      const onNotice = vi.fn();
      expect(await contentsOf(folder, reporterFor({ onNotice }))).toEqual([['board.txt', 4, 'abcd']]);
      expect(onNotice).toHaveBeenCalledWith({
        level: 'warning',
        message: expect.stringMatching(/words.txt.*not an ordinary file/),
      });
      expect(await failureOf(join(folder, 'words.txt'))).toMatch(/not a folder or a zip/);
    },
  );

  it('names a folder that it may not read', async () => {
    const folder = folderOf({ 'locked/words.txt': 'lap' });
    chmodSync(folder, 0o755);
    chmodSync(join(folder, 'locked'), 0);
    // Root may read anything, so the test steps down for a moment.
    const user = process.geteuid!();
    if (user === 0) process.seteuid!(65534);
    const message = await failureOf(folder).finally(() => {
      process.seteuid!(user);
      chmodSync(join(folder, 'locked'), 0o700);
    });
    expect(message).toMatch(/locked": no permission/);
  });
});
