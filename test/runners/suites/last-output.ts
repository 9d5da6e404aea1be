import { beforeAll, expect, it } from 'vitest';
import type { Limits } from '../../../assignment/limits.ts';
import { compileBodies } from '../compile-bodies.ts';
import { eachRunner, headers, pair, runProgram } from '../each-runner.ts';

const prelude = `${headers}#include <signal.h>
  int deeper(int n) { char s[200]; s[0] = n; return deeper(n + 1) + s[0]; }`;
const print = String.raw`printf("Boggle board:\n\nB S");`;
const text = 'Boggle board:\n\nB S';
const crash = '*(volatile char *)0 = 1;';
const briefly = { cpuSeconds: 0.1 };

type Example = [name: string, body: string, kind: string, text: string, limits?: Partial<Limits>];

const examples: Example[] = [
  ['keeps the output before a segmentation fault', print + crash, 'crash', text],
  ['keeps the output before a stack overflow', `${print} deeper(0);`, 'crash', text],
  ['keeps the output before an abort', `${print} abort();`, 'crash', text],
  ['keeps the output before a crash inside printf', `${print} printf("%s.", (char *)8);`, 'crash', text],
  ['keeps the output before an endless loop', `${print} for (;;);`, 'timeout', text, briefly],
  ['keeps the output before a long sleep', `${print} sleep(30);`, 'timeout', text, { wallSeconds: 0.3 }],
  ['keeps each byte once when some were flushed', `${print} fflush(stdout); ${print} ${crash}`, 'crash', text + text],
  [
    'keeps output that is several buffers long',
    `for (int i = 0; i < 3000; i++) printf("%d ", i); ${crash}`,
    'crash',
    Array.from({ length: 3000 }, (_, index) => `${index} `).join(''),
  ],
  [
    "keeps the output in a buffer of the program's own",
    `char own[9000]; setvbuf(stdout, own, _IOFBF, sizeof own); ${print} deeper(0);`,
    'crash',
    text,
  ],
  ['keeps unbuffered output once', `setbuf(stdout, NULL); ${print} ${crash}`, 'crash', text],
  ['leaves out what was meant for a file', `freopen("log", "w", stdout); ${print} ${crash}`, 'crash', ''],
  ['adds nothing to a program that exits without flushing', `${print} _exit(0);`, 'exited', ''],
  [
    'still sees a crash when the buffer holds more than the limit on output',
    `printf("%2000s", ""); ${crash}`,
    'crash',
    ' '.repeat(1024),
    { outputKiB: 1 },
  ],
];

const nativeExamples: Example[] = [
  ['keeps the output before a program kills itself', `${print} raise(SIGKILL);`, 'crash', text],
  ["leaves a signal to the program's own handler", `signal(SIGSEGV, exit); ${print} ${crash}`, 'exited', text],
];

const forks = `${print} int child = fork(); if (child < 0) printf("alone"); if (child > 0) wait(0);`;

eachRunner('last output', ['native', 'unsandboxed', 'wasm'], ({ kind, runner }) => {
  const chosen = kind === 'wasm' ? examples : [...examples, ...nativeExamples];
  let runBodies: Awaited<ReturnType<typeof compileBodies>>;
  beforeAll(async () => {
    const bodies = chosen.map(([, body]) => body);
    runBodies = await compileBodies(runner(), prelude, kind === 'native' ? [...bodies, forks] : bodies);
  });

  for (const [name, body, ending, text, limits] of chosen) {
    it(name, async () => {
      expect(await runBodies([body], limits)).toMatchObject([{ text, ending: { kind: ending } }]);
    });
  }

  it("does not carry one case's buffer over to the next", async () => {
    const attempts = await runBodies([print + crash, `${print} _exit(0);`, `setbuf(stdout, NULL); ${print} ${crash}`]);
    expect(attempts.map((attempt) => attempt.text)).toEqual([text, '', text]);
  });

  it.runIf(kind === 'native')('lets both sides of a fork print the buffer, as on any pipe', async () => {
    expect(await runBodies([forks])).toMatchObject([{ text: text + text }]);
  });

  it.each([['-std=c89', '-Wall', '-Werror'], ['-static']].map((flags) => [flags]))(
    'keeps the output of a program with its own fflush, built with %s',
    async (flags) => {
      const source = `int printf(const char *, ...);\nstatic int fflush;\nint main(void) { ${print} ${crash} return fflush; }\n`;
      const compiled = await runner().compile({ 'boggle.c': Buffer.from(source) }, flags);
      if (!compiled.ok) throw new Error(compiled.log);
      expect(compiled.log).toBe('');
      expect(await runProgram(runner(), compiled.program, [pair])).toMatchObject([{ text, ending: { kind: 'crash' } }]);
    },
  );
});
