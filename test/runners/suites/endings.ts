import { beforeAll, expect, it } from 'vitest';
import type { Limits } from '../../../assignment/limits.ts';
import { compileBodies } from '../compile-bodies.ts';
import { attemptsOf, eachRunner, headers, pair } from '../each-runner.ts';

const exited = (code: number) => ({ kind: 'exited', code });
const timeout = { kind: 'timeout' };
const segmentationFault = { kind: 'crash', detail: 'segmentation fault' };

interface Example {
  name: string;
  /** The body of `main`. */
  body: string;
  limits?: Partial<Limits>;
  ending: object;
  /** What it prints, where that matters. */
  text?: string;
}

const exit = (code: number): Example => ({
  name: `takes status ${code} for an exit`,
  body: `printf("done"); ${code % 2 ? `return ${code}` : `exit(${code})`};`,
  ending: exited(code),
  text: 'done',
});

const crash = (does: string, body: string, memoryMiB = 64): Example => ({
  name: `sees a crash in a program that ${does}`,
  body,
  limits: { memoryMiB },
  ending: segmentationFault,
});

const endlessLoop = (body: string): Example => ({
  name: `ends the endless loop ${body}`,
  body,
  limits: { cpuSeconds: 0.05 },
  ending: timeout,
});

const examples: Example[] = [
  ...[0, 1, 124, 137, 139, 152, 255].map(exit),
  crash('reads through a null pointer', 'int *p = 0; printf("%d", p[3]);'),
  crash('writes through a null pointer', 'char *p = 0; *p = 1;'),
  crash('reads a file that did not open', 'char s[9]; fscanf(fopen("Board.txt", "r"), "%8s", s);'),
  crash('takes the length of a null string', 'char *p = 0; printf("%d", (int)strlen(p));'),
  crash('copies from a null pointer', 'char *p = 0, s[999]; int n = 900; memcpy(s, p, n);'),
  crash('forgets the & in scanf', 'int n = 5; sscanf("1", "%d", n);'),
  crash('changes a string literal', `char *p = "word"; p[0] = 'W';`),
  crash('puts 20 MB on the stack', 'char s[20000000]; s[0] = 1; puts(s);'),
  crash('takes memory without end', 'for (;;) memset(malloc(1 << 20), 1, 1 << 20);'),
  { name: 'sees an abort as a crash', body: 'abort();', ending: { kind: 'crash', detail: 'aborted' } },
  {
    name: 'keeps bytes that are not text, carriage returns and trailing spaces',
    body: String.raw`putchar(0xFF); putchar(0); printf("a \r\n");`,
    ending: exited(0),
    text: '\xff\0a \r\n',
  },
  {
    name: 'ends an endless loop, and keeps what was printed before it',
    body: 'puts("right"); fflush(stdout); for (;;);',
    limits: { cpuSeconds: 0.1 },
    ending: timeout,
    text: 'right\n',
  },
  endlessLoop('for (;;) getchar();'),
  endlessLoop('for (;;) fputs("x", stderr);'),
  {
    name: 'ends a program that sleeps past the wall limit',
    body: 'sleep(30);',
    limits: { wallSeconds: 0.1 },
    ending: timeout,
  },
  {
    name: 'does not count time off the processor as CPU time',
    body: 'usleep(300000);',
    limits: { cpuSeconds: 0.1 },
    ending: exited(0),
  },
  {
    name: 'ends endless output at the limit',
    body: 'for (;;) puts("");',
    limits: { outputKiB: 100 },
    ending: { kind: 'output-limit' },
    text: '\n'.repeat(102_400),
  },
  {
    name: 'allows 1024 bytes under a limit of 1 KiB',
    body: 'printf("%1024s", "");',
    limits: { outputKiB: 1 },
    ending: exited(0),
  },
  {
    name: 'does not allow 1025 bytes under a limit of 1 KiB',
    body: 'printf("%1025s", "");',
    limits: { outputKiB: 1 },
    ending: { kind: 'output-limit' },
  },
  {
    name: 'refuses open files past the limit',
    body: 'int n = 0; while (n < 300 && fopen("board.txt", "r")) n++; printf("%d", n);',
    limits: { openFiles: 20 },
    ending: exited(0),
    text: '17',
  },
  {
    name: 'ends a program that writes a file past the limit',
    body: 'FILE *f = fopen("big", "w"); for (int i = 0; i < 3000; i++) fprintf(f, "%1000s", "");',
    limits: { fileMiB: 1 },
    ending: { kind: 'crash', detail: expect.stringContaining('files') },
  },
];

/** These cannot share a program: they call `main`, or have variables that would take the others' memory. */
const examplesBuiltAlone: Example[] = [
  crash('recurses for ever', 'main();'),
  crash('recurses for ever with a large frame', 'char s[5000]; s[0] = 0; main();'),
  crash('has more variables than memory', 'static char s[18000000]; s[5] = 1; puts(s);', 16),
  endlessLoop('static char s[9999999]; for (;;) memset(s, 1, sizeof s);'),
];

const dividesByZero = 'int n = 0; return 7 / n;';
const countsMegabytes = 'int n = 0; while (n < 300 && malloc(1 << 20)) n++; printf("%d", n);';

eachRunner('endings', ['native', 'unsandboxed', 'wasm'], ({ kind, runner, run }) => {
  let runBodies: Awaited<ReturnType<typeof compileBodies>>;
  beforeAll(async () => {
    const bodies = [...examples.map(({ body }) => body), dividesByZero, countsMegabytes];
    runBodies = await compileBodies(runner(), headers, bodies);
  });

  for (const { name, body, limits, ending, text = expect.any(String) } of examples) {
    it(name, async () => {
      expect(await runBodies([body], limits)).toEqual([{ text, ending }]);
    });
  }

  for (const { name, body, limits, ending } of examplesBuiltAlone) {
    it(name, async () => {
      expect((await run(`${headers}int main() { ${body} }`, limits)).ending).toEqual(ending);
    });
  }

  it.runIf(kind === 'wasm' || process.arch === 'x64')('sees a division by zero as a crash', async () => {
    const [attempt] = await runBodies([dividesByZero]);
    expect(attempt?.ending).toEqual({ kind: 'crash', detail: 'division by zero or overflow' });
  });

  it('refuses memory past the limit', async () => {
    const [attempt] = await runBodies([countsMegabytes], { memoryMiB: 64 });
    expect(Number(attempt?.text)).toBeGreaterThan(40);
    expect(Number(attempt?.text)).toBeLessThan(64);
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
    const endings = (await attemptsOf(runner(), source, pairs, { cpuSeconds: 0.1, outputKiB: 8 })).map(
      ({ ending }) => ending.kind,
    );
    expect(endings).toEqual(['timeout', 'exited', 'output-limit', 'exited', 'crash', 'exited']);
  });

  it('keeps programs apart when they run at once', async () => {
    const numbers = ['1', '2', '3', '4'];
    const attempts = await Promise.all(numbers.map((number) => run(`int main() { printf("${number}"); }`)));
    expect(attempts.map(({ text }) => text)).toEqual(numbers);
  });
});
