import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assignmentFolder, listAssignments } from '../../../client/assignments/list-assignments.ts';
import { bringInAssignment, newAssignment } from '../../../client/assignments/new-assignment.ts';
import { ownFiles, removeProvided, saveDictionary, saveProvided } from '../../../client/assignments/own-files.ts';
import { zipAssignment } from '../../../client/assignments/read-cases.ts';
import { listSetAside, setAside } from '../../../client/assignments/set-aside.ts';
import { writeNewCases } from '../../../client/assignments/work-on-cases.ts';
import { generate } from '../../../client/cases/generate.ts';
import { readExam } from '../../../client/cases/read-exam.ts';
import { asFolder } from '../../../client/disk/folder.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { folderOf, root } from '../../support/command.ts';

const unheard = reporterFor({});
const pair = (path: string) => ({ [`${path}/board.txt`]: 'ABCD\nEFGH\nIJKL\nMNOP\n', [`${path}/words.txt`]: 'ABC\n' });
const sent = (name: string, text: string) => ({ name, bytes: Buffer.from(text) });

function contentsOf(folder: string) {
  const files = asFolder(folder).list(unheard);
  return Object.fromEntries(files.map(({ path }) => [path, readFileSync(join(folder, path), 'utf8')]));
}
const lastSetAside = (folder: string) => contentsOf(join(folder, '.set-aside', listSetAside(folder)[0]));

describe('the list', () => {
  it('has folders with settings or with cases, and not their cases', () => {
    const folder = folderOf({
      'term/exam 10/assignment.yaml': 'preset: princeton\n',
      'term/exam 9/marking.json': '{}',
      ...pair('term/exam 9/deep/er'),
      ...pair('plain/one'),
      ...pair('plain/two'),
      'shared/board.txt': 'AB\nCD\n',
      'shared/easy/words.txt': 'ABC\n',
      'shared/hard/wrap/words.txt': 'ABC\n',
      'broken/Assignment.yaml': '\nshceme: skills\n',
      ...pair('a lone pair'),
      '.hidden/assignment.yaml': '',
      'node_modules/x/assignment.yaml': '',
      'a/b/c/too deep/assignment.yaml': '',
    });
    const exam = { preset: 'exam', language: 'c' };
    expect(listAssignments(folder)).toEqual([
      { path: 'broken', ...exam, cases: 0, fault: expect.stringMatching(/^Assignment.yaml:2: there is no setting/) },
      { path: 'plain', ...exam, cases: 2 },
      { path: 'shared', ...exam, cases: 2 },
      { path: 'term/exam 9', ...exam, cases: 1 },
      { path: 'term/exam 10', preset: 'princeton', language: 'java', cases: 0 },
    ]);
    expect(listAssignments(join(folder, 'plain'))).toEqual([{ path: '.', ...exam, cases: 2 }]);
  });

  it('has the sample cases of this repository, and none of its tests', () => {
    const paths = listAssignments(root).map(({ path }) => path);
    expect(paths).toContain('samples/class-cases');
    expect(paths.filter((path) => path.startsWith('test'))).toEqual([]);
  });

  it('does not count the cases of a huge folder', () => {
    const folder = folderOf({ 'huge/assignment.yaml': '' });
    for (let index = 0; index < 3001; index++) mkdirSync(join(folder, 'huge', String(index)));
    expect(listAssignments(folder)[0].fault).toContain('more than 3000 folders');
  });
});

it('finds no assignment outside the folder, also through a link', () => {
  const above = folderOf({ 'home/..in/x': '', 'home/file': '', 'home2/x': '' });
  const home = join(above, 'home');
  symlinkSync(join(above, 'home2'), join(home, 'link'));
  expect(assignmentFolder(home, '..in')).toBe(join(home, '..in'));
  for (const path of ['..', '../home2', 'link', join(above, 'home2'), 'file', 'absent', '', 'a\0']) {
    expect(() => assignmentFolder(home, path), path).toThrow('There is no assignment');
  }
});

