// The one place that knows where the package's own files are. Everything below the client is handed them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { RunnerAssets } from '../runners/assets.ts';
import type { HandInAssets } from '../views/html/hand-in/hand-in-page.ts';
import type { PageAssets } from '../views/html/shell.ts';

const fileOf = (specifier: string): string => createRequire(import.meta.url).resolve(specifier);

/** Node resolves a package's own name, in a checkout as in an install. */
export const packageRoot = (): string => dirname(fileOf('boggle-grader/package.json'));

export const buildFolder = (): string => join(packageRoot(), 'dist');

export const runnerAssets = (): RunnerAssets => ({ folder: buildFolder(), packageRoot: packageRoot() });

export const presetsFolder = (): string => join(buildFolder(), 'presets');

const inBuild = (path: string): string => readFileSync(join(buildFolder(), path), 'utf8');

/** Differs between any two builds whose code differs. */
export const buildDigest = (): string => inBuild('digest.txt');

const forBrowser = (name: string): string => inBuild(join('browser', name));

export const pageAssets = (): PageAssets => ({
  style: forBrowser('page.css'),
  resultsScript: forBrowser('results.browser.js'),
});

export const handInAssets = (): HandInAssets => ({
  style: forBrowser('hand-in-page.css'),
  script: forBrowser('hand-in.browser.js'),
});

export const consoleAssets = (): { style: string; script: string } => ({
  style: inBuild('console/console.css'),
  script: inBuild('console/console.browser.js'),
});

export const samplesFolder = (): string => join(packageRoot(), 'samples');

export const consoleJobScript = (): string => join(buildFolder(), 'console-job.js');

/** The words of the `word-list` package. */
export const defaultDictionaryPath = (): string => join(dirname(fileOf('word-list')), 'words.txt');
