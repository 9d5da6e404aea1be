import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { board, report, words } from '../../support/exam.ts';

const pair = { 'board.txt': board, 'words.txt': words };
const checkIn = (cwd: string, ...args: string[]) => boggleGrader(['check', ...args], { cwd });

it('prints the report of a folder, whatever the case of its file names, or of two files', async () => {
  const cwd = folderOf({ 'a/Board.TXT': board, 'a/WORDS.txt': Buffer.from(`\ufeff${words}`, 'utf16le') });
  expect(await checkIn(cwd, 'a')).toEqual({ code: 0, stdout: report, stderr: '' });
  expect(await checkIn(cwd, 'a/Board.TXT', 'a/WORDS.txt')).toEqual({ code: 0, stdout: report, stderr: '' });
});

it("reads Windows-1252, for which it loads the decoder's models", async () => {
  const cwd = folderOf({ ...pair, 'words.txt': Buffer.from('lap\ncaf\xe9\n', 'latin1') });
  expect((await checkIn(cwd, '.')).stdout).toContain('Invalid word: CAFé.\n');
});

it('keeps warnings out of the report, and writes to --out', async () => {
  const cwd = folderOf({ ...pair, 'board.txt': `Boggle board:\n${board}` });
  const { code, stdout, stderr } = await checkIn(cwd, '.', '--out', 'report.txt');
  expect([code, stdout, readFileSync(join(cwd, 'report.txt'), 'utf8')]).toEqual([0, '', report]);
  expect(stderr).toMatch(/^warning: board\.txt:1: /);
});

it('uses the built-in words, or a file, for dictionary rules', async () => {
  const cwd = folderOf({ 'board.txt': 'QI\nTE', 'words.txt': 'quite\ntie\ntie\neit', 'mine.txt': 'eit' });
  const run = async (...args: string[]) => JSON.parse((await checkIn(cwd, '.', '--json', ...args)).stdout);
  expect(await run('--dictionary')).toMatchObject({ totals: { score: 1 }, warnings: [{ code: 'bare-q' }] });
  expect(await run('--dictionary', '--q-is-qu')).toMatchObject({ totals: { score: 3 }, warnings: [] });
  expect(await run('--dictionary', 'mine.txt')).toMatchObject({ totals: { valid: 1 }, best: { score: 1, share: 1 } });
});

it('warns that the exam has no Qu tile, even where --q-is-qu makes one', async () => {
  const cwd = folderOf({ 'board.txt': 'QITE\nABCD\nFGHJ\nKLMN', 'words.txt': 'quite' });
  const result = JSON.parse((await checkIn(cwd, '.', '--json', '--q-is-qu')).stdout);
  expect(result).toMatchObject({ totals: { score: 2 }, warnings: [{ code: 'qu-tile' }] });
});

it('exits with 1 for bad input, and still prints JSON if asked', async () => {
  const cwd = folderOf({ 'board.txt': 'ABCD\nEFG\nHIJK' });
  const { code, stdout, stderr } = await checkIn(cwd, '.');
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: board\.txt:2: .*3 cells.*\nerror: words\.txt: There is no such file/);
  const json = await checkIn(cwd, '.', '--json');
  expect([json.code, JSON.parse(json.stdout).status]).toEqual([1, 'rejected']);
});

it('refuses a file over its limit', async () => {
  const cwd = folderOf(pair);
  truncateSync(join(cwd, 'words.txt'), 8 * 2 ** 20 + 1);
  expect(await checkIn(cwd, '.')).toMatchObject({ code: 1, stderr: expect.stringContaining('8 MiB') });
});

it.each([
  [['board.txt'], 2, 'Give a folder'],
  [['nowhere'], 1, 'no such folder'],
  [['.', 'words.txt'], 1, 'is a folder'],
  [['--dictionary', '.'], 2, 'missing required argument'],
])('explains what is wrong with %j', async (args, code, message) => {
  expect(await checkIn(folderOf(pair), ...args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});
