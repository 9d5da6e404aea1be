import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canMark, cases, mark, program, right } from '../../support/class.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';

const gradebook =
  '\ufeffStudent,ID,Section,Exam (8)\r\nPoints Possible,,,30\r\n"First, A",1,S,\r\n"Second, B",2,S,\r\n';
const linesOf = (csv: string) => csv.replace('\ufeff', '').trimEnd().split('\r\n');

// Prints the words that it is given, as a student who wanted the secret cases would.
const echo = 'int main() { int c; void *f = fopen("words.txt", "r"); while ((c = fgetc(f)) >= 0) putchar(c); }';

describe.runIf(canMark)('marks', { timeout: 120_000 }, () => {
  async function markedClass() {
    const cwd = folderOf({
      ...cases,
      'class/aardvark_1_10_boggle.c': right,
      'class/badger_LATE_2_20_boggle.c': program('wrong-score'),
      'class/=echo_3_30_boggle.c': `#include <stdio.h>\n${echo}`,
    });
    await mark(cwd);
    return { cwd, run: (...args: string[]) => boggleGrader(['marks', 'exam', ...args], { cwd }) };
  }

  it('prints a row a student in every format', async () => {
    const { run } = await markedClass();
    expect((await run()).stdout).toMatch(/^badger +marked +66.67 +66.67 +2\/3 +LATE/m);
    expect((await run('--format', 'html')).stdout).toMatch(/^<!doctype html>.*badger/is);
    expect(linesOf((await run('--format', 'csv')).stdout)).toMatchObject([
      expect.stringMatching(/^student,status,late,passed,cases,mark,earned,violations,diagnoses/),
      expect.stringMatching(/^'=echo,marked,false,0,3,0,0,/),
      expect.stringMatching(/^aardvark,marked,false,3,3,100,100,/),
      expect.stringMatching(/^badger,marked,true,2,3,66.67,66.67,/),
    ]);
    const canvas = await run('--format', 'canvas', '--assignment', 'Exam', '--points', '30');
    expect(linesOf(canvas.stdout)).toEqual([
      'Student,ID,Section,Exam',
      "'=echo,3,,0",
      'aardvark,1,,30',
      'badger,2,,20',
    ]);
    const moodle = await run('--format', 'moodle');
    expect(linesOf(moodle.stdout).slice(0, 2)).toEqual([
      'Identifier,Full name,Grade,Last modified (grade)',
      ",'=echo,0,",
    ]);
    expect(moodle.stderr).toContain('no moodle id is known');
  });

  it("fills in a gradebook, and never writes over the instructor's own", async () => {
    const { cwd, run } = await markedClass();
    writeFiles(cwd, { 'grades.csv': gradebook });
    const { stdout, stderr } = await run('--gradebook', 'grades.csv', '--assignment', 'Exam');
    expect(linesOf(stdout).slice(2)).toEqual(['"First, A",1,S,30', '"Second, B",2,S,20']);
    expect(stderr).toContain('NOT MATCHED in the gradebook (1): =echo');

    linkSync(join(cwd, 'grades.csv'), join(cwd, 'same.csv'));
    expect((await run('--gradebook', 'grades.csv', '--assignment', 'Exam', '--out', 'same.csv')).code).toBe(2);
    expect(readFileSync(join(cwd, 'grades.csv'), 'utf8')).toBe(gradebook);
  });

  it("writes pages that Canvas's re-upload takes, with nothing of anyone else, nor of hidden cases", async () => {
    const { cwd, run } = await markedClass();
    await run('--feedback', 'open');
    await run('--feedback', 'hidden', '--hide-cases');
    const names = readdirSync(join(cwd, 'open')).sort();
    expect(names).toEqual([
      '=echo_3_30_feedback.html',
      'aardvark_1_10_feedback.html',
      'badger_LATE_2_20_feedback.html',
    ]);

    const secrets = /toecaps|seven\b.*straight|bspl|B S P L/is;
    const page = (folder: string, name: string) => readFileSync(join(cwd, folder, name), 'utf8');
    for (const name of [names[0]!, names[2]!]) {
      expect(page('open', name)).toMatch(secrets);
      expect(page('open', name)).not.toContain('aardvark');
      expect(page('hidden', name)).not.toMatch(secrets);
    }
  });
});

it.each([['--hide-cases'], ['--hide-fixes'], ['--points', '20'], ['--gradebook', 'a.csv', '--format', 'json']])(
  'marks refuses %s where it would do nothing',
  async (...args) => {
    expect((await boggleGrader(['marks', 'exam', ...args], { cwd: folderOf() })).code).toBe(2);
  },
);
