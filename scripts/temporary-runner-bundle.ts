import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerBundle } from '../lib/runner-bundle.ts';

/**
 * Builds the runner's bundle as CDK does, in a new folder that the caller removes. It lies outside the checkout, so a
 * package that the bundle lacks is not found in node_modules instead.
 */
export function temporaryRunnerBundle(): string {
  const bundle = runnerBundle();
  const folder = mkdtempSync(join(tmpdir(), 'boggle-runner-'));
  bundle.assembleIn(folder);
  return folder;
}
