// An instructor's whole job, with no terminal after `serve`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { stackFeatures } from '../../pipeline/settings.ts';
import { clientOf, quickly } from '../client/remote/on-a-stack.ts';
import { canMark, marksOf, program } from '../support/class.ts';
import { folderOf } from '../support/command.ts';
import { stackWith } from '../support/outages.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';
import { launchChromium } from '../views/html/chromium.ts';
import { drop, expectUsable, openConsole } from './open-console.ts';
import { serve } from './serve.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** As Canvas names them. By the exam's rules they get 100, 90 for the form, 0 for the structure, and 0. */
const download = zipOfFiles({
  'ann_101_1_boggle.c': program('right-answer'),
  'bob_102_2_boggle.c': program('trailing-spaces'),
  'cy_103_3_boggle.c': program('uses-a-struct'),
  'di_104_4_<img src=x>.pdf': '%PDF-1.4',
});

const gradebookWith = (...points: (number | '')[]) =>
  [
    'Student,ID,SIS Login ID,Section,Boggle (7)',
    '    Points Possible,,,,20.00',
    ...['Ann', 'Bob', 'Cy', 'Di'].map((name, index) => `${name},${101 + index},${name}@example.com,A,${points[index]}`),
    '',
  ].join('\r\n');

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true }).first().click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function setTheExam(page: Page) {
  await follow(page, 'Assignments');
  await page.getByLabel('Name', { exact: true }).fill('midterm');
  await press(page, 'Create the assignment');
  await press(page, 'Save and go to the cases');
  await press(page, 'Write the cases');
  await see(page, 'These cases fit the settings');
}

async function markTheClass(page: Page, where?: string) {
  await follow(page, 'Runs');
  await see(page, 'No runs yet');
  await drop(page, join(folderOf({ 'exam.zip': download }), 'exam.zip'));
  await see(page, 'Canvas');
  await see(page, '<img src=x>.pdf');
  await expectUsable(page);
  if (where) await page.getByLabel('Run the programs on').selectOption(where);
  if (where !== 'The stack') await page.getByLabel('Skip the hints').check();
  await press(page, 'Mark 4 students');
  await page.waitForURL(/\/job\?/);
  await page.reload();
  await page.getByRole('link', { name: 'Continue' }).waitFor({ timeout: 600_000 });
  await follow(page, 'Continue');
}

async function waiveTheStructure(page: Page) {
  await follow(page, 'Review');
  await see(page, 'students left to review');
  await follow(page, 'cy');
  await page.waitForURL(/student=cy/);
  await page.keyboard.press('w');
  await page.getByLabel('Reason').fill('It was in the starter code');
  await page.getByLabel('Your name').fill('Zoë');
  await press(page, /^Save/);
  await see(page, '0 → 100');
  await expectUsable(page);
}

async function hearAnAppeal(page: Page) {
  await follow(page, 'exam');
  await follow(page, 'bob');
  await page.getByLabel('Points to add or take off').fill('+5');
  await page.getByLabel('Reason').fill('The handout had the spaces too');
  await press(page, /^Save/);
  await see(page, '90 → 95');
  await follow(page, /exam · Students/);
  await follow(page, 'History');
  await see(page, 'It was in the starter code');
  expect(await page.getByText('Zoë').count()).toBe(2);
}

async function filledGradebook(page: Page) {
  await follow(page, 'Hand back');
  await page.waitForURL(/hand-back/);
  const buffer = Buffer.from(gradebookWith('', '', '', ''));
  await page.getByLabel('Gradebook').setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Assignment’s column').selectOption('Boggle (7)');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the filled gradebook')]);
  return readFileSync(await saved.path(), 'utf8');
}

/** `store` is the flags that name it. */
async function wholeExam(store: string[], where?: string) {
  const cwd = folderOf();
  const first = await serve(cwd, { args: store });
  const page = await openConsole(browser, first.address);
  await setTheExam(page);
  await markTheClass(page, where);
  await waiveTheStructure(page);

  await first.stop('SIGKILL');
  const second = await serve(cwd, { args: [...store, '--port', new URL(first.origin).port] });
  expect((await page.reload())?.status()).toBe(401);
  await page.goto(second.address);

  await hearAnAppeal(page);
  expect(await filledGradebook(page)).toBe(`\ufeff${gradebookWith(20, 19, 20, 0)}`);
  expect((await marksOf(cwd, ['marks', 'exam', ...store])).marks).toEqual({ ann: 100, bob: 95, cy: 100, di: 0 });
}

describe.runIf(canMark)('a class goes from a dropped zip to a filled gradebook, through appeals and a restart', () => {
  it('on the embedded store', () => wholeExam([]));

  it.each(['This machine', 'The stack'])("on the emulator, with a teaching assistant's rights: %s", async (where) => {
    const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
    onTestFinished(() => emulator.stop());
    const { proxy, denied } = await clientOf(emulator, 'TeachingAssistant');
    const byThePolicy = proxy.faultFor;
    const outputs = stackWith(emulator.environment, { Features: [...stackFeatures, 'marking'].join(',') });
    // The emulator has no CloudFormation, whose call is the only POST that names no key.
    proxy.faultFor = (call) => (call.action.startsWith('s3:POST ') ? outputs : byThePolicy(call));

    await wholeExam(['--stack', 'Course'], where);
    expect(denied).toEqual([]);
  });
});
