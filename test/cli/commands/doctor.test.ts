import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findPrograms } from '../../../runners/native/find-tools.ts';
import { canRun } from '../../runners/each-runner.ts';
import { boggleGrader, folderOf, root } from '../../support/command.ts';

const [native, wasm] = [canRun('native'), canRun('wasm')];

/** A PATH that holds only these of the machine's programs, and any scripts given. */
function pathOf(names: string[], scripts: Record<string, string> = {}) {
  const folder = folderOf(scripts);
  chmodSync(folder, 0o755);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  for (const name of names) symlinkSync(findPrograms(name)[0]!, join(folder, name));
  return folder;
}

async function examine(PATH: string) {
  const { code, stdout } = await boggleGrader(['doctor', '--json'], { cwd: folderOf(), env: { PATH } });
  return { code, ...JSON.parse(stdout) };
}

/** Runs a copy of the command that has no packages beside it. That also spares the seconds that clang takes to start. */
function doctorWithoutClang(PATH: string, ...flags: string[]) {
  const install = folderOf();
  for (const name of ['dist', 'package.json']) cpSync(join(root, name), join(install, name), { recursive: true });
  const args = [join(install, 'dist/main.js'), 'doctor', ...flags];
  return spawnSync(process.execPath, args, { env: { PATH }, encoding: 'utf8' });
}

it.runIf(native && wasm)('chooses the native runner where its sandbox works', async () => {
  const { code, stdout } = await boggleGrader(['doctor'], { cwd: folderOf() });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^yes +native runner: gcc.*\nyes .*\nyes +wasm runner: clang 22.*\n\nmark will use the native runner\.\n$/m,
  );
});

it.runIf(wasm && process.platform === 'linux')(
  'chooses wasm with nothing on the PATH, and names one command for the rest',
  async () => {
    expect(await examine(pathOf([]))).toMatchObject({
      code: 0,
      defaultRunner: 'wasm',
      checks: [
        { ok: false, fix: expect.stringMatching(/apt-get install gcc libc6-dev bubblewrap$/) },
        { ok: false, fix: expect.stringMatching(/apt-get install gcc libc6-dev$/) },
        { ok: true, fix: null },
      ],
    });
  },
);

it.runIf(native)("asks only for bubblewrap where there is a compiler, through the machine's own installer", () => {
  const { checks } = JSON.parse(doctorWithoutClang(pathOf(['gcc', 'as', 'ld'], { dnf: '' }), '--json').stdout);
  expect(checks).toMatchObject([
    { ok: false, fix: expect.stringMatching(/dnf install bubblewrap$/) },
    { ok: true },
    {},
  ]);
});

it.runIf(native && wasm)('passes over a sandbox that is installed but cannot start, and says why', async () => {
  const bwrap =
    '#!/bin/sh\n[ "$1" = --help ] && exit\necho "bwrap: No permissions to create new namespace" >&2; exit 1';
  const { checks, defaultRunner } = await examine(pathOf(['gcc', 'as', 'ld'], { bwrap }));
  expect(checks[0]).toMatchObject({ ok: false, detail: expect.stringContaining('No permissions') });
  expect(defaultRunner).toBe('wasm');
});

it('fails, with the npm command to run, where the install also left out clang', () => {
  const { status, stdout } = doctorWithoutClang('');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /@yowasp\/clang \(100 MB\).*\n +To fix it: npm install --include=optional .*\n\nmark cannot run programs safely here/,
  );
});
