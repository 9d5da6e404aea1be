import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { starterAssignment } from '../../../assignment/starter-file.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';
import { launchChromium } from '../../views/html/chromium.ts';
import { expectUsable, openConsole } from '../open-console.ts';
import { serve } from '../serve.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open(cwd: string, path: string) {
  const served = await serve(cwd);
  const page = await openConsole(browser, served.address, { timezoneId: 'America/New_York' });
  await page.goto(served.origin + path);
  return { page, served };
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const sampleOn = (page: Page) => page.locator('#sample .right-report pre').textContent();

it('takes a preset through the form to audited cases, and on through a change of rules and a restart', async () => {
  const cwd = folderOf();
  const name = 'José & 李 100%';
  const file = () => readFileSync(join(cwd, name, 'assignment.yaml'), 'utf8');
  const { page, served } = await open(cwd, '/assignments');
  await see(page, 'No assignments yet');
  await expectUsable(page);
  await field(page, 'Name').fill(name);
  await press(page, 'Create the assignment');

  await see(page, 'Total score: 12.');
  await press(page, 'Save');
  await see(page, 'Saved.');
  expect(file()).toBe(starterAssignment([]));

  await field(page, 'Shortest word').fill('0');
  await page.locator('.field-fault', { hasText: 'This must be a whole number from 1 to 20.' }).waitFor();
  await expectUsable(page);
  await field(page, 'Shortest word').fill('2');
  await field(page, 'Opening').fill('');
  await field(page, 'Line for a valid word').fill(' <b>{word}</b> {score} \n');
  await field(page, 'Line for an invalid word').fill('');
  await field(page, 'Total').fill('\n\n= {total}\n');
  await field(page, 'Points').fill('length');
  await field(page, 'Deadline').fill('2027-07-15T17:00');
  await see(page, '= 27');
  const valid = ['IS', 'TEAM', 'ACTOR', 'MASHED', 'TOECAPS', 'HCE'].map((word) => ` <b>${word}</b> ${word.length} \n`);
  expect(await sampleOn(page)).toBe(`${valid.join('')}\n\n= 27\n`);
  expect(file()).toBe(starterAssignment([]));

  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.getByRole('link', { name: 'Files', exact: true }).click({ noWaitAfter: true });
  expect(await asked).toBe('beforeunload');

  await press(page, 'Save and go to the cases');
  await see(page, 'No cases yet');
  expect(file()).toContain('  valid: " <b>{word}</b> {score} \\n"\n  invalid: ""\n  total: "\\n\\n= {total}\\n"\n');
  expect(file()).toContain('\ndeadline: 2027-07-15T17:00:00-04:00\n');
  await expectUsable(page);
  await field(page, 'Seed (optional)').fill('2041');
  await press(page, 'Write the cases');
  await see(page, 'with the seed 2041');
  await see(page, 'These cases fit the settings');
  await expectUsable(page);
  const newRun = await page.getByRole('link', { name: 'Mark a class with them' }).getAttribute('href');
  expect(new URL(newRun!, served.origin).searchParams.get('assignment')).toBe(name);

  await follow(page, '01-single-word');
  const expected = readFileSync(join(cwd, name, '01-single-word/expected.txt'), 'utf8');
  expect(await page.locator('.right-report pre').textContent()).toBe(expected);
  await expectUsable(page);

  await follow(page, 'Settings');
  await field(page, 'A word may step diagonally').uncheck();
  await press(page, 'Save');
  await see(page, 'These cases do not fit the settings');
  await served.stop();

  const again = await serve(cwd);
  await page.goto(again.address);
  await page.goto(`${again.origin}/assignments`);
  await follow(page, name);
  await follow(page, 'Cases');
  await see(page, 'These cases do not fit the settings');
  await expectUsable(page);
  await press(page, 'Write new cases');
  await see(page, 'The old ones were set aside.');
  await see(page, 'These cases fit the settings');
  expect((await boggleGrader(['audit', name], { cwd })).stdout).toContain('every known mistake loses marks');
});

