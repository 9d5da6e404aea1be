import { expect, it } from 'vitest';
import { defaultLimits } from '../../../../assignment/limits.ts';
import { buildProgram } from '../../../../marking/build-program.ts';
import { eachRunner, headers, type Kind, pair, runProgram } from '../../each-runner.ts';

/** Leaves something other than 0 on the stack. */
const dirty = 'void dirty(void) { volatile char junk[4096]; int i; for (i = 0; i < 4096; i++) junk[i] = 7; }\n';

/** `f` is called twice, each time on a dirty stack. */
const filesWith = (source: string, header = '') => ({
  'boggle.c': Buffer.from(`${headers}${dirty}${source}\nint main(void) { dirty(); f(); dirty(); f(); return 0; }\n`),
  'own.h': Buffer.from(header),
});

const programs = [
  {
    name: 'keeps what the rest of a declaration stores into an array',
    source: 'void f(void) { char a[9], *p = strcpy(a, "hi"), b[2]; printf("%s%d ", p, b[1]); }',
    prints: 'hi0 hi0 ',
  },
  {
    name: 'keeps what is stored into a constant',
    source: 'void f(void) { const int n; sscanf("5", "%d", (int *)&n); printf("%d ", n); }',
    prints: '5 5 ',
  },
  {
    name: 'takes no statement that starts with a macro for a declaration',
    source: `#define ADD sum +=
      #define TIMES(n) for (i = 0; i < n; i++) sum +=
      void f(void) { int sum, i, x = 2, *p = &x; ADD x; ADD *p; TIMES(i) x; printf("%d %d ", sum, x); }`,
    prints: '4 2 4 2 ',
  },
  {
    name: 'leaves a variable that a macro makes static',
    source: `#define KEPT static
      #define COUNTER KEPT int
      #define WIDE long long
      void f(void) { COUNTER a; KEPT unsigned b; KEPT int c; WIDE d; printf("%d%d%d%d ", ++a, ++b, ++c, (int)d); }`,
    prints: '1110 2220 ',
  },
  {
    name: 'leaves a variable that an #if makes static, and takes no product for a declaration',
    source: `void f(void) { int a = 2, b = 3, n; a * b;
      #ifndef NEVER
        static
      #endif
        int calls;
        printf("%d%d ", ++calls, n); }`,
    prints: '10 20 ',
  },
  {
    name: 'runs a program as written where a macro in a header only looks like a type',
    header: '#define COUNTER static int\n',
    source: '#include "own.h"\nvoid f(void) { COUNTER calls; printf("%d ", ++calls); }',
    prints: '1 2 ',
  },
  {
    name: 'takes neither a function nor the parameter of a type for a variable',
    source: `typedef int Get(void); int one(void) { return 1; }
      void f(void) { typedef int (*Use)(int n); Get one; int x; printf("%d%d ", one(), x); }`,
    prints: '10 10 ',
  },
  {
    name: 'keeps a value from round to round of a loop that a macro or a goto makes',
    source: `#define FOR(i, n) for (i = 0; i < n; i++)
      void g(void) { int i = 0; again:; int n; printf("%d", ++n); if (++i < 2) goto again; }
      void f(void) { int i; FOR(i, 2) { int n; printf("%d", ++n); } g(); }`,
    prints: '12121212',
  },
  {
    name: 'fills a variable in a loop once in each call of a recursive function',
    source: `void g(int depth) { int i; if (depth) g(depth - 1); for (i = 0; i < 2; i++) { int n; printf("%d", ++n); } }
      void f(void) { g(1); }`,
    prints: '12121212',
  },
  {
    name: 'fills structs, enums, named types, arrays of any length and what is under #if',
    source: `typedef struct { int r; } Cell; enum way { UP };
      void f(void) { int n = 2; Cell c, *p; enum way w; volatile int v[n]; register int r;
      #ifndef NEVER
        int a[2];
      #endif
        printf("%d%d%d%d%d%d ", c.r, p != 0, w, v[1], r, a[1]); }`,
    prints: '000000 000000 ',
  },
  {
    name: 'does not slow a function with a huge array that is called all the time',
    source: `int g(int i) { char big[1000000]; big[0] = 1; return big[0]; }
      void f(void) { int i, sum; for (i = 0; i < 500000; i++) sum += g(i); printf("%d ", sum); }`,
    prints: '500000 500000 ',
  },
  {
    name: 'keeps the warnings about old C, and fills its variables',
    source: 'init(a) int a; { register i; int n; return a + n + i; }\nf() { printf("%d ", init(1)); return 0; }',
    prints: '1 1 ',
  },
  {
    name: 'fills the variables of a void function that is called before its definition',
    source: 'void f(void) { late(); } void late() { int n; printf("%d ", n); }',
    prints: '0 0 ',
  },
  ...[['-std=c89', '-pedantic-errors'], ['-Wall', '-Werror', '-Wno-uninitialized', '-Wno-unused'], ['-O2']].map(
    (flags) => ({
      name: `fills variables under ${flags.join(' ')}`,
      flags,
      source: 'void f(void) { int a[2]; int i; for (i = 0; i < 1; i++) { int n; printf("%d%d ", a[1], n); } }',
      prints: '00 00 ',
    }),
  ),
];

export function testUnsetAsZero(kinds: Kind[]) {
  eachRunner('building under scheme: skills', kinds, ({ runner }) => {
    for (const { name, source, header, flags = [], prints } of programs) {
      it(name, async () => {
        const files = filesWith(source, header);
        const built = await buildProgram(runner(), files, { flags, limits: defaultLimits, scheme: 'skills' });
        const asWritten = await runner().compile(files, flags);
        expect(built).toMatchObject({ ok: true, log: asWritten.log });
        expect(await runProgram(runner(), built.program, [pair])).toMatchObject([{ text: prints }]);
      });
    }

    it.each([
      ['latin1', '', '\xe9'],
      ['utf16le', '\ufeff', '\xc3\xa9'],
    ] as const)('keeps the strings and the lines of a source in %s with CRLF', async (encoding, mark, letter) => {
      const lines = ['#include <stdio.h>', 'int main(void) { int n; printf("é\\', '%d%d", n, __LINE__); }'];
      const files = { 'boggle.c': Buffer.from(mark + lines.join('\r\n'), encoding) };
      const built = await buildProgram(runner(), files, { flags: [], limits: defaultLimits, scheme: 'skills' });
      expect(built).toMatchObject({ unsetAreZero: true });
      expect(await runProgram(runner(), built.program, [pair])).toMatchObject([{ text: `${letter}03` }]);
    });
  });
}
