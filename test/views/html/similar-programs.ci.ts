import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { withSimilarPrograms } from '../../../marking/similar/with-similar-programs.ts';
import { originals, runOf } from '../../marking/similar/classes.ts';
import { needs } from '../../support/needs.ts';
import { chromiumPath, launchChromium } from './chromium.ts';
import { nasty } from './made-up-class.ts';
import { classPage } from './pages.ts';

const copy = `// ${nasty}\n\n${originals.p01}`;
const run = withSimilarPrograms(runOf({ ...originals, [nasty]: copy }));

describe.runIf(needs('Chromium', chromiumPath !== undefined))('similar programs in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function openPair(width: number, colorScheme: 'light' | 'dark' = 'light') {
    const page = await browser.newPage({ offline: true, viewport: { width, height: 800 }, colorScheme });
    onTestFinished(() => page.close());
    await page.setContent(classPage(run));
    await page.locator('#similar summary').click();
    const listings = page.locator('#similar pre');
    return { page, left: listings.nth(0), right: listings.nth(1) };
  }

  it('stand side by side on a wide screen', async () => {
    const { left, right } = await openPair(1280);
    const [one, other] = [await left.boundingBox(), await right.boundingBox()];
    expect(other.x).toBeGreaterThanOrEqual(one.x + one.width);
    expect(other.y).toBeLessThan(one.y + one.height);
  });

  it('are stacked on a phone, where a listing scrolls sideways and the page does not', async () => {
    const { page, left, right } = await openPair(360);
    const [one, other] = [await left.boundingBox(), await right.boundingBox()];
    expect(other.y).toBeGreaterThanOrEqual(one.y + one.height);
    expect(await left.evaluate((pre) => pre.scrollWidth > pre.clientWidth)).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("copy as the student's own text, without line numbers", async () => {
    const { page, right } = await openPair(1280);
    await right.selectText();
    expect((await page.evaluate(() => String(getSelection()))).trimEnd()).toBe(copy.trimEnd());
    expect(await page.locator('img').count()).toBe(0);
  });

  it.each(['light', 'dark'] as const)('set matching lines and keywords apart in %s colours', async (scheme) => {
    const { left } = await openPair(1280, scheme);
    const colours = await left.evaluate((pre) => {
      const [plain, marked, keyword] = [pre, pre.querySelector('mark'), pre.querySelector('b')].map((each) =>
        getComputedStyle(each),
      );
      return [plain.backgroundColor, marked.backgroundColor, marked.color, keyword.color];
    });
    expect(new Set(colours).size).toBe(4);
  });

  it("link to the student's own line", async () => {
    const { page } = await openPair(1280);
    await page.locator('#similar h3 a').last().click();
    expect(await page.locator(`#student-${run.students.length - 1}:target`).isVisible()).toBe(true);
  });
});
