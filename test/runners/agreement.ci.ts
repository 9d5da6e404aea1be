import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { defaultLimits } from '../../assignment/limits.ts';
import { asFolder } from '../../client/disk/folder.ts';
import type { Pair, Runner } from '../../marking/runner.ts';
import { readCases } from '../../pipeline/exam/cases/read-cases.ts';
import { boggleGrader, folderOf, root } from '../support/command.ts';
import { quiet } from '../support/quiet.ts';
import { canRun, start } from './each-runner.ts';

const programs = join(root, 'test/programs');

// Hundreds of times what any of these programs needs, and it shortens the wait for the one that never ends.
const limits = { ...defaultLimits, cpuSeconds: 0.3 };

async function generatedCases() {
  const cwd = folderOf();
  expect((await boggleGrader(['generate', 'cases', '--seed', '1'], { cwd })).code).toBe(0);
  return readCases(asFolder(join(cwd, 'cases')), quiet);
}

async function behaviourOf(runner: Runner, source: Uint8Array, pairs: Pair[]) {
  const compiled = await runner.compile({ 'boggle.c': source }, []);
  if (!compiled.ok) throw new Error(compiled.log);
  const attempts = await runner.run(compiled.program, pairs, limits);
  return {
    violations: await runner.findViolations({ 'boggle.c': source }, []),
    attempts: attempts.map(({ printed, ending }) => ({
      ending,
      printed: Buffer.from(printed).toString('latin1'),
    })),
  };
}

describe.runIf(canRun('native') && canRun('wasm'))('both runners', () => {
  let runners: Runner[] = [];
  let pairs: Pair[] | undefined;
  beforeAll(async () => {
    runners = await Promise.all([start('native'), start('wasm')]);
  });
  afterAll(() => Promise.all(runners.map((runner) => runner.close())));

  it.each(readdirSync(programs).filter((name) => name.endsWith('.c')))('print and end alike for %s', async (name) => {
    pairs ??= await generatedCases();
    const cases = pairs;
    const source = readFileSync(join(programs, name));
    const [native, wasm] = await Promise.all(runners.map((runner) => behaviourOf(runner, source, cases)));
    expect(wasm).toEqual(native);
  });
});
