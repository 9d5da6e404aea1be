import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { root } from '../../support/command.ts';
import { launchChromium } from '../../views/html/chromium.ts';
import { expectUsable, openConsole } from '../open-console.ts';
import { MARKUP, servedClass } from './served-class.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Presses a key that leads to another page. */
async function go(page: Page, key: string) {
  await Promise.all([page.waitForEvent('load'), page.keyboard.press(key)]);
}

/** As `go`, for a key that decides, which sleeps for a moment on each page. */
async function decide(page: Page, key: 'c' | 'u') {
  await page.waitForSelector(`[data-key=${key}]:enabled`);
  await go(page, key);
}

/** Each text is followed by Enter, which goes to the reason while that is empty, and then saves. */
async function fillIn(page: Page, key: string, ...texts: string[]) {
  await page.keyboard.press(key);
  for (const [index, text] of texts.entries()) {
    await page.keyboard.type(text);
    await (index === texts.length - 1 ? go(page, 'Enter') : page.keyboard.press('Enter'));
  }
}

const shown = (page: Page) => page.textContent('h1');
const textOf = async (page: Page, selector: string) => (await page.innerText(selector)).replace(/\s+/g, ' ');

async function openAs(name: string, served: { address: string; origin: string }, path: string, options = {}) {
  const page = await openConsole(browser, served.address, options);
  await page
    .context()
    .addCookies([{ name: 'boggle-grader-name', value: encodeURIComponent(name), url: served.origin }]);
  await page.goto(served.origin + path);
  return page;
}

it('works through the whole list with no mouse, and the command line sees the same marks', async () => {
  const exam = await servedClass({
    [MARKUP]: 'broken </pre><img src=x onerror=alert(1)>',
    ann: 'right struct',
    bob: 'right',
    cy: 'moody',
    di: 'broken',
  });
  const page = await openConsole(browser, exam.address, { timezoneId: 'Asia/Kolkata', locale: 'en-GB' });
  await page.goto(`${exam.origin}/review?run=exam`);
  expect(await page.textContent('h2')).toBe('4 students left to review');
  await expectUsable(page);

  await go(page, 'j');
  expect(await shown(page)).toBe(MARKUP);
  expect(await textOf(page, '.source-pane pre')).toContain('</pre><img src=x onerror=alert(1)>');
  await page.keyboard.press('?');
  await expectUsable(page);
  await page.keyboard.press('Escape');
  await fillIn(page, 'a', '+12,5', `a jack of <b>all</b> cases?`);
  expect(await shown(page)).toBe('Who is deciding?');
  await expectUsable(page);
  await page.keyboard.type('Zoë <i>');
  await go(page, 'Enter');
  expect(await textOf(page, '[role=status]')).toContain(`Saved for ${MARKUP}: adjust +12.5, checked 0 → 12.5`);
  expect(await textOf(page, '.mark-card')).toContain('a jack of <b>all</b> cases?');
  expect(await page.locator('main img').count()).toBe(0);
  await expectUsable(page);

  await go(page, 'j');
  expect(await shown(page)).toBe('ann');
  expect(await textOf(page, '.student-heading')).toContain('1 of 3 to review');
  await fillIn(page, 'w', 'It was in the starter code');
  await go(page, 'j');
  expect(await shown(page)).toBe('cy');
  await expectUsable(page);
  await fillIn(page, 'm', '75', 'Meant for someone else');
  await go(page, 'j');
  expect(await shown(page)).toBe('di');
  expect(await textOf(page, '[role=status]')).toContain('Saved for cy: mark 75, checked 0 → 75');

  await decide(page, 'u');
  expect(await shown(page)).toBe('cy');
  expect(await textOf(page, '.mark-card h2')).toBe('Mark 0 / 100');
  await decide(page, 'c');
  expect(await shown(page)).toBe('di');
  await decide(page, 'c');
  expect(await page.textContent('h2')).toBe('Nobody left to review');
  expect(await textOf(page, '[role=status]')).toContain('Saved for di: checked stays 0');
  await expectUsable(page);
  expect(await exam.marksOnTheCommandLine()).toEqual({ [MARKUP]: 12.5, ann: 100, bob: 100, cy: 0, di: 0 });

  await page.goto(`${exam.origin}/history?run=exam`);
  expect(await page.locator('.history > li > div:first-child > bdi').allTextContents()).toEqual(
    Array(6).fill('Zoë <i>'),
  );
  const [newest] = await exam.client.history('exam');
  const clockInKolkata = new Date(Date.parse(newest.at) + 5.5 * 3_600_000).toISOString().slice(11, 16);
  expect(await page.textContent('.history time')).toContain(clockInKolkata);
  await expectUsable(page);
});

it('decides nothing and loses nothing by a slip of the hand', async () => {
  const exam = await servedClass({ ann: 'broken', bob: 'broken', cy: 'broken' });
  const page = await openAs('Zoë', exam, '/student?run=exam&student=ann&from=review');
  const decided = async () => (await exam.client.history('exam')).map(({ student, what }) => `${student} ${what}`);
  // The page's time stands still, but for `rest`.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.reload();
  const rest = () => page.clock.runFor(1000);

  await rest();
  await page.keyboard.press('Alt+c');
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Meta+c');
  // There is nothing to waive, so these words reach no field.
  await page.keyboard.type('wec');
  await rest();
  expect(await decided()).toEqual([]);

  await Promise.all([page.waitForEvent('load'), page.keyboard.down('c')]);
  await rest();
  await page.keyboard.down('c'); // It is still held.
  await page.keyboard.up('c');
  await page.reload();
  await page.keyboard.press('c'); // A second stroke, as the page arrives.
  await rest();
  expect(await shown(page)).toBe('bob');
  expect(await decided()).toEqual(['ann checked']);

  const questions: string[] = [];
  page.on('dialog', (dialog) => {
    questions.push(dialog.type());
    return dialog.dismiss();
  });
  await page.keyboard.type('m40');
  await page.keyboard.press('Escape');
  for (const key of ['j', 'c', 'u']) {
    await rest();
    await page.keyboard.press(key);
  }
  await page.getByRole('link', { name: 'Assignments' }).click({ noWaitAfter: true });
  await expect.poll(() => questions, { timeout: 60_000 }).toEqual(['confirm', 'confirm', 'confirm', 'beforeunload']);
  expect(await page.getByLabel('Final mark').inputValue()).toBe('40');
  expect(await decided()).toEqual(['ann checked']);
});

