// Rows of "Where WebAssembly differs" in docs/runners.md.
import { expect, it } from 'vitest';
import { eachRunner, headers } from '../each-runner.ts';

eachRunner('differences', ['native', 'wasm'], ({ kind, runner, run }) => {
  const isWasm = kind === 'wasm';
  const compile = (source: string) => runner().compile({ 'boggle.c': Buffer.from(source) }, []);

  it(`${isWasm ? 'drops' : 'counts'} an unused array that is larger than the memory`, async () => {
    const { ending } = await run('char spare[18000000] = {1}; int main() {}', { memoryMiB: 16 });
    expect(ending.kind).toBe(isWasm ? 'exited' : 'crash');
  });

  it(`${isWasm ? 'builds' : 'refuses'} an unused function that calls an undefined one`, async () => {
    expect((await compile('void unused() { missing(); } int main() {}')).ok).toBe(isWasm);
  });

  it.each(['alarm(1)', 'pause()', 'kill(1, 0)'])(`${isWasm ? 'refuses' : 'builds'} a call of %s`, async (call) => {
    expect((await compile(`${headers}#include <signal.h>\nint main() { ${call}; }`)).ok).toBe(!isWasm);
  });
});
