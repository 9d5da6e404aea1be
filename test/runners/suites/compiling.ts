import { expect, it } from 'vitest';
import { defaultLimits } from '../../../assignment/limits.ts';
import { eachRunner, headers, pair, runProgram } from '../each-runner.ts';

const c = String.raw;

/** Each prints "ok". */
const beginners = {
  'void main': c`void main() { printf("ok"); }`,
  'void main that returns a value': c`void main(void) { printf("ok"); return 0; }`,
  'void main with parameters': c`void main(int argc, char **argv) { if (argc == 1 && !argv[1]) printf("ok"); }`,
  'main with odd parameters': c`int main(int argc, char argv[]) { printf("ok"); }`,
  'main with one parameter': c`int main(int argc) { printf("ok"); }`,
  'main with three parameters': c`int main(int argc, char **argv, char **env) { if (!env[0]) printf("ok"); }`,
  'implicit int and old-style parameters': c`n; twice(x) int x; { return 2 * x; } main() { if (twice(2) == 4) printf("ok"); return; }`,
  'a void function called above its definition': `int main() {\n  show('o'); last();\n}\nvoid show(char c) { putchar(c); }\nvoid\nlast(void) { show('k'); }`,
  'a call with too many arguments': c`int show(); int main() { show(1, 2); } int show() { printf("ok"); }`,
  'library functions without their headers': `#include <stdio.h>
    int main() { FILE *f = fopen("board.txt", "r"); srand(time(0)); rand(); clock(); bzero(stdout, 0);
      if (strlen("ab") == 2 && toupper(fgetc(f)) == 'B' && atoi("7") == 7) printf("ok"); exit(0); }`,
  'a library function declared wrongly': c`int perror(); int main() { perror("x"); printf("ok"); }`,
  'mixed-up pointers and integers': c`int first(char *p) { return *p; } int main() { char b[1][2] = {"o"}; int n = (void *)0; putchar(first(b)); putchar('k' + n); }`,
  'its own bool': c`typedef enum { false, true } bool; int main() { bool b = true; if (b) printf("ok"); }`,
  'a declaration in a for loop, twice': c`int main() { for (int i = 0; i < 1; i++) putchar('o'); for (int i = 0; i < 1; i++) putchar('k'); }`,
  "functions named like the library's": `#include <stdio.h>
    int calls, close[4];
    void read() { calls++; } void write() { calls++; } int free(int row, int column) { return ++calls; }
    int main() { FILE *f = fopen("board.txt", "r"); fgetc(f); fclose(f); read(); if (calls == 1) printf("ok"); }`,
  'an inline function': c`inline int one() { return 1; } int main() { if (one()) printf("ok"); }`,
  'a char compared with EOF': `${headers}int main() { FILE *f = fopen("words.txt", "r"); char c; while ((c = fgetc(f)) != EOF); printf("ok"); }`,
  '<malloc.h>': `#include <malloc.h>\nint main() { if (malloc(9)) printf("ok"); }`,
  gets: `${headers}int main() { char w[30]; freopen("words.txt", "r", stdin); gets(w); if (!strcmp(w, "laP")) printf("ok"); }`,
  'the maths library': `#include <math.h>\nint main() { double x = 49; if (sqrt(x) == 7 && pow(x, 2) == 2401) printf("ok"); }`,
  'long double': `${headers}int main() { char s[9]; sprintf(s, "%.1Lf", 1.5L); if (!strcmp(s, "1.5")) printf("ok"); }`,
  'a 7 MB array on the stack': c`int main() { char w[70000][100] = {"ok"}; printf("%s%s", w[0], w[69999]); }`,
  'a 100 MB global array': c`char w[1000000][100]; int main() { w[999999][0] = 'o'; printf("%sk", w[999999]); }`,
  'recursion 50,000 deep': c`int down(int n) { return n ? 1 + down(n - 1) : 0; } int main() { if (down(50000) == 50000) printf("ok"); }`,
  'a pause at the end': `${headers}int main() { printf("ok"); system("pause"); fflush(stdin); getchar(); }`,
  'a short sleep': `${headers}#include <time.h>\nint main() { clock_t t = clock(); usleep(1000); while (clock() < t + CLOCKS_PER_SEC / 100); printf("ok"); }`,
  'a scratch file': `${headers}int main() { char s[9]; FILE *f = fopen("out.txt", "w"); fputs("o", f); fclose(f);
    f = fopen("out.txt", "a"); fputs("k", f); fclose(f); rename("out.txt", "b.txt"); fputs(fgets(s, 9, fopen("./b.txt", "r")), stdout); }`,
  'a file opened again and again': `${headers}int main() { for (int i = 0; i < 5000; i++) fclose(fopen("board.txt", "r")); printf("ok"); }`,
  'notes on standard error': `${headers}int main() { fprintf(stderr, "debug"); printf("ok"); }`,
};

