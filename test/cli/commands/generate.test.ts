import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { readExam } from '../../../client/cases/read-exam.ts';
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
  expect(Object.keys(a)).toHaveLength(25 * 3 + 1);
  expect(b).toEqual(a);
  expect(Object.keys(c)).toHaveLength(27 * 3 + 1);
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

it('writes assignment.yaml with the scheme and the weights', async () => {
  const cwd = folderOf();
  await boggleGrader(['generate', '.', '--seed', '1'], { cwd });
  expect(parse(contents(cwd)['assignment.yaml'])).toEqual({
    scheme: 'skills',
    skills: { board: 10, words: 10, tracing: 40, 'no-reuse': 10, 'on-board': 5, length: 5, scoring: 10, total: 10 },
    formDeduction: 10,
    crashDeduction: 15,
    mendedCredit: 70,
  });
});

it('never adds assignment.yaml to a folder that holds cases, and leaves one that is there', async () => {
  const cwd = folderOf({ 'Assignment.yaml': 'scheme: cases\n' });
  await boggleGrader(['generate', '.', '--seed', '1'], { cwd });
  expect(readdirSync(cwd).filter((name) => name.endsWith('.yaml'))).toEqual(['Assignment.yaml']);
  expect(contents(cwd)['Assignment.yaml']).toBe('scheme: cases\n');

  rmSync(join(cwd, 'Assignment.yaml'));
  expect((await boggleGrader(['generate', '.', '--seed', '1'], { cwd })).code).toBe(0);
  expect(readdirSync(cwd)).toHaveLength(24);
});

it('writes nothing that contradicts a marking.json, and no case for a faulty file', async () => {
  const cwd = folderOf({ 'a/marking.json': '{ "formDeduction": 5 }', 'b/assignment.yaml': 'sceme: skills\n' });
  await boggleGrader(['generate', 'a', '--seed', '1'], { cwd });
  expect((await readExam(join(cwd, 'a'), quiet)).settings).toMatchObject({ scheme: 'skills', formDeduction: 5 });

  const { code, stderr } = await boggleGrader(['generate', 'b'], { cwd });
  expect([code, readdirSync(join(cwd, 'b'))]).toEqual([1, ['assignment.yaml']]);
  expect(stderr).toContain('assignment.yaml:1: there is no setting "sceme". Did you mean "scheme"?');
});
