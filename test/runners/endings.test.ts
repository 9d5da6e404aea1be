import { expect, it } from 'vitest';
import { attemptsOf, eachRunner, headers, pair } from './each-runner.ts';

const segmentationFaults = {
  'reads through a null pointer': 'int *p = 0; printf("%d", p[3]);',
  'writes through a null pointer': 'char *p = 0; *p = 1;',
  'reads a file that did not open': 'char s[9]; fscanf(fopen("Board.txt", "r"), "%8s", s);',
  'takes the length of a null string': 'char *p = 0; printf("%d", (int)strlen(p));',
  'copies from a null pointer': 'char *p = 0, s[999]; int n = 900; memcpy(s, p, n);',
  'forgets the & in scanf': 'int n = 5; sscanf("1", "%d", n);',
  'changes a string literal': `char *p = "word"; p[0] = 'W';`,
  'recurses for ever': 'main();',
  'recurses for ever with a large frame': 'char s[5000]; s[0] = 0; main();',
  'puts 20 MB on the stack': 'char s[20000000]; s[0] = 1; puts(s);',
  'has more variables than memory': 'static char s[70000000]; s[5] = 1; puts(s);',
  'takes memory without end': 'for (;;) memset(malloc(1 << 20), 1, 1 << 20);',
};

eachRunner(['native', 'unsandboxed', 'wasm'], ({ kind, runner, run }) => {
  const main = (body: string, limits = {}) => run(`${headers}int main() { ${body} }`, limits);

  it.each([0, 1, 124, 137, 139, 152, 255])('takes status %i for an exit', async (code) => {
    const expected = { text: 'done', ending: { kind: 'exited', code } };
    expect(await main(`printf("done"); ${code % 2 ? `return ${code}` : `exit(${code})`};`)).toEqual(expected);
  });

  it.each(Object.entries(segmentationFaults))('sees a crash in a program that %s', async (_, body) => {
    expect((await main(body, { memoryMiB: 64 })).ending).toEqual({ kind: 'crash', detail: 'segmentation fault' });
  });

  it('sees an abort as a crash', async () => {
    expect((await main('abort();')).ending).toEqual({ kind: 'crash', detail: 'aborted' });
  });

  it.runIf(kind === 'wasm' || process.arch === 'x64')('sees a division by zero as a crash', async () => {
    expect((await main('int n = 0; return 7 / n;')).ending).toEqual({
      kind: 'crash',
      detail: 'division by zero or overflow',
    });
  });

  it('keeps bytes that are not text, carriage returns and trailing spaces', async () => {
    expect((await main(String.raw`putchar(0xFF); putchar(0); printf("a \r\n");`)).text).toBe('\xff\0a \r\n');
  });

  it('ends an endless loop, and keeps what was printed before it', async () => {
    const attempt = await main('puts("right"); fflush(stdout); for (;;);', { cpuSeconds: 0.1 });
    expect(attempt).toEqual({ text: 'right\n', ending: { kind: 'timeout' } });
  });

  it.each([
    'for (;;) getchar();',
    'for (;;) fputs("x", stderr);',
    'static char s[9999999]; for (;;) memset(s, 1, sizeof s);',
  ])('ends the endless loop %s', async (body) => {
    expect((await main(body, { cpuSeconds: 0.1 })).ending).toEqual({ kind: 'timeout' });
  });

  it('ends a program that sleeps past the wall limit', async () => {
    expect((await main('sleep(30);', { wallSeconds: 0.3 })).ending).toEqual({ kind: 'timeout' });
  });

  it('does not count time off the processor as CPU time', async () => {
    expect((await main('usleep(600000);', { cpuSeconds: 0.2 })).ending).toEqual({ kind: 'exited', code: 0 });
  });

  it('ends endless output at the limit', async () => {
    expect(await main('for (;;) puts("");', { outputKiB: 100 })).toEqual({
      text: '\n'.repeat(102_400),
      ending: { kind: 'output-limit' },
    });
  });

  it.each([
    [1024, 'exited'],
    [1025, 'output-limit'],
  ])('with a limit of 1 KiB, ends %i bytes as %s', async (size, ending) => {
    expect((await main(`printf("%${size}s", "");`, { outputKiB: 1 })).ending.kind).toBe(ending);
  });

  it('refuses memory past the limit', async () => {
    const { text } = await main('int n = 0; while (n < 300 && malloc(1 << 20)) n++; printf("%d", n);', {
      memoryMiB: 64,
    });
    expect(Number(text)).toBeGreaterThan(40);
    expect(Number(text)).toBeLessThan(64);
  });

  it('refuses open files past the limit', async () => {
    const body = 'int n = 0; while (n < 300 && fopen("board.txt", "r")) n++; printf("%d", n);';
    expect((await main(body, { openFiles: 20 })).text).toBe('17');
  });

  it('ends a program that writes a file past the limit', async () => {
    const body = 'FILE *f = fopen("big", "w"); for (int i = 0; i < 3000; i++) fprintf(f, "%1000s", "");';
    expect((await main(body, { fileMiB: 1 })).ending).toEqual({
      kind: 'crash',
      detail: expect.stringContaining('files'),
    });
  });

  it('gives each case its own files, byte for byte, and nothing left by the last', async () => {
    const source = `${headers}void show(char *name) { FILE *f = fopen(name, "r"); for (int c; f && (c = fgetc(f)) != EOF;) putchar(c); }
      int runs;
      int main() { printf("%d", runs++); show("board.txt"); show("words.txt"); show("note");
        if (fgetc(fopen("board.txt", "r")) == 'B') fputs("stale", fopen("note", "w"));
        fputs("spoilt", fopen("words.txt", "w")); }`;
    const pairs = [
      pair,
      { board: 'Bb\n', words: ' \n1 2\n' },
      { board: 'c', words: '' },
      { board: 'Be', words: 'x'.repeat(300_000) },
      pair,
    ];
    const texts = (await attemptsOf(runner(), source, pairs)).map(({ text }) => text);
    expect(texts).toEqual(pairs.map(({ board, words }) => `0${board}${words}`));
  });

  it('gives each case limits of its own', async () => {
    const source = `${headers}int main() { int c = fgetc(fopen("board.txt", "r"));
      while (c == 'l'); while (c == 'o') puts("o"); if (c == 'c') abort(); }`;
    const pairs = [...'l.o.c.'].map((board) => ({ board, words: '' }));
    const endings = (await attemptsOf(runner(), source, pairs, { cpuSeconds: 0.2, outputKiB: 8 })).map(
      ({ ending }) => ending.kind,
    );
    expect(endings).toEqual(['timeout', 'exited', 'output-limit', 'exited', 'crash', 'exited']);
  });

  it('keeps programs apart when they run at once', async () => {
    const numbers = ['1', '2', '3', '4', '5', '6', '7', '8'];
    const attempts = await Promise.all(numbers.map((number) => main(`printf("${number}");`)));
    expect(attempts.map(({ text }) => text)).toEqual(numbers);
  });
});
