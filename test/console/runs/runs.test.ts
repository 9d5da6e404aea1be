import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { address } from '../../../console/addresses.ts';
import { secondsToNextLook, watchAfter } from '../../../console/runs/list/polling.ts';
import { canMark, cases, mark, marksOf, program, right } from '../../support/class.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { serve } from '../serve.ts';
import { browserOf, hiddenFieldsIn, keptUploads } from './as-a-browser.ts';

const pairs = { 'a/board.txt': board, 'a/words.txt': 'lap\n', 'b/board.txt': board, 'b/words.txt': 'ham\n' };

it("keeps the sample's cases out of an assignment, where they would count in its marks", async () => {
  const cwd = folderOf({ ...pairs, 'assignment.yaml': 'scheme: skills\n' });
  const response = await (await serve(cwd)).post('/sample');
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining('is itself an assignment')]);
  expect(readdirSync(cwd)).not.toContain('sample-cases');
});

it('says why it refuses a form that is damaged or too large', async () => {
  const { request, post } = await serve(folderOf(cases));
  const damaged = { method: 'POST', body: 'cut', headers: { 'Content-Type': 'multipart/form-data; boundary=x' } };
  for (const path of ['/delete?run=exam', '/assignment/provided?assignment=cases']) {
    const answer = await request(path, damaged);
    expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('did not arrive whole')]);
  }
  const answer = await post('/delete?run=exam', { name: 'x'.repeat(3 * 2 ** 20) });
  expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('over the limit of 1 MiB')]);
});

describe('the reading of an upload', () => {
  it("names the user's file and the form's fields, never a kept path or a flag, and offers no start", async () => {
    const cwd = folderOf(cases);
    const { upload, text } = browserOf(await serve(cwd));
    const read = async (name: string, content, more = {}) =>
      text('/upload/reading', {
        upload: await upload(name, content),
        kind: 'students',
        run: 'exam',
        assignment: 'cases',
        ...more,
      });
    const unknown = { 'ann-1-boggle.c': right, 'bo-1-boggle.c': right };
    const readings = await Promise.all([
      read('cut.zip', 'PK\x03\x04 and no more'),
      read('odd.zip', unknown),
      read('odd.zip', unknown, { pattern: '{student}/{file}' }),
      read('odd.zip', unknown, { pattern: 'nobody' }),
      read('odd.zip', unknown, { run: 'a/b' }),
      read('odd.zip', unknown, { kind: 'pairs' }),
    ]);
    expect(readings).toEqual([
      expect.stringMatching(/^ cut\.zip: .*cut short/),
      expect.stringContaining("give the pattern '{student}_{file}'"),
      expect.stringContaining('No name in the download fits the pattern'),
      expect.stringContaining('{student}'),
      expect.stringContaining('"a/b" cannot name a run'),
      expect.stringMatching(/^ odd\.zip holds no board\.txt/),
    ]);
    expect(readings.join('\n')).not.toMatch(/--[a-z]|uploads\/|(Mark|Grade) \d/);
    expect(readdirSync(join(cwd, '.boggle-grader'))).toEqual(['console']);
  });

  it('says how to mend a machine that lacks the language, and never offers to go without a sandbox', async () => {
    const cwd = folderOf({ ...cases, 'cases/assignment.yaml': 'program: { language: python }\n' });
    const { upload, text } = browserOf(await serve(cwd, { env: { PATH: '' } }));
    const id = await upload('class.zip', { 'ann/boggle.py': '', 'bob/boggle.py': '' });
    const reading = await text('/upload/reading', { upload: id, kind: 'students', run: 'exam', assignment: 'cases' });
    expect(reading).toMatch(/programs cannot be run here.*To fix it: /);
    expect(reading).not.toMatch(/no-sandbox|Mark 2 students/);
  });
});

