// The runner function's assembled bundle, behind the emulator's Invoke endpoint.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { defaultLimits } from '../../assignment/limits.ts';
import { resolveCourse } from '../../assignment/resolve-course.ts';
import { type Emulator, startEmulator } from '../../emulator/emulator.ts';
import { environmentFor } from '../../emulator/local-aws.ts';
import { runnerInvoker } from '../../lambdas/invoke-runner.ts';
import { examSetup, type Runner } from '../../marking/runner.ts';
import { programInputFor } from '../../runners/program-input.ts';
import { remoteRunner } from '../../runners/wasm/remote/remote-runner.ts';
import { execute } from '../../runners/wasm/sandbox/execute.ts';
import { attemptsOf, canRun, headers, pair, programOf, runProgram, start } from '../runners/each-runner.ts';
import { root } from '../support/command.ts';

/** What the mark Lambda has beside its code. */
const assets = { folder: join(root, 'dist/lambdas'), packageRoot: root };
const main = (body: string) => `${headers}int main(void) { ${body} }`;
const exited = { kind: 'exited', code: 0 };

describe.runIf(canRun('wasm'))('the runner function', () => {
  const logs: string[] = [];
  const invoked: string[] = [];
  let emulator: Emulator;
  let ask: (request: string) => Promise<string>;
  let remote: Runner;

  beforeAll(async () => {
    const unread = { concurrency: 0 };
    emulator = await startEmulator({
      marking: true,
      consumers: { grade: unread, bulk: unread, 'dead-letter': unread, mark: unread },
      onLog: (line) => logs.push(line),
      onInvoked: (name) => invoked.push(name),
    });
    for (const [name, value] of Object.entries(environmentFor(emulator.servers.endpoint))) vi.stubEnv(name, value);
    ask = runnerInvoker(emulator.environment.RUNNER_FUNCTION_NAME);
    remote = await remoteRunner(assets, examSetup, ask);
  });
  afterAll(() => emulator.stop());

  it('gives the same programs, logs, violations and attempts as the wasm runner', async () => {
    const local = await start('wasm');
    onTestFinished(() => local.close());
    async function resultsOf(runner: Runner, source: string) {
      const files = { 'boggle.c': Buffer.from(source) };
      const compiled = await runner.compile(files, []);
      const limits = { ...defaultLimits, cpuSeconds: 0.05, outputKiB: 4 };
      const attempts = compiled.ok ? await runner.run(compiled.program, [pair, { ...pair, words: '' }], limits) : [];
      return { compiled, attempts, violations: await runner.findViolations(files, []) };
    }
    const sources = [
      readFileSync(join(root, 'samples/class/right-answer/boggle.c'), 'utf8'),
      main('struct cell { int row; } *none = 0; puts("\\xff"); none->row = 1;'),
      main('for (;;);'),
      main('for (;;) puts("again");'),
      main('return missing;'),
    ];
    const seen = [];
    for (const source of sources) {
      const [there, here] = await Promise.all([resultsOf(remote, source), resultsOf(local, source)]);
      expect(JSON.stringify(there, asHex)).toBe(JSON.stringify(here, asHex));
      seen.push([there.attempts[0]?.ending.kind, there.violations.length > 0]);
    }
    expect(seen).toEqual([
      ['exited', false],
      ['crash', true],
      ['timeout', false],
      ['output-limit', false],
      [undefined, false],
    ]);
    expect([remote.name, remote.compiler]).toEqual(['wasm', local.compiler]);
    expect(new Set(invoked)).toEqual(new Set(['runner']));
  });

  it("leaves nothing of one student's files, memory or dictionary for the next", async () => {
    const course = resolveCourse({ game: { dictionary: 'dictionary.txt' } });
    const withDictionary = await remoteRunner(assets, { course, dictionary: 'lap\n' }, ask);
    const look = `printf("%d %d %d", !!fopen("left.txt", "r"), !!fopen("dictionary.txt", "r"), *(volatile char *)malloc(99999));`;
    const leave = `FILE *left = fopen("left.txt", "w"); fputs("x", left); fclose(left); memset(malloc(99999), 7, 99999);`;
    const first = await withDictionary.compile(
      { 'boggle.c': Buffer.from(`#include "own.h"\n${main(leave + look)}`), 'own.h': Buffer.from('int own;') },
      [],
    );
    expect(await runProgram(withDictionary, first.program, [pair])).toEqual([{ text: '1 1 0', ending: exited }]);

    expect(await attemptsOf(remote, main(look), [pair])).toEqual([{ text: '0 0 0', ending: exited }]);
    const second = await remote.compile({ 'boggle.c': Buffer.from(`#include "own.h"\n${main('')}`) }, []);
    expect(second).toMatchObject({ ok: false, log: expect.stringContaining("'own.h' file not found") });
  });

  it('answers in parts, and in order, where the outputs are too much for one answer', async () => {
    const noisy = await programOf(
      remote,
      main(`int first = fgetc(fopen("words.txt", "r")); srand(first); putchar(first);
        for (int i = 1; i < 4 << 20; i++) putchar(rand() >> 9);`),
    );
    const pairs = ['a', 'b', 'c'].map((words) => ({ ...pair, words }));
    const attempts = await runProgram(remote, noisy, pairs, { outputKiB: 4096, cpuSeconds: 10 });
    expect(attempts.map(({ text, ending }) => [text[0], text.length, ending])).toEqual([
      ['a', 4_194_304, exited],
      ['b', 4_194_304, exited],
      ['c', 4_194_304, exited],
    ]);

    const tooMuch = await programOf(remote, main('for (int i = 0; i < 5 << 20; i++) putchar(rand() >> 9);'));
    await expect(runProgram(remote, tooMuch, [pair], { outputKiB: 8192, cpuSeconds: 10 })).rejects.toThrow(
      /printed on one case is too large.*6\.0 MiB.*mark --stack/,
    );
  });

  it('begins no further case once its time is used, but always does one', async () => {
    const program = await programOf(remote, main(''));
    const task = { program, given: programInputFor(examSetup), pairs: [pair, pair, pair], limits: defaultLimits };
    expect(execute({ ...task, budget: { seconds: 0, printedBytes: 1000 } })).toHaveLength(1);
    expect(execute({ ...task, budget: { seconds: 1000, printedBytes: 1000 } })).toHaveLength(3);
  });

  it('logs nothing that a student wrote or printed, even of a request that it cannot read', async () => {
    logs.length = 0;
    await remote.compile({ 'boggle.c': Buffer.from('#error private-words') }, []);
    await attemptsOf(remote, main('puts("private-words"); fputs("private-words", stderr); abort();'), [pair]);
    await expect(ask('{"task":"compile","input":"private-words"}')).rejects.toThrow('cannot read this request');
    await vi.waitFor(() => expect(logs).toHaveLength(1));
    expect(logs[0]).not.toContain('private-words');
  });

  it('carries no AWS SDK, and the other Lambdas no compiler', () => {
    for (const name of ['runner.mjs', 'wasm.worker.js']) {
      expect(readFileSync(join(root, 'dist/runner', name), 'utf8')).not.toMatch(/@aws-sdk|@smithy/);
    }
    for (const name of readdirSync(assets.folder).filter((each) => each.endsWith('.mjs'))) {
      expect(/import\("(@yowasp\/clang|piscina)"\)/.test(readFileSync(join(assets.folder, name), 'utf8'))).toBe(false);
    }
  });
});

const asHex = (_name: string, value: unknown) =>
  value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value;
