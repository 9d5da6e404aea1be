import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rememberAssignment } from '../../../client/kept/assignment-notes.ts';
import { fakeClass } from '../../client/marks/fake-class.ts';
import { canMark, cases, mark, marks, program, right } from '../../support/class.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { serve } from '../serve.ts';
import { browserOf, hiddenFieldsIn, linkIn, textOf } from './as-a-browser.ts';

const ANOTHER = "does not look like this run's assignment";
const other = {
  'other/one/board.txt': board,
  'other/one/words.txt': 'lap\n',
  'other/overrides.csv': 'student,mark,reason\nann,9,of another exam\n',
};

/** Ann's run, marked without a compiler by the folder `cases`. */
async function markedClass(files = {}) {
  const cwd = folderOf({ ...cases, ...files });
  const exam = await fakeClass(join(cwd, '.boggle-grader'));
  await exam.mark({ ann: 'right' }, { cases: join(cwd, 'cases') });
  const remember = async () =>
    rememberAssignment((await exam.client.storePlace()).keptFolder, 'exam', join(cwd, 'cases'));
  const served = await serve(cwd);
  const browser = browserOf(served);
  const upload = await browser.upload('more.zip', { 'bob/boggle.c': right });
  const reading = (assignment: string, run = 'exam') =>
    browser.markup('/upload/reading', { upload, kind: 'students', run, assignment });
  return { ...browser, cwd, exam, served, remember, reading };
}

describe.runIf(canMark)('marking again', () => {
  it('with another assignment stores nothing until its dry run has been shown under a warning', async () => {
    const cwd = folderOf({ ...cases, ...other, 'class/ann/boggle.c': right });
    await mark(cwd, 'class', '--no-hints');
    const { markup, submit, ended } = browserOf(await serve(cwd));
    const page = await submit('/mark-again?run=exam', { assignment: 'other', noHints: 'on', apply: 'yes' });
    const shown = await ended(page);
    expect(shown).toContain(`other ${ANOTHER}`);
    expect(shown).toMatch(/overrides of 1 student would change.*ann : from none to mark 9 \(of another exam\)/);
    expect((await marks(cwd)).marks).toEqual({ ann: 100 });

    await ended(await submit('/mark-again?run=exam', { ...hiddenFieldsIn(await markup(page)), apply: 'yes' }));
    expect((await marks(cwd)).marks).toEqual({ ann: 9 });
  });

  it('lists the marks that change apart from those that an override holds', async () => {
    const half = program('no-diagonals');
    const held = { 'cases/overrides.csv': 'student,mark,reason\ncy,80,appeal\n' };
    const cwd = folderOf({ ...cases, ...held, 'class/bob/boggle.c': half, 'class/cy/boggle.c': half });
    await mark(cwd, 'class', '--no-hints');
    writeFiles(cwd, { 'cases/assignment.yaml': 'weights: { straight: 2 }\n' });
    const { submit, ended } = browserOf(await serve(cwd));
    const shown = await ended(await submit('/mark-again?run=exam', { assignment: 'cases', noHints: 'on' }));
    expect(shown).toMatch(/1 mark would change.* bob 33\.33 50 1 other mark stays.* cy 80 33\.33 50/);
    expect(shown).not.toMatch(new RegExp(`${ANOTHER}|overrides of`));
  });
});

it('warns of a further download with other cases, another language, or another folder than last time', async () => {
  const copyIn = (folder: string) =>
    Object.fromEntries(Object.entries(cases).map(([path, text]) => [path.replace('cases', folder), text]));
  const python = { ...copyIn('python'), 'python/assignment.yaml': 'program: { language: python }\n' };
  const { reading, remember } = await markedClass({ ...other, ...python, ...copyIn('copy') });
  const said = async (assignment: string) => textOf(await reading(assignment));
  expect(await said('other')).toMatch(new RegExp(`${ANOTHER}.*0 of the run's 3 cases.*ann : from none to mark 9`));
  expect(await said('python')).toMatch(new RegExp(`${ANOTHER}.*It is for Python, and the run is in C`));
  await remember();
  expect(await said('copy')).toMatch(new RegExp(`${ANOTHER}.*last marked this run with cases`));
  expect(await said('cases')).not.toContain(ANOTHER);
});

