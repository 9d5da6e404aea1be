import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { needs } from '../../support/needs.ts';
import { chromiumPath, launchChromium } from './chromium.ts';
import { hinted, hintedClass } from './hinted-class.ts';
import {
  everything,
  madeUpClass,
  nasty,
  program,
  skilledClass,
  skilledStudentOf,
  studentOf,
  twoMistakes,
} from './made-up-class.ts';
import { madeUpRun, pageOf, rowOf, submissionOf } from './made-up-run.ts';
import { openPage } from './open-page.ts';
import { classPage, feedbackPage } from './pages.ts';

describe.runIf(needs('Chromium', chromiumPath !== undefined))('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  const open = (markup: string, options?: BrowserContextOptions) => openPage(browser, markup, options);

  const paths = (page: Page) => page.locator('tbody label').allTextContents();
  const trace = async (page: Page) =>
    (await page.locator('#board svg').getAttribute('aria-label'))?.split('Trace: ')[1];
  const press = async (page: Page, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const small = () =>
    pageOf([
      submissionOf('case-10', 'is\nlap\nactor'),
      submissionOf('case-2', 'toecaps'),
      submissionOf('Zoë', 'quit', 'a b c\nQu i t'),
      submissionOf('ragged', 'lap', 'abcd\nefg\nijkl\nmnop'),
      { row: rowOf('half', { status: 'waiting', message: 'words.txt is missing.' }) },
    ]);

  const longWord = 'long'.repeat(50);
  const hostile = skilledStudentOf(nasty, { tracing: { earned: 12.25, reason: `${nasty} ${longWord}` } }, [], {
    review: [{ reason: 'stale-override', message: `${nasty} ${longWord}` }],
    overrides: [{ adjust: -5, reason: nasty }],
    replacedByHand: true,
    hints: [
      { kind: 'fix', line: 1, message: `${nasty} \`${nasty} ${longWord}\`` },
      { kind: 'warning', line: 1, file: nasty, message: longWord },
    ],
    program: { ...program, source: `/* ${nasty} */ int ${longWord};`, headers: [{ file: nasty, source: nasty }] },
  });
  const phone = { viewport: { width: 340, height: 640 } };

  const pages = {
    results: () => pageOf([submissionOf(nasty, `lap\n</script><img/src=x>\n${'long'.repeat(50)}`)], nasty),
    class: async () => classPage({ ...madeUpClass, run: nasty }),
    feedback: async () => feedbackPage(madeUpClass, everything),
    'class by skill': async () =>
      classPage({ ...skilledClass, run: nasty, students: [...skilledClass.students, hostile] }),
    'feedback by skill': async () => feedbackPage(skilledClass, hostile),
    'feedback with hidden cases': async () => feedbackPage(madeUpClass, everything, { hideCases: true }),
  };

  describe.each(Object.entries(pages))('the %s page', (_, make) => {
    it("keeps users' text as text", async () => {
      const page = await open(await make());
      expect(await page.locator('h1 bdi').textContent()).toBe(nasty);
      expect(await page.title()).toContain(nasty);
      expect(await page.locator('img').count()).toBe(0);
    });

    it('fits a phone with every part open', async () => {
      const page = await open(await make(), phone);
      await page.locator('details').evaluateAll((all) => all.map((each) => each.setAttribute('open', '')));
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340);
    });

    it('follows light and dark', async () => {
      const page = await open(await make());
      const red = async (colorScheme: 'light' | 'dark') => {
        await page.emulateMedia({ colorScheme });
        return Number(await page.evaluate('getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]'));
      };
      expect(await red('light')).toBeGreaterThan(200);
      expect(await red('dark')).toBeLessThan(50);
    });

    it('would not run a script that found its way in', async () => {
      const page = await browser.newPage({ offline: true });
      onTestFinished(() => page.close());
      await page.setContent((await make()).replace('<body>', '<body><script>document.title = "ran"</script>'));
      expect(await page.title()).toMatch(/^Boggle/);
    });
  });

  it('sorts results, with ungraded rows last in both directions', async () => {
    const page = await open(await small());
    expect(await paths(page)).toEqual(['case-2', 'case-10', 'half', 'ragged', 'Zoë']);
    await page.getByRole('button', { name: 'Score' }).click();
    expect(await paths(page)).toEqual(['case-2', 'case-10', 'Zoë', 'half', 'ragged']);
    await page.getByRole('button', { name: 'Score' }).click();
    expect(await paths(page)).toEqual(['Zoë', 'case-10', 'case-2', 'half', 'ragged']);
  });

  it('opens a ranking in its own order', async () => {
    const page = await open(await pageOf([submissionOf('b', 'toecaps'), submissionOf('a', 'lap')]));
    expect(await paths(page)).toEqual(['b', 'a']);
  });

  it('filters results, and says why a row was not graded', async () => {
    const page = await open(await small());
    await page.getByLabel('Filter by status').selectOption('rejected');
    expect(await paths(page)).toEqual(['ragged']);
    expect(await page.locator('#submission').innerText()).toContain('board.txt:2');
    await page.getByLabel('Filter by path').fill('ZOE');
    expect(await page.getByRole('status').innerText()).toBe('Nothing matches');
    await page.getByLabel('Filter by status').selectOption('');
    expect(await paths(page)).toEqual(['Zoë']);
    expect(await trace(page)).toBe('QU in row 2, column 1; I in row 2, column 2; T in row 2, column 3.');
    await page.getByLabel('Filter by path').fill('');
    await page.getByRole('cell', { name: 'waiting' }).click();
    expect(await page.locator('#submission').innerText()).toContain('words.txt is missing.');
  });

  it("draws a word's trace, picked by keyboard alone", async () => {
    const page = await open(await small());
    // Past three tiles, two filters and five headings to the rows, then past the two page buttons to the words.
    await press(page, ...Array(11).fill('Tab'), 'ArrowDown', 'Tab', 'Tab', 'Tab');
    expect(await trace(page)).toBe('L in row 1, column 4; A in row 2, column 3; P in row 1, column 3.');
    await press(page, 'ArrowDown');
    expect(await page.locator('.used text:not(.order)').allTextContents()).toEqual([...'ARCOT']);
    expect(await page.locator('.step').count()).toBe(4);
    await press(page, 'ArrowUp', 'ArrowUp');
    expect(await page.locator('.used').count()).toBe(0);
    expect(await page.locator('.words label:has(:checked)').innerText()).toMatch(/IS\s+Too short/);
  });

  it('pages through 10,000 results, holding few of them in the document', async () => {
    const page = await open(await pageOf(madeUpRun(10_000)));
    await page.getByRole('button', { name: 'Next' }).click();
    expect(await page.getByRole('status').innerText()).toBe('101–200 of 10,000');
    expect((await paths(page))[0]).toBe('case-0101');
    await page.getByRole('button', { name: 'Path' }).click();
    expect((await paths(page))[0]).toBe('case-10000');
    expect(await page.locator('*').count()).toBeLessThan(3000);
  });

  it('says when a word list is cut, and when a run is empty', async () => {
    const long = await open(await pageOf([submissionOf('a', 'lap\n'.repeat(500_000))]));
    expect(await long.locator('#submission').innerText()).toContain('the first 1,000 of 500,000 words');
    expect(await (await open(await pageOf([]))).locator('#submission').innerText()).toBe('No submission to show.');
  });

  it('leads from a mistake to the student who made it, by keyboard', async () => {
    const page = await open(classPage(madeUpClass));
    expect(await page.getByText('it rejected MASHED').isVisible()).toBe(false);
    // Past the two students listed for review.
    await press(page, 'Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter');
    await page.getByText('it rejected MASHED').waitFor();
  });

  it("opens a student's line from the review list, with their name in view on a phone", async () => {
    const page = await open(classPage(skilledClass), phone);
    await page.locator('#review').getByRole('link', { name: 'student-013' }).click();
    const line = page.locator('#students > .lines > details[open]');
    await line.locator('.sum').waitFor();
    const name = line.locator('> summary > bdi');
    expect(await name.innerText()).toBe('student-013');
    const { y } = (await name.boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y).toBeLessThan(phone.viewport.height);
  });

  it("keeps a compiler's caret under the text that it points at, on a phone", async () => {
    const code = '   12 |     if (board[row][column] == word[index] && !used[row][column]) return @;';
    const log = `boggle.c:12:73: error: stray character\n${code}\n${'      |'.padEnd(code.indexOf('@'))}^`;
    const student = studentOf('a', { status: 'compile-error', results: [], program: { ...program, log } });
    const page = await open(feedbackPage(madeUpClass, student), phone);
    const [blamed, caret] = await page.locator('pre', { hasText: 'stray' }).evaluate((pre) =>
      ['@', '^'].map((character) => {
        const range = document.createRange();
        const quoted = pre.lastChild!;
        const at = quoted.textContent!.indexOf(character);
        range.setStart(quoted, at);
        range.setEnd(quoted, at + 1);
        return range.getBoundingClientRect().toJSON();
      }),
    );
    const message = (await page.getByText('error: stray character').boundingBox())!;
    expect(message.x + message.width).toBeLessThan(phone.viewport.width);
    expect(caret.left).toBeCloseTo(blamed.left, 0);
    expect(caret.top - blamed.top).toBeGreaterThan(0);
    expect(caret.top - blamed.top).toBeLessThan(2 * blamed.height);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(phone.viewport.width);
  });

  it('leads from a hint to its line, and keeps the hint in view as the code scrolls on a phone', async () => {
    const page = await open(feedbackPage(hintedClass, hinted), phone);
    await page.getByRole('link', { name: 'Show line 8' }).click();
    const line = page.locator('mark:target');
    expect(await line.innerText()).toContain('!used[i][column]');
    expect((await line.boundingBox())!.y).toBeLessThan(phone.viewport.height);

    const listing = page.locator('pre.annotated').first();
    await listing.evaluate((pre) => pre.scrollTo(200, 0));
    const hint = (await listing.locator('small', { hasText: 'Crash' }).boundingBox())!;
    expect(hint.x).toBeGreaterThan(0);
    expect(hint.x + hint.width).toBeLessThan(phone.viewport.width);
  });

  it('gives feedback with scripts turned off', async () => {
    const page = await open(feedbackPage(madeUpClass, twoMistakes), { javaScriptEnabled: false });
    expect(await page.locator('.diagnosis .step.fault').count()).toBe(1);
    await press(page, 'Tab', 'Enter');
    expect(await page.locator('details[open] .printed').first().innerText()).toBe('Invalid word: MASHED.');
  });
});
