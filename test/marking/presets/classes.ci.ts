// Marks the presets' sample classes on generated cases, with the real command and a real JDK.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canRunLanguage } from '../../runners/languages/each-language.ts';
import { mark } from '../../support/class.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';

const classOf = (preset: string) => join(root, 'samples', `${preset}-class`);

/** For each student, the skills that lost points and the diagnoses. */
async function findings(preset: string, students: string) {
  const cwd = folderOf();
  expect(await boggleGrader(['generate', 'cases', '--preset', preset, '--seed', '13'], { cwd })).toMatchObject({
    code: 0,
  });
  const { rows } = await mark(cwd, students);
  const found = rows.map(({ student, mark, skills, diagnoses }) => {
    const lost = skills.filter(({ earned, outOf }) => earned < outOf).map(({ id }) => id);
    expect(mark === 100, student).toBe(lost.length === 0);
    return [student, [lost, diagnoses.map(({ id }) => id)]];
  });
  return { rows, found: Object.fromEntries(found) };
}

/** A class of right answers, each with one piece of text replaced. */
function variantsOf(preset: string, edits: Record<string, [from: string, to: string]>) {
  const right = join(classOf(preset), 'right-answer');
  const sources = readdirSync(right).map((file) => [file, readFileSync(join(right, file), 'utf8')]);
  const files = Object.entries(edits).flatMap(([student, [from, to]]) => {
    expect(sources.join(), student).toContain(from);
    return sources.map(([file, source]) => [`${student}/${file}`, source.replaceAll(from, to)]);
  });
  return folderOf(Object.fromEntries(files));
}

const RIGHT = [[], []];

describe.runIf(canRunLanguage('java'))('the presets', { timeout: 1_800_000 }, () => {
  it('charge each student of the princeton class for one slip', async () => {
    const { rows, found } = await findings('princeton', classOf('princeton'));
    expect(found).toEqual({
      'right-answer': RIGHT,
      'keeps-old-words': [['fresh-start'], ['state-leak']],
      'no-qu-tile': [['qu-tile'], ['qu-tile']],
      'scores-any-word': [['dictionary'], ['ignores-dictionary']],
      'square-boards-only': [['board-shape'], ['board-shape']],
      'wrong-score': [['scoring'], ['scoring']],
    });
    expect(rows.flatMap(({ similar }) => similar)).toEqual([]);
  });

  it('charge each student of the computer-boggle class for one slip', async () => {
    const { rows, found } = await findings('computer-boggle', classOf('computer-boggle'));
    expect(found).toEqual({
      'right-answer': RIGHT,
      'never-prunes': [['efficiency'], ['timeout']],
      'never-turns-dice': [['shuffle'], ['shuffle']],
      'no-computer-move': [expect.arrayContaining(['tracing']), ['unfinished']],
      'no-diagonals': [['tracing'], ['no-diagonals']],
      'scores-repeats': [['once'], ['repeated-word']],
    });
    expect(rows.flatMap(({ similar }) => similar)).toEqual([]);
  });

  it('judge a BoggleSolver by what it returns, and on the first board', async () => {
    const used = 'boolean[][] used = new boolean[board.rows()][board.cols()];';
    const search = 'public Iterable<String> getAllValidWords(BoggleBoard board) {\n';
    const locals = `${search}        Set<String> found = new TreeSet<>();\n        ${used}`;
    const step = 'LetterTree here =';
    const kept = 'Set<String> found = new TreeSet<>(); boolean[][] used;';
    const students = variantsOf('princeton', {
      prints: [used, `${used} for (int i = 0; i < 200000; i++) System.out.println("> scoreOf(CAT): 9 and more");`],
      'reuses-its-set': [locals, `${kept} ${search} found.clear(); ${used}`],
      'keeps-the-size': [locals, `${kept} ${search} found.clear(); if (used == null) ${used.slice(12)}`],
      'keeps-a-square': [
        locals,
        `${kept} ${search} found.clear();
        if (used == null || used.length != used[0].length || used[0].length != board.cols()) ${used.slice(12)}
        board.getLetter(used.length - 1, 0);`,
      ],
      'needs-a-q-word': [step, `if (letter == 'Q') root.below("QU").below(""); ${step}`],
      'needs-u-after-q': [step, `if (letter == 'Q' && root.below("Q") != null) root.below("QU").below(""); ${step}`],
      'joins-row-and-column': [
        '|| used[row][col])',
        '|| used[row][col] || (row == 11 && col == 0 && board.cols() > 10 && used[1][10]))',
      ],
      'throws-on-unknown': ['end == null || end.word', 'end.word'],
      'returns-null': ['return found;', 'return null;'],
    });
    expect((await findings('princeton', students)).found).toEqual({
      prints: RIGHT,
      'reuses-its-set': RIGHT,
      'keeps-the-size': [['fresh-start'], ['state-leak']],
      'keeps-a-square': [['fresh-start'], ['state-leak']],
      'needs-a-q-word': [['dictionary'], ['crash']],
      'needs-u-after-q': [['dictionary'], ['crash']],
      'joins-row-and-column': [['tracing'], [expect.any(String)]],
      'throws-on-unknown': [['dictionary'], ['crash']],
      'returns-null': [expect.arrayContaining(['tracing']), ['unfinished']],
    });
  });

  it('take a Board in any letter case, and find each fault of a shuffle', async () => {
    const students = variantsOf('computer-boggle', {
      'upper-case': ['toLowerCase(', 'toUpperCase('],
      'lower-case-guesses-only': ['guess.toLowerCase()', 'guess'],
      'five-faces': ['faces.length()', '5'],
      'never-moves': ['Collections.shuffle(dice, random);', ''],
      'loses-a-die': ['Collections.shuffle(dice, random);', 'dice.set(0, dice.get(random.nextInt(16)));'],
    });
    const ofShuffle = [['shuffle'], ['shuffle']];
    expect((await findings('computer-boggle', students)).found).toEqual({
      'upper-case': RIGHT,
      'lower-case-guesses-only': RIGHT,
      'five-faces': ofShuffle,
      'never-moves': ofShuffle,
      'loses-a-die': ofShuffle,
    });
  });
});
