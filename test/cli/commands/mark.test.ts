import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  board,
  canMark,
  cases,
  mark,
  marks,
  marksOf,
  program,
  right,
  rightThen,
  sampleClass,
} from '../../support/class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { zipOf } from '../../support/zip.ts';

describe.runIf(canMark)('mark', { timeout: 120_000 }, () => {
  it('marks the sample class through the pipeline, and marks reads the same back', async () => {
    const cwd = folderOf(cases);
    const { code, rows } = await mark(cwd, sampleClass);
    expect(rows.map(({ student, status, passed, mark, earned }) => [student, status, passed, mark, earned])).toEqual([
      ['does-not-compile', 'compile-error', 0, 0, 0],
      ['no-diagonals', 'marked', 1, 33.33, 33.33],
      ['right-answer', 'marked', 3, 100, 100],
      ['sent-a-pdf', 'no-submission', 0, 0, 0],
      ['trailing-spaces', 'marked', 0, 90, 90],
      ['uses-a-struct', 'rule-violation', 3, 0, 100],
      ['wrong-file-name', 'rule-violation', 3, 0, 100],
      ['wrong-score', 'marked', 2, 66.67, 66.67],
    ]);
    expect(code).toBe(0);
    expect(rows[4].diagnoses).toMatchObject([{ id: 'format' }]);
    expect(rows[5].violations[0]).toMatchObject({ rule: 'struct', line: 7 });
    expect((await marks(cwd)).rows).toEqual(rows);

    const results = JSON.parse((await boggleGrader(['results', 'exam', '--format', 'json'], { cwd })).stdout);
    expect(results).toContainEqual(expect.objectContaining({ path: 'no-diagonals/diagonal', output: 'wrong' }));
  });

  it('names the mistakes of the sample class on the sample cases', async () => {
    const { rows } = await marksOf(folderOf(), ['mark', sampleClass, '--cases', `${sampleClass}-cases`]);
    const diagnosed = rows.flatMap(({ student, diagnoses }) => diagnoses.map(({ id }) => `${student}: ${id}`));
    expect(diagnosed).toEqual(['no-diagonals: no-diagonals', 'trailing-spaces: format', 'wrong-score: scoring']);
  });

  it('comes through the faults that other graders shipped', async () => {
    const programs = {
      Zoë: right,
      'a+b&c': rightThen('exit(3);'),
      crlf: right.replaceAll('\\n', '\\r\\n'),
      flood: 'int main() { for (;;) puts(""); }',
      byte: 'int main() { putchar(0xFF); }',
      fork: rightThen('fflush(stdout); if (fork() == 0) for (;;) pause();'),
      crash: rightThen('fflush(stdout); abort();'),
      errors: Array.from({ length: 3000 }, (_, index) => `int f${index}() { return missing${index}; }\n`).join(''),
    };
    const files = Object.entries(programs).map(([name, data]) => ({ name: `${name}/boggle.c`, data }));
    const cwd = folderOf({
      'cases/only/board.txt': Buffer.from(`\ufeff${board.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'cases/only/words.txt': 'laP\r\nnoN\r\n',
      'class.zip': zipOf([...files, { name: '__MACOSX/a/._boggle.c' }, { name: '.DS_Store' }]),
    });
    const { marks, rows } = await mark(cwd, 'class.zip', '--feedback', 'pages');
    expect(marks).toEqual({ Zoë: 100, 'a+b&c': 100, crlf: 90, flood: 0, byte: 0, fork: 100, crash: 0, errors: 0 });
    expect(rows.find(({ student }) => student === 'flood').diagnoses).toMatchObject([{ id: 'output-limit' }]);

    const text = (name: string) => readFileSync(join(cwd, 'pages', `${name}.html`), 'utf8');
    expect(text('byte')).toMatch(/xFF/i);
    expect(text('crlf')).toMatch(/\\r|␍|CR/);
    expect(text('errors')).toContain('[cut: ');
    // The source's listing has a limit of its own.
    expect(text('errors').replace(/<pre class="source[ "].*?<\/pre>/s, '').length).toBeLessThan(100_000);
  });

  it('flags late work, loudly when no penalty is set, and holds times against the deadline', async () => {
    const attempt = (user: string, time: string) => `class/Exam_${user}_attempt_2027-01-15-${time}_boggle.c`;
    const deadline = '2027-01-15T17:00:00+09:00';
    const files = { ...cases, [attempt('prompt', '17-00-00')]: right, [attempt('slow', '17-00-01')]: right };
    const lenient = await mark(folderOf({ ...files, 'cases/marking.json': JSON.stringify({ deadline }) }));
    expect(lenient.rows).toMatchObject([{ late: false }, { late: true, mark: 100 }]);
    expect(lenient.stderr).toContain('NO LATE PENALTY is set: slow');
    const strict = await mark(
      folderOf({ ...files, 'cases/marking.json': JSON.stringify({ deadline, latePenalty: 100 }) }),
    );
    expect(strict.marks).toEqual({ prompt: 100, slow: 0 });
  });

  it('keeps apart students whose names collide or cannot be file names', async () => {
    const folders = ['Twin_1', 'Twin_2', 'twin_3', '.._4', 'CON_5', 'a:b?_6'];
    const data = (index: number) => (index === 1 ? program('wrong-score') : right);
    const zip = zipOf(
      folders.map((name, index) => ({ name: `${name}_assignsubmission_file/boggle.c`, data: data(index) })),
    );
    const cwd = folderOf({ ...cases, 'class.zip': zip });
    await mark(cwd, 'class.zip', '--feedback', 'pages');
    expect((await marks(cwd)).marks).toEqual({
      'Twin (1)': 100,
      'Twin (2)': 66.67,
      twin: 100,
      '..': 100,
      CON: 100,
      'a:b?': 100,
    });
    expect(readdirSync(join(cwd, 'pages'))).toHaveLength(6);
  });

  it.each([
    [{ 'cases/marking.json': '{"weights": {"sevne": 2}}' }, 'no case has that name. Did you mean "seven"?'],
    [{ 'cases/marking.json': '{"flags": ["--no-such-flag"]}' }, 'no-such-flag'],
    [{ 'cases/seven/expected.txt': 'Total score: 1.\n' }, 'seven'],
    [{ 'cases/overrides.csv': 'student,mark,reason\na,lots,Why' }, 'overrides.csv:2: '],
  ])('stores nothing when given %j', async (files, message) => {
    const cwd = folderOf({ ...cases, 'class/a/boggle.c': right, ...files });
    expect(await mark(cwd)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
    expect((await marks(cwd)).stderr).toContain('no marked run called "exam"');
  });

  it('will not mark into a run of graded pairs', async () => {
    const cwd = folderOf({ ...cases, 'class/a/boggle.c': right });
    await boggleGrader(['grade', 'cases', '--run', 'exam'], { cwd });
    expect(await mark(cwd)).toMatchObject({ code: 1, stderr: expect.stringContaining('Give another --run') });
  });
});

it('gives nobody a zero for want of a compiler', async () => {
  const cwd = folderOf({ ...cases, 'class/a/boggle.c': right });
  const ended = await marksOf(cwd, ['mark', 'class', '--cases', 'cases', '--runner', 'native'], { PATH: cwd });
  expect(ended).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/compiler|native runner/) });
});