describe('a new assignment', () => {
  it('gets the file and, for a seed, the cases that generate writes', async () => {
    const home = folderOf();
    await writeNewCases(join(home, await newAssignment(home, ' José 李 100% ', 'exam')), 7, unheard);
    await generate(join(home, 'generated'), { seed: 7 }, unheard);
    expect(contentsOf(join(home, 'José 李 100%'))).toEqual(contentsOf(join(home, 'generated')));
  });

  it.each(['', '..', 'a/b', '<img src=x>', '.hidden', 'NUL', 'dist', 'TAKEN', 'x'.repeat(300)])(
    'cannot be called %j',
    async (name) => {
      const home = folderOf({ 'taken/notes.txt': 'mine' });
      await expect(newAssignment(home, name, 'exam')).rejects.toThrow(/name/);
      expect(contentsOf(home)).toEqual({ 'taken/notes.txt': 'mine' });
    },
  );

  it.each([
    { board: '\\n', valid: ' {word} \\n', total: '{total}' },
    { board: '', valid: 'é {word}\\n', total: '' },
  ])('can be marked on its own cases, with the wording %j', async ({ board, valid, total }) => {
    const report = `report: { board: "${board}", valid: "${valid}", invalid: "", total: "${total}" }`;
    const folder = folderOf({ 'assignment.yaml': `game: { minLength: 4 }\n${report}` });
    const { cases } = await writeNewCases(folder, 1, unheard);
    expect((await readExam(folder, unheard)).cases).toHaveLength(cases);
  });

  it('is not made inside another', async () => {
    await expect(newAssignment(folderOf(pair('one')), 'next', 'exam')).rejects.toThrow('is itself an assignment');
  });

  it('comes whole from the zip of another, which holds no students’ work', async () => {
    const files = { 'assignment.yaml': '# mine\r\n', 'provided/a.h': 'int a;', ...pair('hard/wrap') };
    const home = folderOf({ 'exam.zip': await zipAssignment(folderOf({ ...files, 'class/ann/boggle.c': '' })) });
    await bringInAssignment(home, 'copy', join(home, 'exam.zip'), unheard);
    expect(contentsOf(join(home, 'copy'))).toEqual(files);
  });

  it.each([
    ['holds no assignment.yaml and no case', { 'ann/boggle.c': '' }],
    ['cannot be the name of a file', { ...pair('one'), ...pair('two?') }],
    ['has its settings in exam/assignment.yaml', { 'exam/assignment.yaml': 'latePenalty: 5', ...pair('exam/one') }],
  ])('leaves nothing behind where what was sent %s', async (cause, files) => {
    const home = folderOf();
    await expect(bringInAssignment(home, 'new', folderOf(files), unheard)).rejects.toThrow(cause);
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('what is replaced', () => {
  it('is kept, for cases, where marking does not read it', async () => {
    const old = { ...pair('01-single-word'), '01-single-word/notes.md': 'why', 'dictionary.txt': 'cat\n' };
    const kept = { 'assignment.yaml': 'game: { minLength: 4 }\n', 'overrides.csv': 'student\n', 'provided/a.h': '' };
    const folder = folderOf({ ...old, ...kept });
    const { cases } = await writeNewCases(folder, 1, unheard);
    expect(lastSetAside(folder)).toEqual(old);
    expect(contentsOf(folder)).toMatchObject(kept);
    expect((await readExam(folder, unheard)).cases).toHaveLength(cases);
  });

  it('is not the dictionary in use, which the new cases are said to go by', async () => {
    const folder = folderOf({ 'assignment.yaml': 'task: solve\n' });
    expect((await writeNewCases(folder, 1, unheard)).keptDictionary).toBeUndefined();
    const dictionary = contentsOf(folder)['dictionary.txt'];
    expect((await writeNewCases(folder, 2, unheard)).keptDictionary).toBe('dictionary.txt');
    expect(contentsOf(folder)['dictionary.txt']).toBe(dictionary);
  });

  it('stays in place when the work is cancelled, or the new files cannot be written', async () => {
    const folder = folderOf(pair('one'));
    await expect(writeNewCases(folder, 1, reporterFor({ signal: AbortSignal.abort() }))).rejects.toThrow('aborted');
    await expect(setAside(folder, 'cases', ['one'], () => Promise.reject(new Error('full')))).rejects.toThrow('full');
    expect(contentsOf(folder)).toEqual(pair('one'));
    expect(listSetAside(folder)).toEqual([]);
  });

  it('is kept for a dictionary, which the settings then name', async () => {
    const folder = folderOf({ 'assignment.yaml': '# mine\n' });
    await saveDictionary(folder, sent('first.txt', 'cat\n'));
    await saveDictionary(folder, sent('second.txt', 'dog\n'));
    await expect(saveDictionary(folder, sent('third.pdf', '%PDF-1.7\n'))).rejects.toThrow('third.pdf');
    expect(contentsOf(folder)).toEqual({
      'assignment.yaml': '# mine\ngame:\n  dictionary: dictionary.txt\n',
      'dictionary.txt': 'dog\n',
    });
    expect(lastSetAside(folder)).toEqual({ 'dictionary.txt': 'cat\n' });
  });

  it('is kept for a provided file, and no name leads out of provided/', async () => {
    const folder = folderOf({ 'assignment.yaml': '', 'Provided/a.h': 'old' });
    await saveProvided(folder, [sent('a.h', 'new'), sent('b.h', 'b')]);
    expect(lastSetAside(folder)).toEqual({ 'Provided/a.h': 'old' });
    await expect(saveProvided(folder, [sent('c.h', ''), sent('../assignment.yaml', 'x')])).rejects.toThrow(
      'cannot be the name',
    );
    await expect(removeProvided(folder, '../assignment.yaml')).rejects.toThrow('is provided');
    await removeProvided(folder, 'b.h');
    expect(ownFiles(folder).provided).toMatchObject([{ path: 'a.h', size: 3 }]);
  });
});
