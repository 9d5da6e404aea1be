import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = join(root, 'dist/bin.cjs');

/** A folder holding `files`, removed when the test ends. */
export function folderOf(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'boggle-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Runs the built command. Its embedded store lies in `cwd`. */
export function boggleGrader(
  args: string[],
  options: { cwd: string; input?: string; env?: NodeJS.ProcessEnv; bin?: string },
) {
  const env = { ...process.env, BOGGLE_GRADER_DATA: undefined, ...options.env };
  const child = spawn(process.execPath, [options.bin ?? bin, ...args], { cwd: options.cwd, env });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  child.stdin.on('error', () => {}).end(options.input ?? '');
  const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (code) => resolve({ code, ...printed })),
  );
  return Object.assign(ended, { child });
}
