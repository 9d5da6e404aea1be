import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { asFolder } from '../../../client/disk/folder.ts';
import { isMistake, objectivesMetBy } from '../../../marking/cases/audit/objectives.ts';
import { readCases } from '../../../pipeline/exam/cases/read-cases.ts';
import { sample } from '../../marking/exam.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';

const nothing = { missed: [], untested: [], unfair: [], redundant: [] };
const files = { 'sample/board.txt': sample.board, 'sample/words.txt': sample.words };
const audited = async (cwd: string, ...flags: string[]) =>
  JSON.parse((await boggleGrader(['audit', '.', '--json', ...flags], { cwd })).stdout);

it("shows what the exam's sample misses", async () => {
  const cwd = folderOf(files);
  const missed = Object.fromEntries((await audited(cwd)).missed.map(({ id, variants }) => [id, variants]));
  // Its longest word has 7 letters, none of its invalid words wraps, and its valid words do move diagonally.
  expect(missed.scoring).toContain('gives the wrong score to words of 8 letters');
  expect(missed.scoring).not.toContain('gives the wrong score to words of 7 letters');
  expect(Object.keys(missed)).toEqual(expect.arrayContaining(['wraps-around', 'long-word', 'word-limit']));
  for (const id of ['no-diagonals', 'last-word', 'no-backtracking']) expect(missed).not.toHaveProperty(id);
  const text = await boggleGrader(['audit', 'sample'], { cwd });
  expect(text).toMatchObject({ code: 0, stdout: expect.stringContaining('stops after 100 words') });
});

it('finds nothing in a generated set, until a case is dropped or repeats are allowed', async () => {
  const cwd = folderOf();
  await boggleGrader(['generate', '.', '--seed', '3'], { cwd });
  expect(await audited(cwd)).toMatchObject({ formatVersion: 1, cases: 25, ...nothing, unassessed: [], added: [] });
  expect((await audited(cwd, '--repeats')).missed).toMatchObject([{ id: 'no-backtracking' }]);
  writeFiles(cwd, { 'marking.json': '{ "weights": { "24-long-list": 0 } }' });
  expect((await audited(cwd)).missed).toContainEqual(expect.objectContaining({ id: 'word-limit' }));
});

it('names the cases that are unfair and those that add nothing', async () => {
  const { unfair, redundant } = await audited(
    folderOf({
      ...files,
      'twin/board.txt': sample.board,
      'twin/words.txt': sample.words,
      'tiny/board.txt': 'AB\nAD\n',
      'tiny/words.txt': `BAD\n${'X'.repeat(21)}\n`,
    }),
  );
  expect(unfair.map((each) => `${each.case} ${each.code}`)).toEqual([
    'tiny board-size',
    'tiny repeated-letters',
    'tiny long-word',
  ]);
  expect(redundant).toEqual([{ case: 'twin', coveredBy: 'sample' }]);
});

it('exposes every mistake with no case to spare, and tries every rule when thorough', async () => {
  const cwd = folderOf(files);
  const { added, missed } = await audited(cwd, '--fix', '--seed', '1');
  expect(missed).toEqual([]);
  const cases = await readCases(asFolder(cwd), quiet);
  expect(cases).toContainEqual(sample);
  expect(cases).toHaveLength(added.length + 1);
  const exposedBy = new Map(cases.map((each) => [each, [...objectivesMetBy(each)].filter(isMistake)]));
  const countExposed = (some: typeof cases) => new Set(some.flatMap((each) => exposedBy.get(each))).size;
  for (const spare of added) {
    const others = cases.filter(({ name }) => name !== spare);
    expect(countExposed(others), spare).toBeLessThan(countExposed(cases));
  }

  await audited(cwd, '--fix', '--thorough', '--seed', '2');
  expect(await audited(cwd)).toMatchObject(nothing);
});

it('adds no 4x4 case to a set of another size, and says so', async () => {
  const cwd = folderOf({ 'big/board.txt': 'ABCDE\nFGHIJ\nKLMNO\nPRSTU\nVWXYZ\n', 'big/words.txt': 'abc\n' });
  const { code, stdout, stderr } = await boggleGrader(['audit', '.', '--fix'], { cwd });
  expect([code, readdirSync(cwd)]).toEqual([1, ['big']]);
  expect(stderr).toContain('error: No case was added: --fix makes only 4x4 boards');
  expect(stdout).not.toContain('--fix adds');
});

it('says which skills a set cannot assess', async () => {
  const cwd = folderOf({ 'one/board.txt': sample.board, 'one/words.txt': 'LAP\nIS\nNON\n' });
  expect((await audited(cwd)).unassessed).toMatchObject([
    { id: 'tracing', leftOut: false },
    { id: 'on-board', leftOut: true },
  ]);
  const { stdout } = await boggleGrader(['audit', '.'], { cwd });
  expect(stdout).toContain('on-board: no case has a word with a letter that is not on the board');
});

it('says what each known mistake would cost under the scheme and the weights', async () => {
  const cwd = folderOf(files);
  const costOf = async (does: string) => (await audited(cwd)).costs.find((cost) => cost.does === does);
  expect(await costOf('always prints a total of 0')).toMatchObject({ id: 'total', least: 100, most: 100 });
  expect(await costOf('stops after 100 words')).toMatchObject({ least: 0, most: 0 });

  writeFiles(cwd, { 'assignment.yaml': 'scheme: skills\nskills: { tracing: 70, total: 30 }\n' });
  expect(await costOf('always prints a total of 0')).toMatchObject({ least: 30, most: 30 });
  expect(await costOf('does not print the total')).toMatchObject({ id: 'no-total', least: 30, most: 30 });
  expect(await costOf('does not print the board')).toMatchObject({ id: 'no-board', least: 0, most: 0 });
  expect(await costOf('rejects every word')).toMatchObject({ id: 'rejects-all', least: 100, most: 100 });
  expect((await boggleGrader(['audit', '.'], { cwd })).stdout).toMatch(
    /under scheme: skills:\n.*\n {2}total +\d+ to 30\n/s,
  );
});
