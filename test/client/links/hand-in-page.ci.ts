import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { folderOf, writeFiles } from '../../support/command.ts';
import { needs } from '../../support/needs.ts';
import { textAt } from '../../support/stores.ts';
import { chromiumPath, launchChromium } from '../../views/html/chromium.ts';
import { inHours, startBucket } from './bucket-for-links.ts';

const { servers, bucket, command, keysBelow } = await startBucket();
afterAll(() => servers.stop());

const STUDENT = 'Zoë <img src=x> a+b&c';
const day = inHours(48).slice(0, 10);

describe.runIf(needs('Chromium', chromiumPath !== undefined))("a student's page, in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** The test fails on a script's error, a breach of the policy, or a request to anywhere else. */
  async function open(run: string, options: BrowserContextOptions = {}) {
    const args = ['links', run, '--students', 'class.txt', '--until', `${day}T17:00-05:00`, '--format', 'json'];
    const [{ link }] = JSON.parse((await command(args, folderOf({ 'class.txt': STUDENT }))).stdout);
    const page = await browser.newPage(options);
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => !request.url().startsWith(servers.endpoint) && faults.push(request.url()));
    onTestFinished(async () => {
      servers.intercept = undefined;
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(link);
    return page;
  }

  async function press(page: Page) {
    await page.getByRole('button', { name: 'Hand in' }).click();
    await page.locator('button[aria-disabled="false"]').waitFor();
    return page.locator('.note').innerText();
  }

  async function handIn(page: Page, files: Record<string, string>) {
    const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
    await page.getByLabel('Your files').setInputFiles(chosen);
    return press(page);
  }

  /** Answers in S3's place, once `passed` uploads have gone through. */
  function answerUploads(answer: (response: ServerResponse) => unknown, passed = 0) {
    let uploads = 0;
    servers.intercept = (request, response, pass) => {
      if (request.method !== 'POST' || uploads++ < passed) pass();
      else request.resume().on('end', () => answer(response));
    };
  }

  const s3Error =
    (status: number, code: string, message = '') =>
    (response: ServerResponse) =>
      response.writeHead(status).end(`<Error><Code>${code}</Code><Message>${message}</Message></Error>`);

  it('keeps each press in a folder of its own, with a receipt for each', async () => {
    const page = await open('presses');
    expect(await page.locator('dd').allInnerTexts()).toEqual([
      STUDENT,
      expect.stringMatching(/at 17:00:00 \(UTC-05:00\)$/),
    ]);
    expect(await handIn(page, { 'boggle.c': 'first', '<i>é.h': 'x' })).toMatch(/^Handed in/);
    expect(await handIn(page, { 'boggle.c': 'a'.repeat(1_048_576) })).toMatch(/^Handed in/);

    const prefix = `inbox/presses/students/${STUDENT}/attempt-`;
    const receipts = await page.locator('#receipts ol > li').allInnerTexts();
    const [second, first] = receipts.map((text) => /Reference: (\S+)/.exec(text)?.[1]);
    expect(receipts[1]).toMatch(/boggle\.c \(5 bytes\)\s+<i>é\.h \(1 byte\)/);
    expect((await keysBelow('inbox/presses/')).sort()).toEqual(
      [`${first}/boggle.c`, `${first}/<i>é.h`, `${second}/boggle.c`].map((path) => prefix + path).sort(),
    );
    expect(await textAt(bucket, `${prefix}${first}/boggle.c`)).toBe('first');
  });

  it("gives S3's time, and lets a student whose clock is fast hand in", async () => {
    const page = await open('clock');
    await page.clock.setFixedTime(new Date(inHours(100)));
    await page.reload();
    expect(await page.getByRole('status').innerText()).toMatch(/clock, the link has closed/);
    answerUploads((response) => response.writeHead(204, { etag: '"1"', date: 'Sat, 16 Jan 2027 01:59:58 GMT' }).end());
    expect(await handIn(page, { 'boggle.c': 'x' })).toContain('Fri 15 Jan 2027 at 20:59:58 (UTC-05:00)');
  });

  it('sends nothing if any file would be refused', async () => {
    const page = await open('refused');
    expect(await press(page)).toMatch(/Choose your files first/);
    expect(await handIn(page, { 'a.c': 'x', 'b.c': '' })).toMatch(/Nothing was sent.*"b\.c" is empty/s);
    expect(await handIn(page, { 'a.c': 'x', 'a.out': 'a'.repeat(1_048_577) })).toMatch(/"a\.out" is too large/);
    const many = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`${index}.c`, 'x']));
    expect(await handIn(page, many)).toMatch(/21 files, and the limit is 20/);

    const folder = folderOf({ 'boggle.c': 'old' });
    const input = page.getByLabel('Your files');
    await input.setInputFiles(join(folder, 'boggle.c'));
    // Chromium notes a file's state a moment after it is chosen. Asking for its size waits for that.
    expect(await input.evaluate(({ files }: HTMLInputElement) => files?.[0]?.size)).toBe('old'.length);
    writeFiles(folder, { 'boggle.c': 'saved again, after it was chosen' });
    expect(await press(page)).toMatch(/may have changed since you chose it/);
    expect(await keysBelow('inbox/refused/')).toEqual([]);
  });

  it('explains each failure, and never says "handed in" of one', async () => {
    const page = await open('failures');
    const failures: [(response: ServerResponse) => unknown, RegExp, number?][] = [
      [s3Error(403, 'AccessDenied', 'Invalid according to Policy: Policy expired.'), /This link has closed/],
      [s3Error(400, 'ExpiredToken'), /stopped working.*tell your instructor/s],
      [s3Error(403, 'AccessDenied'), /refused the upload \(AccessDenied\)/],
      [s3Error(503, 'SlowDown'), /Press the button again/],
      [(response) => response.end('<h1>Sign in to the campus network</h1>'), /may not have arrived/],
      [(response) => response.destroy(), /may not have arrived.*connection/s],
      [s3Error(503, 'SlowDown'), /incomplete: 1 of your 2 files/, 1],
    ];
    for (const [answer, message, passed] of failures) {
      answerUploads(answer, passed);
      await handIn(page, { 'boggle.c': 'x', 'boggle.h': 'y' });
      expect(await page.getByRole('alert').innerText()).toMatch(message);
      expect(await page.locator('body').innerText()).not.toMatch(/handed in|receipt/i);
    }
    servers.intercept = undefined;
    expect(await press(page)).toMatch(/^Handed in/);
  });

  it.each(['light', 'dark'] as const)("fits a phone's width in %s", async (colorScheme) => {
    const page = await open('phone', { colorScheme, viewport: { width: 320, height: 640 } });
    await handIn(page, { [`${'long'.repeat(30)}.c`]: 'x' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
