import { afterEach, expect, it, vi } from 'vitest';
import { runnerAssets } from '../../client/assets.ts';
import { chooseRunner } from '../../runners/choose-runner.ts';
import { canRun } from './each-runner.ts';

afterEach(() => void vi.unstubAllEnvs());

async function chosen() {
  const runner = await chooseRunner(runnerAssets(), { sandbox: true });
  await runner.close();
  return runner.name;
}

it.runIf(canRun('native'))('chooses the native runner where its sandbox works', async () => {
  expect(await chosen()).toBe('native');
});

it.runIf(canRun('wasm'))('chooses the wasm runner elsewhere', async () => {
  vi.stubEnv('PATH', '');
  expect(await chosen()).toBe('wasm');
});

it('refuses the native runner where there is no sandbox, and gives the ways out', async () => {
  vi.stubEnv('PATH', '');
  await expect(chooseRunner(runnerAssets(), { runner: 'native', sandbox: true })).rejects.toThrow(
    /cannot be run here.*--runner wasm.*--no-sandbox/s,
  );
});
