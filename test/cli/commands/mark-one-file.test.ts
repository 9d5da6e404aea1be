import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { canMark, cases, marksOf, program, right, rightThen } from '../../support/class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

const check = (cwd: string, file = 'boggle.c', ...more: string[]) =>
  boggleGrader(['mark', file, '--cases', 'cases', ...more], { cwd });

const CASES_GIVEN_AWAY = /toecaps|\blap\b|bspl|B S P L|case seven|"seven|straight/i;

describe.runIf(canMark)('mark on one file', { timeout: 120_000 }, () => {
  it("prints the student's findings, says nothing of the class's settings, and stores nothing", async () => {
    const cwd = folderOf({
      ...cases,
      'cases/marking.json': JSON.stringify({ deadline: '2020-01-15T17:00Z', latePenalty: 50 }),
      'cases/overrides.csv': 'student,mark,reason\nann,80,appeal\nboggle.c,100,mine\n',
      'boggle.c': program('wrong-score'),
    });
    const { code, stdout, stderr } = await check(cwd);

    expect([code, stderr]).toEqual([0, 'This was a self-check: nothing was stored.\n']);
    // Of the three cases, only one has a word of seven letters.
    expect(stdout).toMatch(/^boggle.c: 66.67 out of 100\n/);
    expect(stdout).toMatch(/Your program .*TOECAPS/);
    expect(stdout).toContain('expected: Valid word: TOECAPS, score: 5.\n    printed:  Valid word: TOECAPS, score: 4.');
    expect(stdout).not.toContain('#include');
    expect(readdirSync(cwd).sort()).toEqual(['boggle.c', 'cases']);
  });

  it('asks nothing of a stack, and makes no store where the environment names one', async () => {
    let requests = 0;
    const server = createServer((_, response) => {
      requests++;
      response.writeHead(400).end();
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const cwd = folderOf({ ...cases, 'boggle.c': right });
    const env = {
      BOGGLE_GRADER_DATA: join(cwd, 'data'),
      AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
      AWS_EC2_METADATA_DISABLED: 'true',
    };
    const { marks } = await marksOf(cwd, ['mark', 'boggle.c', '--cases', 'cases', '--stack', 'exam'], env);
    expect([marks, requests, existsSync(env.BOGGLE_GRADER_DATA)]).toEqual([{ 'boggle.c': 100 }, 0, false]);
  });

  it('builds the headers that the file includes, and never marks a neighbour in its place', async () => {
    const cwd = folderOf({
      ...cases,
      'work/boggle.c': 'not C',
      'work/exam.c': '#include "all.h"\n',
      'work/all.h': right,
    });
    const { rows } = await marksOf(cwd, ['mark', 'work/exam.c', '--cases', 'cases']);
    expect(rows).toMatchObject([
      { status: 'rule-violation', mark: 0, earned: 100, violations: [{ rule: 'file-name' }], review: [] },
    ]);
  });

  it("shows the compiler's messages", async () => {
    const { stdout } = await check(folderOf({ ...cases, 'boggle.c': program('does-not-compile') }));
    expect(stdout).toMatch(/Your program did not compile.*boggle\.c:\d+:\d+: error/s);
    expect(stdout).not.toMatch(/review/i);
  });

  it.each(['table', 'json', 'csv'])('gives no case away with --hide-cases, as a %s or on its page', async (format) => {
    const cwd = folderOf({ ...cases, 'boggle.c': program('wrong-score') });
    const { stdout } = await check(cwd, 'boggle.c', '--hide-cases', '--format', format, '--feedback', 'pages');
    expect(stdout).toMatch(/scoring|Your program /);
    expect(stdout).not.toMatch(CASES_GIVEN_AWAY);
    expect(readFileSync(join(cwd, 'pages/boggle.c.html'), 'utf8')).not.toMatch(/toecaps|bspl/i);
  });

  it('still names the kind of crash with --hide-cases', async () => {
    const cwd = folderOf({ ...cases, 'boggle.c': rightThen('*(volatile int *)0 = 1;') });
    const { stdout } = await check(cwd, 'boggle.c', '--hide-cases');
    expect(stdout).toContain('It crashed on 3 cases: segmentation fault.');
    expect(stdout).not.toMatch(CASES_GIVEN_AWAY);
  });

  it('stores the file with --run', async () => {
    const cwd = folderOf({ ...cases, 'cases/overrides.csv': 'student,mark,reason\nbob,80,x\n', 'ann/boggle.c': right });
    expect(await check(cwd, 'ann/boggle.c', '--run', 'exam')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('100 out of 100'),
    });
    expect((await marksOf(cwd, ['marks', 'exam'])).marks).toEqual({ 'ann/boggle.c': 100 });
  });

  it('still takes a zip for a download, whatever it is called', async () => {
    const cwd = folderOf({ ...cases, download: await zipOfFiles({ 'ann/boggle.c': right, 'bob/boggle.c': right }) });
    expect((await marksOf(cwd, ['mark', 'download', '--cases', 'cases'])).marks).toEqual({ ann: 100, bob: 100 });
  });
});

describe('mark on one file, given what it cannot use', () => {
  it.each([
    [['answer.pdf'], 'answer.pdf: this is not a C file. Give one program, called boggle.c'],
    [['answer.docx'], 'answer.docx: this is not a C file.'],
    [['missing.c'], 'missing.c: no such file or folder.'],
    [['huge.c'], 'over the limit of 1 MiB'],
    [['answer.pdf', '--run', 'exam'], 'answer.pdf: this is not a C file.'],
    [['boggle.c', '--late'], 'Give --run'],
    [['boggle.c', '--pattern', '{student}_{file}'], '--pattern is for a download'],
    [['boggle.c', '--format', 'html'], 'use --feedback'],
    [['boggle.c', '--format', 'canvas'], '--format canvas is for a whole class'],
    [['boggle.c', '--run', 'exam', '--student', ''], '--student is empty.'],
    [['class', '--student', 'ann'], '--student says whose one file is'],
  ])('refuses %j, and makes no store', async ([file, ...more], message) => {
    const cwd = folderOf({
      ...cases,
      'boggle.c': right,
      'class/ann/boggle.c': right,
      'huge.c': ' '.repeat(2 ** 20 + 1),
      'answer.pdf': '%PDF-1.7',
      'answer.docx': await zipOfFiles({ 'word/document.xml': '' }),
    });
    const { code, stdout, stderr } = await check(cwd, file, ...more);
    expect([code === 0, stdout, existsSync(join(cwd, '.boggle-grader'))]).toEqual([false, '', false]);
    expect(stderr).toContain(message);
  });
});