const sound = '#include <stdio.h>\r\n// caf\xe9\r\nint main() { printf("ok"); }\r\n';
const savedAs = {
  'Windows-1252': Buffer.from(sound, 'latin1'),
  'UTF-8 with a BOM': Buffer.from(`\ufeff${sound}`),
  'UTF-16': Buffer.from(`\ufeff${sound}`, 'utf16le'),
  'big-endian UTF-16': Buffer.from(`\ufeff${sound}`, 'utf16le').swap16(),
  'CR line ends': Buffer.from(sound.replaceAll('\n', '')),
};

eachRunner('compiling', ['native', 'wasm'], ({ runner, run }) => {
  const compile = (source: string, flags: string[] = []) =>
    runner().compile({ 'boggle.c': Buffer.from(source) }, flags);

  it('names the cause first, when a source is in an encoding that cannot be told', async () => {
    const source = Buffer.from(`/${'*'.repeat(600)}/\n${sound}`, 'utf16le');
    expect(await runner().compile({ 'boggle.c': source }, [])).toMatchObject({
      ok: false,
      log: expect.stringMatching(/^boggle.c: .*unknown encoding.*UTF-8\.\n/),
    });
  });

  it.each(Object.entries(beginners))('builds and runs a program with %s', async (_, source) => {
    expect(await run(source)).toMatchObject({ text: 'ok', ending: { kind: 'exited' } });
  });

  it.each(Object.entries(savedAs))('builds a source saved with %s', async (_, source) => {
    const compiled = await runner().compile({ 'boggle.c': source }, []);
    const [attempt] = compiled.ok ? await runner().run(compiled.program, [pair], defaultLimits) : [];
    expect(attempt?.printed).toEqual(new TextEncoder().encode('ok'));
  });

  it.each([
    ['a syntax error', 'int main() {\n  int x = ;\n}', /boggle\.c:2:\d+: error/],
    ['an unknown function', 'int main() { nowhere(); }', /undefined.*nowhere/],
    ['an unknown header', '#include <conio.h>\nint main() {}', /conio\.h/],
    ['no main', 'int x;', /undefined.*main/],
    ['nothing in it', '', /undefined.*main/],
    ['a double function called above its definition', 'int main() { f(); }\ndouble f() {}', /conflicting types/],
    ['binary junk', '%PDF-1.4\n\0\x01\x02\xff', /error/],
  ])('reports a source with %s as a compile error, the same each time', async (_, source, log) => {
    const compiled = await compile(source);
    expect(compiled).toEqual({ ok: false, log: expect.stringMatching(log) });
    expect(await compile(source)).toEqual(compiled);
  });

  /** 20 KB of log for each. */
  const warnings = (count: number) => `#pragma GCC warning "${'x'.repeat(20_000)}"\n`.repeat(count);

  it('cuts a huge log, marks it as cut and keeps the error', async () => {
    const { ok, log } = await compile(`#warning short\n${warnings(10)}int main() { int x = ; }`);
    expect(ok).toBe(false);
    expect(log.length).toBeLessThan(20_000);
    expect(log).toMatch(/\n\[cut: .*\]\nboggle\.c:12:\d+: error/);
  });

  it('builds a program however many warnings it draws', async () => {
    // More than the 1 MiB that a compiler's log may hold.
    expect(await compile(`${warnings(60)}int main() {}`)).toMatchObject({
      ok: true,
      log: expect.stringContaining('[cut: '),
    });
  });

  it('builds the main file with the others beside it, whatever they are called and however they were saved', async () => {
    const longName = 'a header with spaces and more than 32 bytes in its name.h';
    const files = {
      'boggle.c': Buffer.from(`#include "first.h"\n#include "${longName}"\nint main() { printf(FIRST SECOND); }`),
      'first.h': Buffer.from('\ufeff#include <stdio.h>\n#define FIRST "o"\n', 'utf16le'),
      [longName]: Buffer.from('#define SECOND "k"\n'),
      'draft.c': Buffer.from('This is not compiled.'),
      boggle: Buffer.from("Nor is the student's own build run."),
    };
    const compiled = await runner().compile(files, []);
    const attempts = compiled.ok ? await runProgram(runner(), compiled.program, [pair]) : compiled.log;
    expect(attempts).toMatchObject([{ text: 'ok' }]);
  });

  async function printedBy(files: Record<string, Uint8Array>) {
    const compiled = await runner().compile(files, []);
    return compiled.ok ? (await runProgram(runner(), compiled.program, [pair]))[0]?.text : compiled.log;
  }

  it("builds headers with odd names, and keeps them apart from its own files and the system's", async () => {
    const names = ['-o.h', '@list.h', 'größe.h', 'boggle', 'boggle.o', 'support.o', 'supervisor', 'string.h'];
    const includes = names.map((name) => `#include "${name}"\n`).join('');
    const files = {
      'boggle.c': Buffer.from(`#include <stdio.h>\nint main() {\n${includes}}`),
      ...Object.fromEntries(names.map((name, index) => [name, Buffer.from(`printf("${index}");`)])),
      ...Object.fromEntries(['stdio.h', 'usr', 'tmp', '__proto__'].map((name) => [name, Buffer.from('#error unused')])),
    };
    expect(await printedBy(files)).toBe('01234567');
  });

  it("finds a header as the student's own machine did, whatever the case or the encoding of its name", async () => {
    const files = {
      'boggle.c': Buffer.from('#include "Board.H"\r\n#include "caf\xe9.h"\r\nint main() { printf(O K); }', 'latin1'),
      'board.h': Buffer.from('\ufeff#define O \\\r\n  "o"\r\n'),
      'cafe\u0301.h': Buffer.from('// caf\xe9\r\n#define K "k"', 'latin1'),
    };
    expect(await printedBy(files)).toBe('ok');
  });

  it('builds a void function that is called above the file that defines it', async () => {
    const files = {
      'boggle.c': Buffer.from('int main() { show(); }\n#include "my helpers.c"\n'),
      'my helpers.c': Buffer.from('void show() { printf("ok"); }'),
    };
    expect(await printedBy(files)).toBe('ok');
  });

  it.each([
    '#error No space left on device',
    '#error cc1: out of memory allocating 8 bytes',
    '#include "Killed signal terminated program cc1"',
    String.raw`#line 1 "x\ngcc: fatal error: Killed signal terminated program cc1\n"${'\n'}int x = ;`,
    String.raw`asm(".print \"cc1: out of memory allocating 8 bytes\"; .err");`,
    String.raw`_Pragma("GCC error \"\\nld: \\116o space left on device\\n\"")`,
    String.raw`asm(".print \"ld: \116o sp" "ace left on device\"; .err");`,
  ])('gives a compile error, and no fault of the machine, for the source %s', async (source) => {
    expect((await compile(`${source}\nint main() {}`)).ok).toBe(false);
  });

  it('throws, rather than blame a student, when it is given no main file or a path', async () => {
    const source = Buffer.from('int main() {}');
    await expect(runner().compile({ 'other.c': source }, [])).rejects.toThrow('no boggle.c');
    await expect(runner().compile({ 'boggle.c': source, 'src/a.h': source }, [])).rejects.toThrow('is a path');
  });

  it("lets the instructor's flags overrule its own", async () => {
    const source = 'int main(void) { int unused; return SIZE; }';
    expect((await compile(source, ['-DSIZE=4', '-std=c99', '-O2', '-lm'])).ok).toBe(true);
    expect((await compile(source, ['-DSIZE=4', '-Wall', '-Werror'])).ok).toBe(false);
  });

  it('never blames a student for a flag that the compiler refuses', async () => {
    await expect(compile('int main() {}', ['--no-such-flag'])).rejects.toThrow(
      /even a correct program.*--no-such-flag/,
    );
  });
});
