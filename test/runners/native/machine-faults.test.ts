// Faults that a test cannot bring about are acted by a stand-in for gcc. The real ones are in machine-faults.ci.ts.
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { Runner } from '../../../marking/runner.ts';
import { findPrograms } from '../../../runners/native/find-tools.ts';
import { attemptsOf, canRun, pair, start } from '../each-runner.ts';

describe.runIf(canRun('unsandboxed'))('the native runner', () => {
  let runner: Runner;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'boggle-test-'));
    chmodSync(folder, 0o755);
    const script = `#!/bin/sh\n[ -f act.txt ] && . ./act.txt\nexec ${findPrograms('gcc')[0]} "$@"\n`;
    writeFileSync(join(folder, 'gcc'), script, { mode: 0o755 });
    vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
    runner = await start('unsandboxed');
    vi.unstubAllEnvs();
    return () => runner.close().then(() => rmSync(folder, { recursive: true }));
  });

  const source = Buffer.from('int main() { perror("ld: No space left on device"); }');
  const compileAfter = (act: string) => runner.compile({ 'boggle.c': source, 'act.txt': Buffer.from(act) }, []);
  const says = (line: string) => `echo "${line}"; exit 1`;

  it.each([
    [says('/usr/bin/ld: final link failed: No space left on device'), /disk .* is full/],
    [says("x.s: Fatal error: can't close x.o: Disk quota exceeded"), /quota .* is used up/],
    [says("gcc: fatal error: cannot execute 'as': vfork: Resource temporarily unavailable"), /another process/],
    [says('gcc: fatal error: Killed signal terminated program cc1'), /killed the compiler/],
    [says('clang: error: unable to execute command: Killed'), /killed the compiler/],
    [says('collect2: fatal error: ld terminated with signal 15 [Terminated]'), /killed the compiler/],
    [says('cc1: out of memory allocating 65536 bytes after a total of 1000 bytes'), /machine is out of memory/],
    ['kill -KILL $$', /killed the compiler/],
    [`yes warning | head -c 2000000; ${says('ld: final link failed: No space left on device')}`, /disk .* is full/],
  ])('names the fault of the machine, when the compiler does: %s', async (act, cause) => {
    await expect(compileAfter(act)).rejects.toThrow(cause);
  });

  it('names the fault of the machine for a source that could print a false line, but not that one', async () => {
    // The stand-in's script is among the files, so it must not spell the words.
    const act = Buffer.from(says('gcc: fatal error: $(echo Lilled | tr L K) signal terminated program cc1'));
    const files = { 'boggle.c': Buffer.from('#define JOIN(a, b) a##b\nint main() {}'), 'act.txt': act };
    await expect(runner.compile(files, [])).rejects.toThrow(/killed the compiler/);
  });

  it('blames the source, when the linker only repeats its words', async () => {
    const text = 'void f() __asm__("\\"ld: No space left on device\\""); int main() { f(); }';
    expect(await runner.compile({ 'boggle.c': Buffer.from(text) }, [])).toMatchObject({ ok: false });
  });

  it('blames a program for a signal only if it could have sent it', async () => {
    const [attempt] = await attemptsOf(runner, 'int main() { raise(9); }', [pair]);
    expect(attempt?.ending).toEqual({ kind: 'crash', detail: 'ended by SIGKILL' });
    const killedByAnother = attemptsOf(runner, 'int main() { execl("/bin/sh", "sh", "-c", "kill -9 $$", 0L); }', [
      pair,
    ]);
    await expect(killedByAnother).rejects.toThrow(/killed the compiler or the program/);
  });
});
