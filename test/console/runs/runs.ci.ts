import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { canMark, cases, marksOf, program, right } from '../../support/class.ts';
import { boggleGrader, folderOf, writeFiles } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { launchChromium } from '../../views/html/chromium.ts';
import { drop, expectUsable, openConsole } from '../open-console.ts';
import { serve } from '../serve.ts';
import { keptUploads, sleeper } from './as-a-browser.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

describe.runIf(canMark)('in Chromium', () => {
  it('a dropped folder is read as the command reads it, takes a file by email, is marked again and is deleted', async () => {
    const cwd = folderOf(cases);
    const hostile = '<img src=x> José 李';
    const outside = folderOf({
      'week 1/ann/boggle.c': right,
      'week 1/ann/.notes': '',
      'week 1/.DS_Store': '',
      [`week 1/${hostile}/boggle.c`]: program('no-diagonals'),
      'mail/boggle.c': right,
    });
    mkdirSync(join(outside, 'week 1/nothing'));
    const served = await serve(cwd);
    const page = await openConsole(browser, served.address);
    await expectUsable(page);

    await drop(page, join(outside, 'week 1'));
    await button(page, 'Mark 3 students').waitFor();
    expect(await page.getByLabel('Run name').inputValue()).toBe('week 1');
    expect(await page.getByRole('rowheader').allInnerTexts()).toEqual(
      ['nothing', hostile, 'ann'].map((name) => expect.stringContaining(name)),
    );
    expect(await page.getByRole('row', { name: 'ann' }).innerText()).toContain('.notes');
    await expectUsable(page);
    // Pressed at once, the button must not start the work under the name that was there before.
    await page.getByLabel('Skip the hints').check();
    await page.getByLabel('Run name').fill('exam');
    await button(page, 'Mark 3 students').click();
    await link(page, 'Continue').waitFor();
    await expectUsable(page);
    const marks = async () => (await marksOf(cwd, ['marks', 'exam'])).marks;
    expect(await marks()).toEqual({ ann: 100, [hostile]: 33.33, nothing: 0 });

    await page.goto(`${served.origin}/mark-again?run=exam`);
    await expectUsable(page);
    await page.getByLabel('Choose a file').setInputFiles(join(outside, 'mail/boggle.c'));
    await page.getByLabel('Skip the hints').and(page.locator('#choices *')).check();
    await page.getByLabel('Student', { exact: true }).fill('nothing');
    await page.getByText('This replaces the program of nothing.').waitFor();
    await page.reload();
    await button(page, "Mark the file as nothing's").waitFor();
    await expectUsable(page);
    await button(page, "Mark the file as nothing's").click();
    await link(page, 'Continue').waitFor();

    writeFiles(cwd, {
      'cases/assignment.yaml': 'weights: { straight: 2 }\n',
      'cases/overrides.csv': 'student,mark,reason\nann,100,appeal\nanne,100,appeal\n',
    });
    await page.goto(`${served.origin}/hand-back?run=exam`);
    await page.getByText('These marks are out of date').waitFor();
    await page.getByText('Some overrides are not in these marks yet').waitFor();
    await page.getByText('nobody in this run is called "anne"').waitFor();
    await expectUsable(page);
    await link(page, 'Mark again').last().click();
    await page.getByLabel('Skip the hints').check();
    await button(page, 'Show what would change').click();
    await page.getByText('1 mark would change').waitFor();
    await expectUsable(page);
    expect((await marks())[hostile]).toBe(33.33);
    await button(page, 'Apply').click();
    await page.getByText('1 mark changed').waitFor();
    expect(await marks()).toEqual({ ann: 100, [hostile]: 50, nothing: 100 });

    await link(page, 'Runs').click();
    await link(page, 'Delete exam').click();
    await page.getByLabel("Type the run's name").fill('Exam');
    await button(page, 'Delete this run').click();
    await page.getByText('nothing was deleted').waitFor();
    await expectUsable(page);
    await page.getByLabel("Type the run's name").fill('exam');
    await button(page, 'Delete this run').click();
    await page.getByText('No runs yet').waitFor();
  });

  it('the sample class is marked in one click', async () => {
    const cwd = folderOf();
    const page = await openConsole(browser, (await serve(cwd)).address);
    await button(page, 'Try the sample class').click();
    await link(page, 'Continue').click({ timeout: 600_000 });
    await link(page, 'right-answer').waitFor();
    const { marks } = await marksOf(cwd, ['marks', 'sample-class']);
    expect(marks).toMatchObject({ 'right-answer': 100, 'sent-a-pdf': 0 });
    await link(page, 'Mark again').first().click();
    expect(await page.getByLabel('Assignment', { exact: true }).inputValue()).toBe('sample-cases');
  });

  it('a marking can be followed and cancelled, and is then offered with its own assignment', async () => {
    // Bob's program holds the marking up, so that it cannot end before it is cancelled.
    const cwd = folderOf({
      ...cases,
      'cases/assignment.yaml': 'limits: { wallSeconds: 300 }\n',
      'another/assignment.yaml': '',
    });
    const page = await openConsole(browser, (await serve(cwd)).address);
    await drop(page, join(folderOf({ 'exam/ann/boggle.c': right, 'exam/bob/boggle.c': sleeper }), 'exam'));
    await page.getByLabel('Assignment', { exact: true }).selectOption('cases');
    await button(page, 'Mark 2 students').click();
    await page.getByText('Marking: 1 of 2').waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('Cancelled', { exact: true }).waitFor();
    await link(page, 'Runs').click();
    await link(page, 'Finish it').waitFor();
    await expectUsable(page);
    await link(page, 'Finish it').click();
    expect(await page.getByLabel('Assignment', { exact: true }).inputValue()).toBe('cases');
  });

  it("an upload can be cancelled, a chosen folder of pairs can be discarded, and a terminal's run appears", async () => {
    const cwd = folderOf();
    const pairs = folderOf({ 'a/board.txt': board, 'a/words.txt': 'lap\n' });
    const served = await serve(cwd);
    const page = await openConsole(browser, served.address);
    await link(page, 'New run').click();
    await page.waitForURL(/new-run/);
    await page.route('**/uploads?*', () => {}, { times: 1 });
    const asked = page.waitForRequest('**/uploads?*');
    await page.getByLabel('Choose a folder').setInputFiles(pairs);
    await asked;
    await expectUsable(page);
    await button(page, 'Cancel the upload').click();

    await page.getByLabel('Choose a folder').setInputFiles(pairs);
    await button(page, 'Grade 1 pair').waitFor();
    await expectUsable(page);
    await link(page, 'Runs').click();
    await link(page, 'Go on').waitFor();
    expect(keptUploads(cwd)).toHaveLength(1);
    await boggleGrader(['grade', pairs, '--run', 'typed'], { cwd });
    await page.getByRole('listitem').filter({ hasText: 'typed' }).getByText('Graded', { exact: true }).waitFor();
    await expectUsable(page);
    await button(page, 'Discard').click();
    await vi.waitFor(() => expect(keptUploads(cwd)).toEqual([]), 60_000);
  });
});
