import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { RunnerAssets } from '../assets.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';

const clangPackage = '@yowasp/clang';

export function requireClang({ packageRoot }: RunnerAssets): void {
  try {
    createRequire(import.meta.url).resolve(clangPackage);
  } catch {
    throw new RunnerUnavailable(
      `The wasm runner needs the optional package ${clangPackage} (100 MB), which this install left out.`,
      npmCommand(packageRoot),
    );
  }
}

/** For a checkout, a project's dependency or a global install. */
function npmCommand(packageRoot: string): string {
  const isCheckout = basename(dirname(packageRoot)) !== 'node_modules';
  if (isCheckout) return `npm install --include=optional --prefix "${packageRoot}"`;
  const project = dirname(dirname(packageRoot));
  const where = existsSync(join(project, 'package.json')) ? `--prefix "${project}"` : '--global';
  const { optionalDependencies } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  return `npm install ${where} ${clangPackage}@${optionalDependencies[clangPackage]}`;
}
