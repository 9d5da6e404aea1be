// Redraws docs/images from artificial data: npm run build && npx tsx test/views/html/draw-readme-images.ts

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../../client/assets.ts';
import { launchChromium } from './chromium.ts';
import { madeUpRun, pageOf } from './made-up-run.ts';

const browser = await launchChromium();

const results = await browser.newPage({ offline: true, viewport: { width: 1120, height: 600 } });
await results.setContent(await pageOf(madeUpRun(1000)));
await results.getByRole('button', { name: 'Score' }).click();
await results.locator('tbody input').nth(1).check();
await results.locator('.words label', { hasText: 'CHASED' }).click();
await results.screenshot({ path: join(packageRoot(), 'docs/images/results.png'), fullPage: true });

const cwd = mkdtempSync(join(tmpdir(), 'boggle-images-'));
cpSync(join(packageRoot(), 'samples/class/no-diagonals'), join(cwd, 'class/student-042'), { recursive: true });
cpSync(join(packageRoot(), 'samples/class/right-answer'), join(cwd, 'class/student-043'), { recursive: true });
const right = readFileSync(join(cwd, 'class/student-043/boggle.c'), 'utf8');
mkdirSync(join(cwd, 'class/student-044'));
const offByOne = right.replace(/^.*\n/, '').replace('*column < 4', '*column < 3');
writeFileSync(join(cwd, 'class/student-044/boggle.c'), offByOne);
for (const command of [
  'generate cases --seed 1',
  'mark class --cases cases --run midterm --data store',
  'marks midterm --feedback pages --data store',
]) {
  execFileSync(process.execPath, [join(packageRoot(), 'dist/main.js'), ...command.split(' ')], { cwd });
}
const feedback = await browser.newPage({ offline: true, viewport: { width: 860, height: 790 } });
await feedback.setContent(readFileSync(join(cwd, 'pages/student-042.html'), 'utf8'));
await feedback.screenshot({ path: join(packageRoot(), 'docs/images/feedback.png') });

const server = spawn(
  process.execPath,
  [join(packageRoot(), 'dist/main.js'), 'serve', '--port', '0', '--data', 'store'],
  { cwd },
);
const address = new URL(String((await once(server.stdout, 'data'))[0]));
const review = await browser.newPage({ viewport: { width: 1366, height: 760 } });
await review.context().addCookies([{ name: 'boggle-grader-name', value: 'TA', url: address.origin }]);
await review.goto(`${address.origin}/student${address.search}&run=midterm&student=student-044`);
await review.getByLabel('Points to add or take off').fill('+5');
await review.getByLabel('Reason').fill('One bound is off; the search is right');
await review.screenshot({ path: join(packageRoot(), 'docs/images/console.png') });
server.kill();

rmSync(cwd, { recursive: true });
await browser.close();
