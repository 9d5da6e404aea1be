import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlineOf } from '../../../marking/similar/outline.ts';

const textsOf = (source: string) => outlineOf(source).map(({ text }) => text);

describe("a program's outline", () => {
  it.each([
    ['for (int i = 0; i < n; i++) f(i);', 'int k; k = 0; while (k < n) { f(k); k += 1; }'],
    ['a[i]++; t += s;', '++a[i]; t = t + s;'],
    ['if (a && b) f();', 'if (a) { if (b) { f(); } }'],
    ['if (!f(x)) return false;', 'if (0 == f(x)) return 0;'],
    ['if (a[i] >= n) f();', 'if (n <= a[i]) f();'],
    ['#define SIZE 4\nif (i < SIZE) f();', 'if (3 >= i) f();'],
    ['int a = f(), *b = g(a);', 'long a; Cell *b; a = f(); b = g(a);'],
    ['puts("// a"); /* b */', 'putchar("c"); // don\'t'],
  ])('is the same for %j and %j', (one, other) => {
    expect(textsOf(one)).not.toEqual([]);
    expect(textsOf(one)).toEqual(textsOf(other));
  });

  it.each([
    ['a = b[a];', 'a = b[c];'],
    ['n = strlen(w);', 'n = abs(w);'],
    ['if (a < b) f();', 'while (a < b) f();'],
  ])('differs for %j and %j', (one, other) => {
    expect(textsOf(one)).not.toEqual(textsOf(other));
  });

  it.each(['\n', '\r\n', '\r'])('counts lines that end in %j, those in comments too', (end) => {
    const source = ['// a', '/* b', '*/ f();', '#include <c>', 'g();'].join(end);
    expect(outlineOf(source).map(({ line }) => line)).toEqual([3, 5]);
  });

  it('is made of any text, with every token on one of its lines', () => {
    const piece = fc.constantFrom(...'(){}[];,="\'\\\n#*<0', ' for', ' if', ' int', ' a', '++', '&&', '/*', '#define');
    const staysInside = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const source = pieces.join('');
      const lines = source.split('\n').length;
      expect(outlineOf(source).filter(({ line }) => line < 1 || line > lines)).toEqual([]);
    });
    fc.assert(staysInside, { seed: 1, numRuns: 500 });
  });
});