it('says on Students and Hand back, once they have loaded, that the marks are out of date', async () => {
  const { cwd, served, markup, remember } = await markedClass();
  const check = '/out-of-date?run=exam';
  expect(await markup('/students', { run: 'exam' })).toContain(`"${check}"`);
  expect(await markup('/hand-back', { run: 'exam' })).toContain(`"${check}&amp;overrides=yes"`);
  expect((await served.request(check)).status).toBe(204);
  expect((await served.request('/out-of-date?run=a/b')).status).toBe(204);

  writeFiles(cwd, { 'cases/assignment.yaml': 'weights: { straight: 2 }\n' });
  const note = await markup(check);
  expect(textOf(note)).toMatch(/These marks are out of date.*Settings changed: weights/);
  expect(linkIn(note, 'Mark again')).toBe('/mark-again?run=exam');

  await remember();
  writeFiles(cwd, { 'cases/assignment.yaml': 'nonsense: 1\n' });
  expect(await markup(check)).toContain('These marks may be out of date');
});

it('says on Hand back what of overrides.csv is not in the marks', async () => {
  const { cwd, exam, markup, text } = await markedClass();
  const check = '/out-of-date?run=exam&overrides=yes';
  expect(await markup('/hand-back', { run: 'exam' })).toContain(check.replace('&', '&amp;'));
  const said = () => text('/out-of-date', { run: 'exam', overrides: 'yes' });
  expect(await said()).toBe('');

  writeFiles(cwd, { 'cases/overrides.csv': 'student,mark,reason\nann,80,appeal\n<img src=x>,50,appeal\n' });
  const ofNobody = / overrides\.csv:3: nobody in this run is called "<img src=x>"/;
  expect(await said()).toMatch(/not in these marks yet.*changes for ann /);
  expect(await said()).toMatch(ofNobody);

  await exam.mark({ ann: 'right' }, { cases: join(cwd, 'cases') });
  expect(await said()).not.toContain('not in these marks yet');
  expect(await said()).toMatch(ofNobody);

  // A line that a later decision has replaced is not waiting to be applied.
  writeFiles(cwd, { 'cases/overrides.csv': 'student,mark,reason\nann,80,appeal\n' });
  const [{ student, revision }] = await exam.client.students('exam');
  await exam.client.decide('exam', { students: [{ student, revision }], mark: 90, reason: 'Again', by: 'Kim' });
  expect(await said()).toBe('');

  writeFiles(cwd, { 'cases/overrides.csv': 'student,mark,reason\nann,eighty,appeal\n' });
  expect(await said()).toMatch(/cannot be applied.* overrides\.csv:2: /);
});

it('says before new work is marked which overrides will go on applying to it', async () => {
  const { upload, text } = await markedClass({ 'cases/overrides.csv': 'student,mark,reason\nann,30,sent a PDF\n' });
  const choices = { kind: 'one-file', run: 'exam', assignment: 'cases', upload: await upload('boggle.c', right) };
  const said = (student: string) => text('/upload/reading', { ...choices, student });
  expect(await said('ann')).toMatch(/will apply to the new work too\. ann : mark 30 \(sent a PDF\)/);
  expect(await said('bob')).not.toContain('new work too');
});

it('says in a sentence that the cases do not fit, links to them, and folds the details away', async () => {
  const { cwd, served, reading } = await markedClass();
  writeFiles(cwd, { 'cases/seven/expected.txt': 'by other rules\n' });
  const again = await (await served.post('/mark-again?run=exam', { assignment: 'cases' })).text();
  for (const page of [again, await reading('cases'), await reading('cases', 'new')]) {
    const [open, folded] = page.split('<details');
    expect(textOf(open)).toContain('The cases of cases do not fit its settings');
    expect(linkIn(open, 'Go to its Cases tab')).toBe('/assignment/cases?assignment=cases');
    expect(open).not.toContain('expected.txt');
    expect(folded).toContain('seven/expected.txt');
    expect(page).not.toContain(join(cwd, 'cases'));
  }
});

it("does not take a .csv for a student's file, and says where it goes", async () => {
  const { served, upload, markup, text } = await markedClass();
  const id = await upload('Grades.CSV', 'Student,ID\n');
  const choices = { upload: id, kind: 'one-file', run: 'exam', assignment: 'cases', student: 'ann' };
  for (const path of ['/upload', '/upload/reading']) {
    expect(await text(path, choices)).toMatch(/gradebook goes on the class's Hand back tab.*assignment's Files tab/);
    expect(await markup(path, choices)).not.toMatch(/upload\/(start|reading)/);
  }
  expect((await served.post('/upload/start', choices)).status).toBe(400);
});
