// The build puts these files beside the Lambdas' code, so the paths hold only in a bundle.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunnerAssets } from '../runners/assets.ts';
import type { PageAssets } from '../views/html/shell.ts';

const bundleFolder = (): string => dirname(fileURLToPath(import.meta.url));

export const runnerAssets = (): RunnerAssets => ({ folder: bundleFolder(), packageRoot: bundleFolder() });

export function pageAssets(): PageAssets {
  const read = (name: string): string => readFileSync(join(bundleFolder(), 'browser', name), 'utf8');
  return { style: read('page.css'), resultsScript: read('results.browser.js') };
}
