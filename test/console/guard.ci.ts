// The refusals, as a real browser meets them. guard.test.ts tries every route.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { folderOf } from '../support/command.ts';
import { chromiumPath } from '../views/html/chromium.ts';
import { openConsole } from './open-console.ts';
import { serve } from './serve.ts';

// Another site's name that leads to this machine, as after DNS rebinding.
const browser = await chromium.launch({
  executablePath: chromiumPath,
  args: ['--disable-background-networking', '--host-resolver-rules=MAP rebound.test 127.0.0.1'],
});
afterAll(() => browser.close());

/** Another program's page, on another port of this machine. */
async function otherSite(markup: string) {
  const server = createServer((_request, response) => response.setHeader('Content-Type', 'text/html').end(markup));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

it('lets in the browser that opened the printed address, and no other', async () => {
  const { address, origin } = await serve(folderOf());
  const page = await openConsole(browser, address);
  expect(page.url()).toBe(`${origin}/`);
  expect(await page.evaluate(() => document.cookie)).toBe('');
  expect((await page.reload())?.status()).toBe(200);

  const stranger = await browser.newPage();
  expect((await stranger.goto(origin))?.status()).toBe(401);
  expect(await stranger.textContent('body')).toContain('Open the whole address');
  expect((await stranger.goto(address.replace('127.0.0.1', 'rebound.test')))?.status()).toBe(403);
  await stranger.close();
});

it("refuses another site's form, script and frame, although the browser has the cookie", async () => {
  const { address, origin } = await serve(folderOf());
  const site = await otherSite(`<form method="post" action="${origin}/delete?run=exam"><button>Send</button></form>`);
  const page = await (await openConsole(browser, address)).context().newPage();
  await page.goto(site);

  const read = (url: string) => fetch(url, { credentials: 'include' }).then(() => 'read', String);
  expect(await page.evaluate(read, origin)).toContain('Failed to fetch');

  await page.evaluate(async (src) => {
    const frame = Object.assign(document.createElement('iframe'), { src });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  }, address);
  expect(await page.frames()[1].content()).not.toContain('Assignments');

  const [posted] = await Promise.all([page.waitForResponse(/delete/), page.getByRole('button').click()]);
  expect(posted.status()).toBe(403);
});

it("runs no script and loads nothing but the console's own", async () => {
  const { address } = await serve(folderOf());
  const site = await otherSite('');
  const page = await browser.newPage();
  await page.goto(address);
  await page.evaluate((src) => {
    globalThis.refused = [];
    document.addEventListener('securitypolicyviolation', (event) => globalThis.refused.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    document.body.append(Object.assign(new Image(), { src }));
    fetch(src).catch(() => {});
  }, site);
  await expect
    .poll(() => page.evaluate(() => globalThis.refused.sort()), { timeout: 60_000 })
    .toEqual(['connect-src', 'img-src', 'script-src-elem']);
  expect(await page.title()).not.toBe('ran');
  await page.close();
});
