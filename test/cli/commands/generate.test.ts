import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listFolder } from '../../../client/disk/list-folder.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';

const contents = (folder: string) =>
  Object.fromEntries(
    listFolder(folder, quiet).entries.map(({ path }) => [path, readFileSync(join(folder, path), 'utf8')]),
  );

it('writes the same set for the seed that it prints, and another set without one', async () => {
  const cwd = folderOf();
  const { stdout } = await boggleGrader(['generate', 'a'], { cwd });
  await boggleGrader(['generate', 'b', '--seed', /seed (\d+)/.exec(stdout)![1]], { cwd });
  await boggleGrader(['generate', 'c', '--repeats'], { cwd });
  const [a, b, c] = ['a', 'b', 'c'].map((name) => contents(join(cwd, name)));
  expect(Object.keys(a)).toHaveLength(24 * 3);
  expect(b).toEqual(a);
  expect(Object.keys(c)).toHaveLength(26 * 3);
  expect(c['24-long-list/words.txt']).not.toBe(a['24-long-list/words.txt']);
});

it('keeps other files, repeats itself harmlessly, and never mixes two sets', async () => {
  const cwd = folderOf({ 'cases/marking.json': '{}', 'cases/notes.md': 'mine' });
  const generate = (seed: string) => boggleGrader(['generate', 'cases', '--seed', seed], { cwd });
  expect((await generate('1')).code).toBe(0);
  const before = contents(cwd);
  expect(before['cases/notes.md']).toBe('mine');
  expect(await generate('1')).toMatchObject({ code: 0, stdout: expect.stringContaining('already holds') });
  expect(await generate('2')).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing was written') });
  expect(contents(cwd)).toEqual(before);
});

it('writes nothing when the name of one case is taken', async () => {
  const cwd = folderOf({ 'cases/06-too-short/notes.md': 'mine' });
  expect((await boggleGrader(['generate', 'cases'], { cwd })).code).toBe(1);
  expect(readdirSync(join(cwd, 'cases'))).toEqual(['06-too-short']);
  expect(contents(cwd)).toEqual({ 'cases/06-too-short/notes.md': 'mine' });
});
