import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { canMark, cases, mark, program, right } from '../../support/class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';

describe.runIf(canMark)('marks --student', { timeout: 120_000 }, () => {
  async function markedClass() {
    const cwd = folderOf({
      ...cases,
      'cases/marking.json': JSON.stringify({ latePenalty: 50 }),
      'class/aardvark_1_10_boggle.c': right,
      'class/badger_LATE_2_20_boggle.c': `/* \x1b[2J \u202e */\r\n${program('wrong-score')}`,
      'class/camel_3_30_boggle.c': program('uses-a-struct'),
    });
    await mark(cwd);
    return { cwd, run: (...args: string[]) => boggleGrader(['marks', 'exam', ...args], { cwd }) };
  }

  it("shows the instructor one student's sum, findings and numbered source, with nothing for a terminal to obey", async () => {
    const { run } = await markedClass();
    const { code, stdout, stderr } = await run('--student', 'Badger');

    expect([code, stderr]).toEqual([0, '']);
    // Two cases of three, and then half off.
    expect(stdout).toMatch(/^badger \(2\): 33.33 out of 100\nIt was handed in late, which costs 50% of the mark./);
    expect(stdout).toMatch(/cases 66.67 of 100.*\n {2}late -33.34/);
    expect(stdout).toMatch(/The program .*TOECAPS/);
    expect(stdout).toContain('expected: Valid word: TOECAPS, score: 5.');
    expect(stdout).toMatch(/^ +1 \| \/\* \\u001b\[2J \\u202e \*\/\n +2 \| \/\* Model-written/m);
    expect(stdout).not.toMatch(/Your program|aardvark: \d+ out/);

    const camel = await run('--student', '3');
    expect(camel.stdout).toMatch(/For review:\n {2}low: /);
    expect(camel.stdout).toMatch(/Exam rules:\n {2}Line 7: .*\n +7 \| [^\n]*struct/s);
  });

  it('gives that student alone as JSON or CSV, and writes only their page', async () => {
    const { cwd, run } = await markedClass();
    const everyone = JSON.parse((await run('--format', 'json', '--feedback', 'all')).stdout);
    const one = await run('--student', 'badger', '--format', 'json', '--feedback', 'one');
    expect(JSON.parse(one.stdout)).toEqual([everyone[1]]);
    expect(readdirSync(join(cwd, 'one'))).toEqual([readdirSync(join(cwd, 'all'))[1]]);

    const csv = await run('--student', 'badger', '--format', 'csv', '--feedback', 'all');
    expect(csv.stdout).toMatch(/^\ufeffstudent,status,[^\n]*\nbadger,marked,true,2,3,33.33,[^\n]*\n$/);
    expect(csv.stderr).not.toContain('older pages');
  });
});

describe('marks --student, with what is meant for a class', () => {
  it.each([
    ['--format', 'html'],
    ['--format', 'moodle'],
    ['--gradebook', 'grades.csv'],
  ])('refuses %s %s', async (...more) => {
    const { code, stderr } = await boggleGrader(['marks', 'exam', '--student', 'ann', ...more], { cwd: folderOf() });
    expect(code).not.toBe(0);
    expect(stderr).toContain('a whole class');
  });
});
