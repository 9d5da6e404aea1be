import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { callOf } from '../../../emulator/call-of.ts';
import { type Emulator, startEmulator } from '../../../emulator/emulator.ts';
import { bucketOf, clientOf, quickly } from '../../client/remote/on-a-stack.ts';
import { canRun } from '../../runners/each-runner.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { collect } from '../../support/stores.ts';

const plain = await startEmulator({ consumers: quickly });
afterAll(() => plain.stop());
afterEach(() => {
  plain.servers.intercept = undefined;
});

const doctor = (emulator: Emulator, ...flags: string[]) => bucketOf(emulator).command(['doctor', ...flags], folderOf());

/** Every key, and every row of the runs that the command named. */
async function leftIn(emulator: Emulator, printed: string) {
  await emulator.untilQuiet();
  const { keys, table } = bucketOf(emulator);
  const runs = printed.match(/doctor-[\w-]+/g) ?? [];
  const rows = await Promise.all(
    runs.flatMap((run) => [run, `${run}/students`]).map((run) => collect(table.query(run))),
  );
  return [...(await keys('')), ...rows.flat()];
}

const outcomes = ({ steps }) => steps.map(({ name, outcome }) => `${name}: ${outcome}`);

describe.runIf(canRun('wasm'))('on a stack that marks', () => {
  it('passes every step, and leaves nothing', async () => {
    const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
    onTestFinished(() => emulator.stop());
    const { code, stdout, stderr } = await doctor(emulator);
    expect(stdout).toMatch(/^(yes {2}.*\n){8}\nThe stack works\.\n$/);
    expect([code, await leftIn(emulator, stderr)]).toEqual([0, []]);
  });
});

it('skips marking where the outputs say that there is none', async () => {
  const { client } = await clientOf(plain, undefined, 'assignments,shared-boards,summaries');
  const trial = await client.doctor();
  expect([trial.ok, ...outcomes(trial)]).toEqual([
    true,
    'check the right to delete: passed',
    'grade a pair: passed',
    'sum up the run: passed',
    'mark a class: skipped',
    'delete the runs: passed',
  ]);
});

it('fails where nothing reads the inbox, and still leaves nothing', async () => {
  const { code, stdout, stderr } = await doctor(plain, '--json', '--timeout', '20');
  const trial = JSON.parse(stdout);
  expect(outcomes(trial).slice(-2)).toEqual(['mark a class: failed', 'delete the runs: passed']);
  expect(trial.steps.at(-2).detail).toMatch(/has not read the inbox/);
  expect([code, trial.ok, await leftIn(plain, stderr)]).toEqual([1, false, []]);
});

it('fails when the report is wrong', async () => {
  const { client, proxy } = await clientOf(plain);
  proxy.faultFor = ({ key }) => (key.endsWith('/report.txt') ? (response) => response.end('Total: 3') : undefined);
  const { ok, steps } = await client.doctor({ marking: false });
  expect([ok, steps[1].outcome, steps[1].detail]).toEqual([false, 'failed', expect.stringMatching(/report is wrong/)]);
});

it('stores nothing for someone who could not delete it', async () => {
  const { client } = await clientOf(plain, 'TeachingAssistant');
  const trial = await client.doctor();
  expect(outcomes(trial)).toEqual(['check the right to delete: failed']);
  expect(await bucketOf(plain).keys('')).toEqual([]);
});

it('deletes its runs after Ctrl-C, and then ends by that signal', async () => {
  const running = doctor(plain);
  plain.servers.intercept = (request, _, pass) => {
    const { action, key } = callOf(request);
    pass();
    if (action === 's3:PutObject' && key.endsWith('/cases.zip')) running.child.kill('SIGINT');
  };
  const { stderr } = await running;
  expect(stderr).toMatch(/Stopping.*yes {2}delete the runs/s);
  expect([running.child.signalCode, await leftIn(plain, stderr)]).toEqual(['SIGINT', []]);
});

it('refuses the options of a stack without one', async () => {
  const { code, stderr } = await boggleGrader(['doctor', '--no-marking'], { cwd: folderOf() });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/need --stack/)]);
});
