import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { folderOf } from '../../support/command.ts';

/** Opens a page from a file. The test fails on any error, breach of the policy or request. */
export async function openPage(browser: Browser, markup: string, options: BrowserContextOptions = {}) {
  const url = pathToFileURL(join(folderOf({ 'page.html': markup }), 'page.html')).href;
  const page = await browser.newPage({ offline: true, ...options });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().split('#')[0] !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}