describe('a run of pairs', () => {
  it("is graded by an assignment's rules, graded again, and deleted only by its name", async () => {
    const run = '<img src=x> 100% José 李';
    const cwd = folderOf({ 'long/assignment.yaml': 'game: { minLength: 4 }\n' });
    const served = await serve(cwd);
    const { upload, submit, ended, standing, markup, text } = browserOf(served);
    const choices = { upload: await upload('pairs.zip', pairs), kind: 'pairs', run, rules: 'assignment:long' };
    const [job, second] = await Promise.all([submit('/upload/start', choices), submit('/upload/start', choices)]);
    expect(second).toBe(job);
    expect(await ended(job)).toContain("Graded 2 of the run's 2 pairs.");
    expect(await submit('/upload/start', choices)).toBe(job);
    expect(keptUploads(cwd)).toEqual([]);
    const rows = JSON.parse((await boggleGrader(['results', run, '--format', 'json'], { cwd })).stdout);
    expect(rows.map(({ score }) => score)).toEqual([0, 0]);

    expect(await markup('/')).not.toContain('<img src=x>');
    expect(await standing(run)).toMatch(/2 pairs Graded/);
    expect(await markup('/run-standing', { run })).not.toContain('hx-get');
    const opened = await served.request(address('/run', { run }), { redirect: 'manual' });
    expect(opened.headers.get('Location')).toBe(address('/pairs', { run }));
    expect(await ended(await submit(address('/regrade', { run })))).toMatch(/Done Graded 2 of the run's 2 pairs/);

    expect((await served.post(address('/delete', { run }), { name: 'exam' })).status).toBe(400);
    expect(await standing(run)).toMatch(/2 pairs/);
    const list = await submit(address('/delete', { run }), { name: run.normalize('NFD') });
    expect(await text(list)).toMatch(/Deleted run .*No runs yet/);
    expect((await served.request(job)).status).toBe(404);
  });
});

describe.runIf(canMark)('marking again', () => {
  it('preselects an assignment only where it is known which one the run was marked with', async () => {
    const cwd = folderOf({ ...cases, 'class/ann/boggle.c': right, 'class/bob/boggle.c': program('no-diagonals') });
    await mark(cwd, 'class', '--no-hints');
    const served = await serve(cwd);
    const { markup, submit, ended } = browserOf(served);
    const preselected = async () =>
      /<option value="([^"]*)" selected/.exec(await markup('/mark-again', { run: 'exam' }))![1];
    expect(await preselected()).toBe('cases');
    cpSync(join(cwd, 'cases'), join(cwd, 'copy'), { recursive: true });
    expect(await preselected()).toBe('');
    expect((await served.post('/mark-again?run=exam', { apply: 'yes' })).status).toBe(400);
    expect((await served.post('/mark-again?run=exam', { apply: 'yes', assignment: '..' })).status).toBe(404);

    // Bob passes only the case "straight".
    writeFiles(cwd, { 'copy/assignment.yaml': 'weights: { straight: 2 }\n' });
    const page = await submit('/mark-again?run=exam', { assignment: 'copy', noHints: 'on', apply: 'yes' });
    expect(await ended(page)).toMatch(/1 mark changed.*bob 33\.33 50/);
    expect((await marksOf(cwd, ['marks', 'exam'])).marks).toEqual({ ann: 100, bob: 50 });
    expect(await preselected()).toBe('copy');

    await boggleGrader(['delete', 'exam', '--yes'], { cwd });
    expect(readdirSync(join(cwd, '.boggle-grader/console/runs'))).toEqual([]);
  });

  it('applies only what was shown, and shows the changes again once the assignment has been edited', async () => {
    const cwd = folderOf({ ...cases, 'class/bob/boggle.c': program('no-diagonals') });
    await mark(cwd, 'class', '--no-hints');
    const { markup, submit, ended } = browserOf(await serve(cwd));
    const pressApply = async (page: string) =>
      submit('/mark-again?run=exam', { ...hiddenFieldsIn(await markup(page)), apply: 'yes' });

    // Bob passes only the case "straight".
    writeFiles(cwd, { 'cases/assignment.yaml': 'weights: { straight: 2 }\n' });
    let page = await submit('/mark-again?run=exam', { assignment: 'cases', noHints: 'on' });
    expect(await ended(page)).toMatch(/1 mark would change.*bob 33\.33 50/);
    const edits: [Record<string, string>, RegExp][] = [
      [{ 'cases/assignment.yaml': 'weights: { straight: 6 }\n' }, /would change.*bob 33\.33 75/],
      [{ 'cases/overrides.csv': 'student,mark,reason\nbob,10,copied\n' }, /would change.*bob 33\.33 10/],
    ];
    for (const [edit, changes] of edits) {
      writeFiles(cwd, edit);
      page = await pressApply(page);
      const shown = await ended(page);
      expect(shown).toContain('Nothing was applied');
      expect(shown).toMatch(changes);
    }
    const applied = await ended(await pressApply(page));
    expect(applied).toMatch(/1 mark changed.*bob 33\.33 10/);
    expect(applied).not.toContain('Nothing was applied');
  });
});

describe('a run on a stack', () => {
  const working = (done: number) => ({ kind: 'pairs', state: 'working', total: 100, done, problems: 0 }) as const;

  it('is looked at ever less often while nothing changes, and then no more until it does', () => {
    const pauses: (number | undefined)[] = [];
    let watch = watchAfter(undefined, working(1));
    for (let look = 0; look < 10; look++) {
      pauses.push(secondsToNextLook(working(1), watch, false));
      watch = watchAfter(watch, working(1));
    }
    expect(pauses).toEqual([3, 6, 12, 24, 48, 60, 60, 60, 60, undefined]);
    expect(secondsToNextLook(working(2), watchAfter(watch, working(2)), false)).toBe(3);
  });
});
