import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { launchChromium } from '../../views/html/chromium.ts';
import { expectUsable, openConsole } from '../open-console.ts';
import { canvasExport, filledExport, servedClass } from './served-class.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function openClass(path: string) {
  const { address, origin } = await servedClass();
  const page = await openConsole(browser, address);
  await page.goto(`${origin}${path}?run=exam`);
  return page;
}

async function downloadedBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

const patiently = { timeout: 60_000 };

it('narrows the table while a filter is typed, keeps the view on a reload, and leads to a student', async () => {
  const page = await openClass('/students');
  const expectNames = (names: string[]) =>
    expect.poll(() => page.locator('tbody th a').allTextContents(), patiently).toEqual(names);
  await expectUsable(page);

  await page.getByLabel('Search by name or id').pressSequentially('zed');
  await page.getByText('No student matches.').waitFor();
  await expectUsable(page);
  await page.getByLabel('Search by name or id').fill('');
  await page.getByLabel('Review', { exact: true }).selectOption('similar');
  await expectNames(['ann', 'eve']);
  await page.getByRole('link', { name: /^Student\b/ }).click();
  await expectNames(['eve', 'ann']);
  await page.getByLabel('Late').check();
  await expectNames(['eve']);
  await page.reload();
  await expectNames(['eve']);
  const saved = await downloadedBy(page, page.getByRole('link', { name: 'Save as CSV' }));
  expect(saved).toEqual({
    name: 'exam-students.csv',
    text: expect.stringMatching(/why\r\neve,5,marked,true,100,.*\r\n$/),
  });

  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('img', { name: '100: 2' }).waitFor();
  await page.getByText('1 student handed in late, and no late penalty is set.').waitFor();
  await page.getByText('Did not compile').click();
  await expectUsable(page);
  await page.locator('#similar').getByRole('link', { name: 'eve' }).click();
  await page.waitForURL('**/student?run=exam&student=eve');

  await page.goto(new URL('/students?run=other', page.url()).href);
  await expectUsable(page);
});

it('shows what a gradebook lacks before it is downloaded, and downloads the other files', async () => {
  const page = await openClass('/hand-back');
  const button = (name: string) => page.getByRole('button', { name });
  const choose = (text: string) =>
    page.getByLabel('Gradebook').setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await page.getByText(/students need review/).waitFor();

  await choose('a,b\n');
  await page.getByText('grades.csv: this is neither').waitFor();
  await expectUsable(page);
  await choose(canvasExport);
  await page.getByText('Choose the column that the marks go in.').waitFor();
  expect(await button('Download the filled gradebook').count()).toBe(0);
  await page.getByLabel('Assignment’s column').selectOption('Exam (8)');
  await page.getByText('NOT MATCHED in the gradebook (1): eve').waitFor();
  expect(await downloadedBy(page, button('Download the filled gradebook'))).toEqual({
    name: 'exam-gradebook.csv',
    text: filledExport,
  });

  await page.getByLabel('Learning system').selectOption('Canvas');
  await page.getByText('The marks are out of 100.').waitFor();
  // Enter checks the form again, and downloads nothing.
  await page.getByLabel('Points').last().fill('10');
  await page.keyboard.press('Enter');
  await page.getByText('The marks are out of 100.').waitFor({ state: 'detached' });
  await expectUsable(page);
  expect((await downloadedBy(page, button('Download the import file'))).text).toContain('\r\nbob,2,,9\r\n');
  expect((await downloadedBy(page, button('Download the feedback pages'))).name).toBe('exam-feedback.zip');
});

it('shows every badge whole on a phone', async () => {
  const page = await openClass('/students');
  await page.setViewportSize({ width: 375, height: 700 });
  const cut = await page.$eval('#student-list .table', (table) =>
    [...table.querySelectorAll('.badge')]
      .filter((badge) => badge.getBoundingClientRect().right > table.getBoundingClientRect().right)
      .map((badge) => badge.textContent),
  );
  expect(cut).toEqual([]);
  expect(await page.locator('#student-list .badge:visible').allTextContents()).toContain('Adjusted');
});