it('saves nothing over a colleague’s decision, says what that was, and keeps what was typed', async () => {
  const exam = await servedClass({ ann: 'only-lap' });
  const zoe = await openAs('Zoë', exam, '/student?run=exam&student=ann');
  const kim = await openAs('Kim', exam, '/student?run=exam&student=ann');

  await fillIn(kim, 'a', '10', 'Nearly');
  await fillIn(zoe, 'm', '80', 'A "small" slip');
  expect(await textOf(zoe, '#decision [role=alert]')).toMatch(/^Not saved\..*"adjust \+10, checked" by Kim/);
  expect(await textOf(zoe, '.mark-card h2')).toBe('Mark 60 / 100');
  expect(await zoe.getByLabel('Final mark').inputValue()).toBe('80');
  expect(await zoe.getByLabel('Reason').inputValue()).toBe('A "small" slip');
  expect(await zoe.locator('#reasons option').getAttribute('value')).toBe('Nearly');
  await zoe.keyboard.press('Enter'); // Doubled.
  await expectUsable(zoe);
  expect(await exam.marks()).toEqual({ ann: 60 });

  await fillIn(zoe, 'm', '');
  expect(await exam.marks()).toEqual({ ann: 80 });
});

it('applies one decision to those who are ticked, leaves whom a colleague changed, and undoes it at once', async () => {
  const programs = { [MARKUP]: 'untidy', ann: 'untidy', bob: 'untidy', cy: 'untidy', di: 'untidy', ed: 'only-lap' };
  const exam = await servedClass(programs);
  await exam.kimDecides('bob', { adjust: 5, reason: 'In other words' });
  const page = await openAs('Zoë', exam, '/student?run=exam&student=ann');

  await page.getByLabel('Points to add or take off').fill('5');
  await page.getByLabel('Reason').fill('The handout had the spaces too');
  await page.getByRole('button', { name: 'Right verdicts, wrong form 5 students' }).click();
  await page.getByLabel('cy', { exact: true }).uncheck();
  expect(await page.locator('tbody label:has(:checked)').allTextContents()).toEqual([MARKUP, 'ann', 'di']);
  await expectUsable(page);

  await exam.kimDecides('di', { mark: 70, reason: 'Copied' });
  await page.getByRole('button', { name: 'Apply to the ticked students' }).click();
  expect(await textOf(page, '.conflicts')).toMatch(/^di: .*"mark 70" by Kim/);
  expect(await textOf(page, '.changes')).toBe(`${MARKUP} 90 → 95 ann 90 → 95`);
  expect(await exam.marks()).toEqual({ [MARKUP]: 95, ann: 95, bob: 95, cy: 90, di: 70, ed: 50 });
  await expectUsable(page);

  await decide(page, 'u');
  expect(await exam.marks()).toEqual({ [MARKUP]: 90, ann: 90, bob: 95, cy: 90, di: 70, ed: 50 });
});

it('gives a deadline on the browser’s clock, as it will be on that day', async () => {
  const exam = await servedClass({ ann: 'right' });
  const page = await openAs('Zoë', exam, '/student?run=exam&student=ann', { timezoneId: 'America/New_York' });
  await page.keyboard.press('d');
  await page.getByLabel('Their own deadline').fill('2027-01-22T17:00');
  expect(await page.getByLabel('Offset from UTC').inputValue()).toBe('-05:00');
  await page.getByLabel('Their own deadline').fill('2027-06-22T17:00');
  await page.getByLabel('Reason').fill('Ill');
  await go(page, 'Enter');
  expect((await exam.client.students('exam'))[0].overrides).toEqual([
    { deadline: '2027-06-22T17:00:00-04:00', reason: 'Ill' },
  ]);

  await fillIn(page, 'x', 'The wrong student');
  expect((await exam.client.students('exam'))[0].overrides).toEqual([]);
});

it('keeps the mark and the form in view beside a long source, which never covers the similar programs', async () => {
  const source = `right ;\n${readFileSync(join(root, 'test/programs/p11.c'), 'utf8')}${'\n'.repeat(3000)}`;
  const exam = await servedClass({ ann: `${source}// The end`, bob: source });
  const page = await openAs('Zoë', exam, '/student?run=exam&student=ann', { viewport: { width: 1280, height: 600 } });
  const edgesOf = (selector: string) => page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());

  await page.$eval('#similar', (similar) => similar.scrollIntoView());
  expect((await edgesOf('.source-pane')).bottom).toBeLessThanOrEqual((await edgesOf('#similar')).top);
  expect((await edgesOf('.mark-card')).top).toBeGreaterThanOrEqual(0);
  expect((await edgesOf('#decision')).bottom).toBeLessThanOrEqual(600);

  await page.keyboard.press('s');
  await page.keyboard.press('End');
  await page.waitForFunction(() => document.querySelector('.source-pane pre')!.scrollTop > 2900 * 18);
});
