import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { pathAt } from '../../client/pairs/many-pairs.ts';
import { pair } from '../../support/exam.ts';
import { needs } from '../../support/needs.ts';
import { chromiumPath, launchChromium } from '../../views/html/chromium.ts';
import { expectUsable, openConsole } from '../open-console.ts';
import { ENDLESS, IMAGE, twoWeeks } from './two-weeks.ts';

describe.runIf(needs('Chromium', chromiumPath !== undefined))('results, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(path: string, many = 0) {
    const weeks = await twoWeeks(many);
    const page = await openConsole(browser, weeks.served.address);
    await page.goto(weeks.served.origin + path);
    return { ...weeks, page };
  }
  const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
  const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
  const startsWith = (page: Page, path: string) =>
    page.locator('tbody tr:first-child').getByText(path, { exact: true }).waitFor();

  async function saved(page: Page) {
    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Save as CSV').click()]);
    return readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
  }

  it('filters, sorts and pages a run, and keeps that through Back and a reload', async () => {
    const { page } = await open('/pairs?run=week1', 120);
    await link(page, 'Next').press('Enter');
    await startsWith(page, pathAt(97));
    await page.locator('.table:focus').waitFor();
    await link(page, 'Score').click();
    await startsWith(page, IMAGE);

    await page.getByLabel('Filter by path').fill('E&+:011');
    await shows(page, '10 matching pairs');
    expect(new URL(page.url()).search).toMatch(
      /^\?run=week1&(?=.*sort=score)(?=.*order=down)(?=.*search=E)(?!.*status)/,
    );
    await page.reload();
    await startsWith(page, pathAt(111));
    expect((await saved(page)).slice(1, 3).map((line) => line.split(',')[1])).toEqual([pathAt(111), pathAt(115)]);

    await page.getByRole('button', { name: 'Rejected' }).click();
    await shows(page, '1 matching pair');
    await page.getByRole('button', { name: 'Rejected', pressed: true }).waitFor();
    await expectUsable(page);
    await page.goBack();
    await shows(page, '10 matching pairs');
    expect(await page.getByLabel('Filter by path').inputValue()).toBe('E&+:011');
    expect(await page.getByLabel('Filter by status').inputValue()).toBe('');

    await page.getByLabel('Filter by status').selectOption('failed');
    await shows(page, 'Nothing matches');
    await expectUsable(page);
  });

  it('shows the progress of a run that has not ended, and the new rows once it has', async () => {
    const { page, store, client } = await open('/pairs?run=week2');
    for (const [key, text] of Object.entries(pair('submissions/week2/late')))
      await store.bucket.put(key, Buffer.from(text));
    await page.reload();
    await shows(page, '3 of 4 pairs are done');
    await expectUsable(page);
    await client.results('week2');
    await link(page, 'late').waitFor();
  });

  it("traces a pair's words from the keyboard, and shows how its output differs", async () => {
    const { page } = await open('/pairs?run=week1');
    await link(page, IMAGE).click();
    await page
      .getByRole('img', { name: 'Trace: L in row 1, column 4; A in row 2, column 3; P in row 1, column 3.' })
      .waitFor();
    expect(await page.locator('.differences .printed').first().textContent()).toBe('Valid word: DOT, score: 1.');
    await page.getByRole('radio', { name: 'LAP' }).press('ArrowUp');
    await shows(page, 'There is no G on the board.');
    await page.reload();
    await shows(page, 'There is no G on the board.');
    expect(await page.locator('main img').count()).toBe(0);
    await expectUsable(page);

    await link(page, '← week1').click();
    await link(page, 'ragged').click();
    await shows(page, /^board.txt:2: /);
    await expectUsable(page);
  });

  it('compares two runs page by page, and leads to each pair', async () => {
    const { page } = await open('/compare?a=week1', 99);
    await expectUsable(page);
    await page.getByLabel('After').selectOption('week2');
    await page.getByRole('button', { name: 'Compare' }).click();
    await shows(page, '1–100 of 102');
    await link(page, 'Next').click();
    await shows(page, 'score 1 → 2');
    await expectUsable(page);
    await link(page, 'After: =1+1 in week2').click();
    await shows(page, 'Valid word: ACTOR, score: 2.');
  });

  it('runs SQL from the keyboard, keeps it beside a fault, and cancels it', async () => {
    const { page } = await open('/sql');
    const editor = page.getByLabel('Query', { exact: true });
    async function run(sql: string) {
      await editor.fill(sql);
      await editor.press('Control+Enter');
    }
    const good = "SELECT path, score -- a note\nFROM submissions WHERE run = 'week1' ORDER BY path";
    await run(good);
    await shows(page, '3 rows');
    expect(await page.locator('#answer td').allTextContents()).toEqual([IMAGE, '12', '=1+1', '1', 'ragged', 'NULL']);
    expect(await saved(page)).toEqual(['path,score', `${IMAGE},12`, "'=1+1,1", 'ragged,']);
    await expectUsable(page);

    await run('SELECT zzz FROM students');
    await shows(page, '"Tables" on this page lists the columns.');
    expect(await editor.inputValue()).toBe('SELECT zzz FROM students');
    await page.goBack();
    await shows(page, '3 rows');
    expect(await editor.inputValue()).toBe(good);

    await run(ENDLESS);
    await run(`${ENDLESS} -- again`);
    await shows(page, 'Running the query');
    await expectUsable(page);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await shows(page, 'The query was cancelled.');
    await page.getByText('Running the query').waitFor({ state: 'hidden' });

    await run(`SELECT 1 AS wide -- ${'x'.repeat(60_000)}`);
    await shows(page, '1 row');
    await run(`SELECT 1 -- ${'x'.repeat(70_000)}`);
    await shows(page, 'This query is too long');
    await link(page, 'Which pairs were not graded, and why?').click();
    await page.getByRole('cell', { name: 'ragged' }).waitFor();
  });
});
