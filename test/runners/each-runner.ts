import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { beforeAll, describe } from 'vitest';
import { defaultLimits, type Limits } from '../../assignment/limits.ts';
import { runnerAssets } from '../../client/assets.ts';
import type { Pair, Program, Runner } from '../../marking/runner.ts';
import { chooseRunner } from '../../runners/choose-runner.ts';
import { root } from '../support/command.ts';
import { needs } from '../support/needs.ts';

// As the command does. By default V8 optimises thousands of clang's functions, which costs more than it saves.
setFlagsFromString('--wasm-tiering-budget=100000000');

export const kinds = {
  native: { options: { runner: 'native', sandbox: true }, needs: 'gcc and bubblewrap' },
  unsandboxed: { options: { runner: 'native', sandbox: false }, needs: 'gcc' },
  wasm: { options: { runner: 'wasm', sandbox: true }, needs: '@yowasp/clang' },
} as const;
export type Kind = keyof typeof kinds;

export const start = (kind: Kind) => chooseRunner(runnerAssets(), kinds[kind].options);

const has = (command: string) => spawnSync(command, ['--version']).status === 0;
const isPresent = {
  native: () => has('gcc') && spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0,
  unsandboxed: () => process.platform !== 'win32' && has('gcc'),
  wasm: () => existsSync(join(root, 'node_modules/@yowasp/clang')),
};

export const canRun = (kind: Kind) => needs(kinds[kind].needs, isPresent[kind]());

export const pair = { board: 'bsPL\nIhAm\nrceD\nnOTf\n', words: 'laP\nIs\n' };

export const headers = ['stdio', 'stdlib', 'string', 'unistd'].map((name) => `#include <${name}.h>\n`).join('');

export async function programOf(runner: Runner, source: string) {
  const compiled = await runner.compile({ 'boggle.c': Buffer.from(source) }, []);
  if (!compiled.ok) throw new Error(compiled.log);
  return compiled.program;
}

export async function runProgram(runner: Runner, program: Program, pairs: Pair[], limits: Partial<Limits> = {}) {
  const attempts = await runner.run(program, pairs, { ...defaultLimits, ...limits });
  return attempts.map(({ printed, ending }) => ({ text: Buffer.from(printed).toString('latin1'), ending }));
}

export async function attemptsOf(runner: Runner, source: string, pairs: Pair[], limits: Partial<Limits> = {}) {
  return runProgram(runner, await programOf(runner, source), pairs, limits);
}

const shared = new Map<Kind, Runner>();

/** The runner that the suites have been sharing, for a test to close. Whoever needs one next gets a new one. */
export async function takeRunner(kind: Kind) {
  const runner = shared.get(kind) ?? (await start(kind));
  shared.delete(kind);
  return runner;
}

export async function closeSharedRunners() {
  for (const runner of shared.values()) await runner.close();
}

interface Subject {
  kind: Kind;
  runner(): Runner;
  /** Builds a source and runs it once. */
  run(source: string, limits?: Partial<Limits>): Promise<Awaited<ReturnType<typeof attemptsOf>>[number]>;
}

/** Declares the same tests for each kind of runner. */
export function eachRunner(suite: string, wanted: Kind[], tests: (subject: Subject) => void) {
  for (const kind of wanted) {
    describe.runIf(canRun(kind))(`${suite}: the ${kind} runner`, () => {
      beforeAll(async () => {
        if (!shared.has(kind)) shared.set(kind, await start(kind));
      });
      const runner = () => shared.get(kind)!;
      tests({ kind, runner, run: async (source, limits) => (await attemptsOf(runner(), source, [pair], limits))[0]! });
    });
  }
}
