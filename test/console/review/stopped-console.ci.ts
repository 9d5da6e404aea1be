import { dirname } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { launchChromium } from '../../views/html/chromium.ts';
import { openConsole } from '../open-console.ts';
import { serve } from '../serve.ts';
import { servedClass } from './served-class.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

it('keeps a typed decision while the console is stopped or has a new token, and then sends it once', async () => {
  const exam = await servedClass({ ann: 'only-lap' });
  const page = await openConsole(browser, exam.address);
  await page.context().addCookies([{ name: 'boggle-grader-name', value: 'Kim', url: exam.origin }]);
  await page.goto(`${exam.origin}/student?run=exam&student=ann`);
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.getByLabel('Points to add or take off').fill('5');
  await page.getByLabel('Reason').fill('A long reason');

  async function expectSavingToKeepThePage() {
    await page.$eval('#trouble', (note) => note.replaceChildren());
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => document.getElementById('trouble')?.textContent !== '');
    expect(posts).toEqual([]);
    expect(await page.textContent('#trouble')).toContain('The console does not answer.');
    expect(await page.getByLabel('Reason').inputValue()).toBe('A long reason');
  }
  await exam.stop();
  await expectSavingToKeepThePage();
  const restarted = await serve(dirname(exam.data), { args: ['--port', new URL(exam.origin).port] });
  await expectSavingToKeepThePage();

  await (await page.context().newPage()).goto(restarted.address);
  await page.$eval('form[data-typed]', (form: HTMLFormElement) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  await page.getByText('Saved for').waitFor();
  expect(posts).toHaveLength(1);
  expect(await exam.marks()).toEqual({ ann: 55 });
});