it('moves the defaults with the task, and keeps both people’s changes when two save', async () => {
  const cwd = folderOf({ 'exam/assignment.yaml': '# ours\n' });
  const path = join(cwd, 'exam/assignment.yaml');
  const { page } = await open(cwd, '/assignment?assignment=exam');
  await field(page, 'The program').selectOption('solve');
  await field(page, 'Language').selectOption('Java');
  await expect.poll(() => field(page, 'File to hand in').inputValue(), { timeout: 60_000 }).toBe('Boggle.java');
  expect(await field(page, 'Letters may repeat on a board').isChecked()).toBe(true);
  expect(await field(page, 'Line for an invalid word').isVisible()).toBe(false);

  writeFileSync(path, '# ours\nlatePenalty: 20\n');
  await press(page, 'Save');
  await see(page, 'Someone else has changed the settings');
  expect(readFileSync(path, 'utf8')).toBe('# ours\nlatePenalty: 20\n');
  expect(await field(page, 'Late penalty (%)').inputValue()).toBe('20');
  await expectUsable(page);
  await press(page, 'Save');
  await see(page, 'Saved.');
  expect(readFileSync(path, 'utf8')).toBe('# ours\nlatePenalty: 20\ntask: solve\nprogram:\n  language: java\n');
});

it('opens a broken file as text, and keeps what was typed until it can be saved', async () => {
  const cwd = folderOf({ 'exam/assignment.yaml': '\r\n# </textarea>\r\nshceme: skills\r\n' });
  const path = join(cwd, 'exam/assignment.yaml');
  const { page } = await open(cwd, '/assignment?assignment=exam');
  await see(page, 'assignment.yaml:3: there is no setting "shceme"');
  expect(await field(page, 'assignment.yaml').inputValue()).toBe('\n# </textarea>\nshceme: skills\n');

  writeFileSync(path, '# theirs\r\n');
  await field(page, 'assignment.yaml').fill('\nlimits: { cpuSeconds: 0 }\n');
  await press(page, 'Save');
  await see(page, 'assignment.yaml:2: limits.cpuSeconds must be');
  await field(page, 'assignment.yaml').fill('\nlimits: { cpuSeconds: 3 }\n');
  await press(page, 'Save');
  await see(page, '# theirs');
  await expectUsable(page);
  await press(page, 'Save over it');
  await see(page, 'Saved.');
  expect(readFileSync(path, 'utf8')).toBe('\r\nlimits: { cpuSeconds: 3 }\r\n');
});

it('brings in a folder of cases, mends it, tries a solution, and takes files', async () => {
  const cwd = folderOf({ 'mine/notes.txt': '' });
  const elsewhere = folderOf({ 'mine/one/board.txt': 'ABCD\nEFGH\nIJKL\nMNOP\n', 'mine/one/words.txt': 'ABC\nACE\n' });
  const { page } = await open(cwd, '/assignments');
  await page.getByLabel('Choose a folder').setInputFiles(join(elsewhere, 'mine'));
  await see(page, 'There is already a "mine"');
  await expectUsable(page);
  await field(page, 'Name').fill('quiz');
  await press(page, 'Bring it in');
  await see(page, 'These cases miss some mistakes');
  await see(page, 'Never moves diagonally:');
  expect(readdirSync(join(cwd, 'mine'))).toEqual(['notes.txt']);
  expect(readdirSync(join(cwd, 'quiz'))).toEqual(['assignment.yaml', 'one']);
  await expectUsable(page);
  await press(page, 'Add the missing cases');
  await see(page, 'Every known mistake loses marks.');

  await field(page, 'Your boggle.c').setInputFiles(join(root, 'samples/class/right-answer/boggle.c'));
  await press(page, 'Try it');
  await see(page, 'boggle.c gets 100');

  await follow(page, 'Files');
  await field(page, 'Files to provide').setInputFiles({
    name: 'José.h',
    mimeType: 'text/plain',
    buffer: Buffer.from('int a;'),
  });
  await press(page, 'Upload the files');
  await page.getByRole('button', { name: 'Set aside José.h' }).waitFor();
  const words = { name: 'ours.txt', mimeType: 'text/plain', buffer: Buffer.from('\ufeffcat\r\ndog\r\n', 'utf16le') };
  await field(page, 'A file of words, one per line').setInputFiles(words);
  await press(page, 'Upload the dictionary');
  await see(page, 'It has 2 words.');
  await expectUsable(page);
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download as a zip')]);
  expect(download.suggestedFilename()).toBe('quiz.zip');

  // The dictionary has made the audit and the solution's mark out of date.
  await follow(page, 'Cases');
  await see(page, 'These cases do not fit the settings');
  expect(await page.getByText('boggle.c gets').count()).toBe(0);
});
