// Redraws docs/images from artificial data: npm run build && npx tsx test/views/html/draw-readme-images.ts

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

rmSync(cwd, { recursive: true });
await browser.close();
