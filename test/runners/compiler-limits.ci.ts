import { afterAll, expect, it } from 'vitest';
import { defaultLimits } from '../../assignment/limits.ts';
import { closeSharedRunners, eachRunner } from './each-runner.ts';

afterAll(closeSharedRunners);

const filesOf = (source: string) => ({ 'boggle.c': Buffer.from(`${source}\nint main() {}`) });

/** Macros, of which M<levels> stands for 10 ** levels copies of `text`. */
function tenfold(text: string, levels: number) {
  const steps = Array.from({ length: levels }, (_, level) => `#define M${level + 1} ${`M${level} `.repeat(10)}\n`);
  return `#define M0 ${text}\n${steps.join('')}`;
}

const stoppedBy = (limit: RegExp) => ({ ok: false, passedLimit: true, log: expect.stringMatching(limit) });

eachRunner("the compiler's limits", ['native', 'wasm'], ({ kind, runner, run }) => {
  it.each([84, 240])('builds and runs a program with an initialised array of %i MB', async (megabytes) => {
    const source = `char big[${megabytes}000000] = {'o', 'k'}; int main() { printf("%s", big); }`;
    expect(await run(source)).toEqual({ text: 'ok', ending: { kind: 'exited', code: 0 } });
  });

  it("lets a program's file be 64 MiB larger than its memory, and says so of a larger one", async () => {
    const files = { 'boggle.c': Buffer.from('char big[90000000] = {1}; int main() { return big[9]; }') };
    const limits = { ...defaultLimits, memoryMiB: 16 };
    expect(await runner().compile(files, [], limits)).toMatchObject(stoppedBy(/file .* limit of 80 MiB/));
  });

  it('blames a source that is nested too deeply', async () => {
    const source = `int f(int x) { return ${'!'.repeat(900_000)}x; }`;
    expect(await runner().compile(filesOf(source), [])).toMatchObject(stoppedBy(/nested too deeply/));
  });

  it('checks the rules as they are written, in a source that expands past the limit', async () => {
    const source = `${tenfold('x'.repeat(10_000), 4)}M4\n#include <malloc.h>\n#define NEW malloc(1)\nstruct a { int b; };`;
    expect(await runner().findViolations(filesOf(source), [])).toMatchObject([
      { rule: 'dynamic-allocation', line: 8 },
      { rule: 'struct', line: 9 },
    ]);
  });

  it.runIf(kind === 'native')('blames a source that needs more than 20 seconds', async () => {
    const source = '#if __INCLUDE_LEVEL__ < 40\n#include __FILE__\n#include __FILE__\n#endif\n#if !__INCLUDE_LEVEL__';
    const files = { 'boggle.c': Buffer.from(`${source}\nint main() {}\n#endif`) };
    expect(await runner().compile(files, [])).toMatchObject(stoppedBy(/limit of 20 seconds/));
  });

  it.runIf(kind === 'native')('blames a source that needs more than 2 GiB', async () => {
    expect(await runner().compile(filesOf('#include "/dev/zero"'), [])).toMatchObject(stoppedBy(/2048 MiB of memory/));
  });
});
