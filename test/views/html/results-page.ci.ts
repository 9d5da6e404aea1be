import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { needs } from '../../support/needs.ts';
import { chromiumPath, launchChromium } from './chromium.ts';
import { nasty } from './made-up-class.ts';
import { madeUpRun, pageOf, rowOf, type Submission, submissionOf } from './made-up-run.ts';
import { openPage } from './open-page.ts';

describe.runIf(needs('Chromium', chromiumPath !== undefined))('the results page, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  const open = async (submissions: Iterable<Submission>, options?: BrowserContextOptions) =>
    openPage(browser, await pageOf(submissions), options);
  const phone = { viewport: { width: 340, height: 640 } };
  const paths = (page: Page) => page.locator('tbody label').allTextContents();
  const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
  const heading = (page: Page, name: string) => page.locator('thead').getByRole('button', { name });
  const pressed = (page: Page) => page.locator('[aria-pressed="true"] span').allTextContents();
  const pickWord = (page: Page, word: string) => page.locator('.words label', { hasText: word }).last().click();
  const ragged = submissionOf('ragged', 'lap', 'abcd\nefg\nijkl\nmnop');

  const everythingShown = async (page: Page) => ({
    search: await page.getByLabel('Filter by path').inputValue(),
    status: await page.getByLabel('Filter by status').inputValue(),
    tiles: await pressed(page),
    sort: await page.locator('th[aria-sort]').evaluate((th) => `${th.textContent} ${th.ariaSort}`),
    range: await page.getByRole('status').innerText(),
    paths: await paths(page),
    row: await page.locator('tbody label:has(:checked)').innerText(),
    panel: await page.locator('#submission h2 bdi').innerText(),
    word: await page.locator('.words label:has(:checked) bdi').innerText(),
    board: await page.locator('#board').innerHTML(),
  });

  /** Whether the panel's row is the picked one, and lies below the table's headings and above its end. */
  async function panelsRowIsInView(page: Page) {
    const row = page.locator('tbody tr:has(:checked)');
    expect(await row.locator('label').innerText()).toBe(await page.locator('#submission h2 bdi').innerText());
    const [box, head, list] = await Promise.all(
      [row, page.locator('th.path'), page.locator('.submissions')].map((each) => each.boundingBox()),
    );
    return box!.y >= head!.y + head!.height - 1 && box!.y + box!.height <= list!.y + list!.height + 1;
  }

  it('is as it was left after Back, Forward and a reload', async () => {
    const page = await open(madeUpRun(400));
    await button(page, /^Graded/).click();
    await page.getByLabel('Filter by path').fill('1');
    await heading(page, 'Path').click();
    await button(page, 'Next').click();
    await page.locator('tbody label', { hasText: 'case-0051' }).click();
    await page.locator('.words label', { hasText: 'do not touch' }).last().click();
    const left = await everythingShown(page);
    // 100 to 199, and 19 in each other hundred.
    expect(left).toMatchObject({
      search: '1',
      status: 'graded',
      tiles: ['Graded'],
      range: '101–157 of 157',
      panel: 'case-0051',
    });

    await page.goto('about:blank');
    await page.goBack();
    expect(await everythingShown(page)).toEqual(left);
    expect(await panelsRowIsInView(page)).toBe(true);
    await page.goBack();
    await page.goForward();
    expect(await everythingShown(page)).toEqual(left);
    await page.reload();
    expect(await everythingShown(page)).toEqual(left);
  });

  it('follows its address, and ignores what the run does not have', async () => {
    const page = await open([...madeUpRun(3), ragged]);
    const [address] = page.url().split('#');
    await page.goto(`${address}#status=rejected`);
    await expect.poll(() => paths(page)).toEqual(['ragged']);
    await page.goto(`${address}#status=nope&output=match&sort=x]&path=gone&word=99999&search=case`);
    await expect.poll(() => paths(page)).toHaveLength(3);
    expect(await everythingShown(page)).toMatchObject({
      status: '',
      sort: 'Path ascending',
      panel: 'case-0001',
      word: 'LAP',
    });
    await page.goBack();
    await expect.poll(() => pressed(page)).toEqual(['Rejected']);
  });

  it("keeps the panel's row in view through sorting and filtering", async () => {
    const page = await open(madeUpRun(90));
    for (const name of ['Path', 'Score', 'Score']) {
      await heading(page, name).click();
      expect(await panelsRowIsInView(page)).toBe(true);
    }
    await page.locator('tbody label').nth(80).click();
    await page.getByLabel('Filter by path').fill('case');
    expect(await panelsRowIsInView(page)).toBe(true);
  });

  it('filters by a tile, from the keyboard too, and shows which is on', async () => {
    const page = await open([...madeUpRun(2), ragged]);
    const look = () => button(page, /^Rejected/).evaluate((tile) => getComputedStyle(tile).backgroundColor);
    const whenOff = await look();
    await page.getByLabel('Filter by path').fill('case');
    await button(page, /^Rejected/).press('Enter');
    expect(await paths(page)).toEqual(['ragged']);
    expect(await page.getByLabel('Filter by status').inputValue()).toBe('rejected');
    expect(await look()).not.toBe(whenOff);
    await page.keyboard.press('Space');
    expect(await paths(page)).toHaveLength(3);
    expect(await pressed(page)).toEqual([]);
    await page.getByLabel('Filter by status').selectOption('graded');
    expect(await pressed(page)).toEqual(['Graded']);
  });

  it("filters by a program's outcome, and brings the table into view on a phone", async () => {
    const outputs = ['wrong', 'match', 'wrong'].map((output, index) => ({ row: rowOf(`s${index}`, { output }) }));
    const page = await open(outputs, phone);
    await button(page, 'Output: wrong').click();
    expect(await paths(page)).toEqual(['s0', 's2']);
    expect(await page.getByLabel('Filter by output').inputValue()).toBe('wrong');
    expect((await page.locator('tbody tr').first().boundingBox())!.y).toBeLessThan(phone.viewport.height - 30);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(phone.viewport.width);
  });

  it('says in the table why a row was not graded, as text', async () => {
    const page = await open([ragged, { row: rowOf('zip', { status: 'failed', message: nasty }) }], phone);
    expect(await page.locator('tbody .reason').allTextContents()).toEqual([
      expect.stringMatching(/^board.txt:2/),
      nasty,
    ]);
    expect(await page.locator('img').count()).toBe(0);
  });

  async function failureOf(page: Page, word: string) {
    await pickWord(page, word);
    return {
      says: await page.locator('#why').innerText(),
      blamed: await page.locator('.tile.fault text:not(.order)').allTextContents(),
      steps: await page.locator('.step:not(.fault)').count(),
      faults: await page.locator('.step.fault').count(),
    };
  }

  it('shows where an invalid word fails, for each reason', async () => {
    const words = 'lap lap ham chased non hags is <b>x'.replaceAll(' ', '\n');
    const page = await open([submissionOf('a', words, undefined, { dictionary: 'lap' })]);
    for (const [word, says, blamed, steps, faults] of [
      ['CHASED', 'S and E do not touch.', ['E'], 3, 1],
      ['NON', 'It comes back to the cell of N, which it has used already.', ['N'], 2, 0],
      ['HAGS', 'There is no G on the board.', [], 1, 0],
      ['IS', 'It has only 2 letters, which is too few.', [], 0, 0],
      ['<B>X', '"<" is not a letter from A to Z.', [], 0, 0],
      ['HAM', 'It can be traced, but it is not in the dictionary.', [], 2, 0],
      ['LAP', 'It has scored already, higher up the list.', [], 2, 0],
    ] as const) {
      expect(await failureOf(page, word)).toEqual({ says: `${word}: ${says}`, blamed, steps, faults });
    }
    await page.locator('.words label').first().click();
    expect(await page.locator('#why').innerText()).toBe('');
  });

  it("goes by the rules that the run's other submissions show, but not by another course's", async () => {
    const wrapping = { rules: { wrap: true, diagonals: false } };
    const page = await open([
      submissionOf('a', 'lbh', undefined, wrapping),
      submissionOf('a-of-the-exam', 'lbh'),
      submissionOf('b', 'lbs', undefined, wrapping),
    ]);
    // A step across an edge is drawn as two arrows.
    expect(await failureOf(page, 'LBH')).toMatchObject({
      says: expect.stringContaining('B and H meet only at a corner'),
      steps: 2,
      faults: 1,
    });
    await page.getByLabel('Filter by path').fill('exam');
    expect(await failureOf(page, 'LBH')).toMatchObject({ says: 'LBH: L and B do not touch.', steps: 0, faults: 1 });
  });
});
