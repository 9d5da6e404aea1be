import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canRunLanguage } from '../../runners/languages/each-language.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';

const files = {
  'cases/assignment.yaml': `
    game: { board: { rows: 2, columns: 2 }, minLength: 2, points: length + 300, diagonals: false, dictionary: Ours.txt }
    report: { board: "", valid: "{score} → {word}\\n", invalid: "no {word}\\n", total: "= {total}\\n" }`,
  'cases/Ours.txt': 'at\nate\nset\n',
  'cases/a/board.txt': 'AT\nES\n',
  'cases/a/words.txt': 'at\nate\nsea\n',
};
const run = (args, more = {}, input = '') => boggleGrader(args, { cwd: folderOf({ ...files, ...more }), input });

describe('the game on local files', () => {
  it.each([[['cases/a']], [['cases/a', '--config', 'cases/assignment.yaml']]])('check %j', async (args) => {
    expect(await run(['check', ...args])).toMatchObject({ code: 0, stdout: '302 → AT\nno ATE\nno SEA\n= 302\n' });
  });

  it("--preset takes the place of the folder's file", async () => {
    const pair = { 'cases/a/board.txt': 'QI\nTE\n', 'cases/a/words.txt': 'quite\n' };
    expect((await run(['check', 'cases/a', '--preset', 'princeton'], pair)).stdout).toContain('QUITE, score: 2.');
  });

  it('solves by the rules', async () => {
    const { words } = JSON.parse((await run(['solve', 'cases/a', '--json'])).stdout);
    expect(words).toMatchObject([{ word: 'AT', score: 302 }]);
  });

  it('plays by the rules, and states them', async () => {
    const { stdout } = await run(['play', 'cases', '--board', 'cases/a/board.txt'], {}, 'a at ate\n');
    for (const text of ['but not diagonally', 'needs two letters', 'AT scores 302', 'ATE cannot be traced']) {
      expect(stdout).toContain(text);
    }
  });

  it('does not put other words in the place of a dictionary that is named and missing', async () => {
    const { code, stderr } = await run(['check', 'cases/a'], {
      'cases/assignment.yaml': 'game: { dictionary: x.txt }',
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining('x.txt')]);
  });
});

describe('generate', () => {
  it.each([
    ['\ngame: { board: { rows: 6, columns: 6 } }', [], 'assignment.yaml:2: a board of more than 26 cells'],
    ['game: { dictionary: x.txt }', [], 'x.txt: the assignment needs this dictionary'],
    ['task: solve', ['--preset', 'princeton'], '--preset says princeton'],
  ])('refuses %j %j', async (text, flags, message) => {
    const { code, stderr } = await run(['generate', 'new', ...flags], { 'new/assignment.yaml': text });
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it('writes a dictionary and no lists for a task that finds words, and knows its own cases again', async () => {
    const cwd = folderOf({ 'new/assignment.yaml': 'task: solve # ours\n' });
    const generate = () => boggleGrader(['generate', 'new', '--seed', '1'], { cwd });
    expect((await generate()).stderr).toContain('scheme: skills');
    expect(readFileSync(join(cwd, 'new/assignment.yaml'), 'utf8')).toBe('task: solve # ours\n');
    expect(existsSync(join(cwd, 'new/dictionary.txt'))).toBe(true);
    expect((await generate()).stdout).toContain('already holds');
  });
});

describe.runIf(canRunLanguage('c'))('audit --solution', () => {
  const answer = readFileSync(join(root, 'test/courses/cal-poly-301/boggle.c'), 'utf8');
  const pair = {
    'mine/a/board.txt': 'ABCD\nEFGH\nIJKL\nMNOP\n',
    'mine/a/words.txt': 'aba\nabc\nab\n',
    'key.c': answer,
  };
  const audit = (yaml, ...flags) =>
    run(['audit', 'mine', '--solution', 'key.c', ...flags], { ...pair, 'mine/assignment.yaml': yaml });

  it('gives 100 to an answer of any name that follows the file', async () => {
    const { code, stdout } = await audit('game: { reuseCells: true }');
    expect([code, stdout]).toEqual([0, expect.stringContaining('key.c gets 100, and passes 1 of 1 case.')]);
  });

  it('names the setting that the answer follows, and fails', async () => {
    const { code, stdout } = await audit('');
    expect([code, stdout]).toEqual([1, expect.stringContaining('assignment.yaml:\n  game.reuseCells: true\n')]);
  });

  it('names the language and the way of input too', async () => {
    const { stdout } = await audit('program: { language: python, input: stdin }', '--json');
    const settings = Object.fromEntries(JSON.parse(stdout).solution.settings.map(({ key, value }) => [key, value]));
    expect(settings).toMatchObject({ 'game.reuseCells': true, 'program.language': 'c', 'program.input': 'files' });
  });
});
