import { spawnSync } from 'node:child_process';
import { existsSync, readlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it, vi } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import type { Runner } from '../../../marking/runner.ts';
import { root } from '../../support/command.ts';
import { canRun, eachRunner, pair, programOf, takeRunner } from '../each-runner.ts';
import { descendantsOf, nameOf } from '../processes.ts';

/** The preprocessor would read this 2 ** 40 times. */
const endlessSource = '#if __INCLUDE_LEVEL__ < 40\n#include __FILE__\n#include __FILE__\n#endif\n';
const endlessFiles = { 'boggle.c': Buffer.from(endlessSource) };

/** Longer than a test may take, so only `close` can end the program. */
const limits = { ...defaultLimits, cpuSeconds: 600, wallSeconds: 600 };

/** Resolves to how each call settled. */
const startEndlessCalls = (runner: Runner, endlessProgram: Uint8Array) =>
  Promise.allSettled([
    runner.run(endlessProgram, [pair, pair], limits),
    runner.compile(endlessFiles, []),
    runner.findViolations(endlessFiles, []),
  ]);

const aborted = { status: 'rejected', reason: { code: 'aborted' } };

eachRunner('closing', process.platform === 'linux' ? ['native', 'unsandboxed'] : [], ({ kind }) => {
  it('ends the compiler and the program, leaves no process or file, and fails every call', async () => {
    const runner = await takeRunner(kind);
    const program = await programOf(runner, 'int main() { for (;;); }');
    const calls = startEndlessCalls(runner, program);
    const processes = await vi.waitFor(() => {
      const running = descendantsOf(process.pid);
      const busy = running.map(nameOf).filter((name) => name === 'boggle' || name === 'cc1');
      expect(busy.sort()).toEqual(['boggle', 'cc1', 'cc1']);
      return running;
    }, 60_000);
    const scratch = dirname(readlinkSync(`/proc/${processes[0]}/cwd`));
    expect(scratch).toContain('boggle-grader-');

    await Promise.all([runner.close(), runner.close()]);
    expect(processes.filter((pid) => existsSync(`/proc/${pid}`))).toEqual([]);
    expect(existsSync(scratch)).toBe(false);
    expect(await calls).toMatchObject([aborted, aborted, aborted]);
    expect(await startEndlessCalls(runner, program)).toMatchObject([aborted, aborted, aborted]);
  });
});

eachRunner('closing', ['wasm'], ({ kind }) => {
  it('ends the compiler and the program, and fails every call', async () => {
    const runner = await takeRunner(kind);
    const program = await programOf(runner, 'int main() { for (;;); }');
    const before = process.cpuUsage();
    const calls = startEndlessCalls(runner, program);
    const busyMicroseconds = 200_000;
    await vi.waitFor(() => expect(process.cpuUsage(before).user).toBeGreaterThan(busyMicroseconds), 60_000);

    await Promise.all([runner.close(), runner.close()]);
    expect(await calls).toMatchObject([aborted, aborted, aborted]);
    expect(await startEndlessCalls(runner, program)).toMatchObject([aborted, aborted, aborted]);
  });
});

function runScript(body: string) {
  const script = `import { runnerAssets } from './client/assets.ts';
    import { chooseRunner } from './runners/choose-runner.ts';
    ${body}`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  return spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8', timeout: 100_000 });
}

it.runIf(canRun('native') && canRun('wasm'))('closing: lets a script end by itself, having printed nothing', () => {
  const ended = runScript(`for (const name of ['native', 'wasm']) {
    const runner = await chooseRunner(runnerAssets(), { runner: name, sandbox: true });
    const files = { 'boggle.c': Buffer.from(${JSON.stringify(endlessSource)}) };
    const call = runner.findViolations(files, []).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 50));
    await runner.close();
    await call;
  }`);
  expect(ended).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

it.runIf(canRun('unsandboxed'))('closing: removes its files when a script exits without it', () => {
  const printsItsPath = 'int main(int argc, char **argv) { puts(argv[0]); }';
  const { stdout } = runScript(`import { defaultLimits } from './assignment/limits.ts';
    const runner = await chooseRunner(runnerAssets(), { runner: 'native', sandbox: false });
    const { program } = await runner.compile({ 'boggle.c': Buffer.from('${printsItsPath}') }, []);
    const [{ printed }] = await runner.run(program, [{ board: '', words: '' }], defaultLimits);
    process.stdout.write(printed, () => process.exit(130));`);
  const scratch = dirname(dirname(stdout));
  expect(scratch).toContain('boggle-grader-');
  expect(existsSync(scratch)).toBe(false);
});
