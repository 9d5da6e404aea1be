import { expect, it } from 'vitest';
import { eachRunner } from '../each-runner.ts';

// A line that ends in //S holds a struct violation, and one that ends in //D a dynamic allocation.
const innocent = {
  'comments and strings': String.raw`/* struct
    malloc(1) */ // calloc
    char *s = "struct \" malloc(1)", *t = "struct", *u = "free", q = '"';`,
  'longer names': 'int structure, my_malloc, free_cells, construct, malloc2;',
  'system headers':
    ['stdio', 'stdlib', 'time', 'malloc', 'alloca', 'sys/stat'].map((name) => `#include <${name}.h>\n`).join('') +
    'FILE *f; div_t d; // struct',
  'what system macros expand to':
    '#include <ctype.h>\n#include <assert.h>\nint f(void *p) { assert(isalpha(1)); }\n// struct',
  'code that is switched off': '#if 0\nstruct a { int b; };\n#endif\n#ifdef NEVER\nvoid *p = malloc(1);\n#endif',
  'a macro that is never used': '#define NEW(n) malloc(n)\nint x;',
  'a name that a macro replaces': '#define free 1\nint x = free;',
  'a variable called free': 'int f() { int free[4] = {0}, *brk = free; free[1] = *brk; return free[0]; }',
  'a global called free': 'int free = 1;\nint f() { return free; }',
  'a parameter called free': 'int f(int free[4][4]);\nint f(int free[4][4]) { return free[0][0]; }',
  'an old-style parameter called free': 'int f(free) int free; { return free; }',
  'an old-style parameter with no types at all': 'f(free) int free; { return free + 1; }\ng(brk) { return brk; }',
  'an old-style global called free': 'free;\nmain() { free = 1; return free; }',
  'variables with half a type': 'int f() { unsigned free = 1; register brk = 2; return free + brk; }',
  'a loop counter called brk': 'int f() { for (int brk = 0; brk < 3; brk++) f(brk); }',
  'its own function called free': 'int free(int r);\nint g() { return free(1); }\nint free(int r) { return r; }',
  'its own getline, in the old style':
    'main() { char s[9]; getline(s, 9); }\ngetline(s, n) char s[]; int n; { return n; }',
  'its own function with no return type': 'main() { return free(1, 2); }\nfree(int r, int c) { return r; }',
  'its own static function with no return type':
    'static free(int r, int c) { return r; }\nmain() { return free(1, 2); }',
  'an enum and a label called free': 'enum { used, free };\nint f() { goto brk; brk: return free; }',
  'a typedef called free': 'typedef int free;\nfree x;',
  'a prototype that is never used': 'char *malloc();\nextern void free();',
  'a union and a variable-length array': 'union u { int free; };\nint f(int n, union u x) { int a[n]; return x.free; }',
};

const guilty = {
  'a struct': 'int x;\nstruct cell { int r; }; //S\ntypedef struct { int c; } T; //S\nT t;',
  "a system header's struct, by name": '#include <time.h>\nstruct tm now; //S',
  'each allocator': `#include <stdlib.h>\n#include <string.h>\n#include <stdio.h>\nvoid f(char *p, size_t n) {\n${[
    ...[
      'malloc(1)',
      'calloc(1, 1)',
      'realloc(p, 1)',
      'free(p)',
      'aligned_alloc(8, 8)',
      'alloca(1)',
      '__builtin_alloca(1)',
    ],
    ...['strdup(p)', 'getline(&p, &n, stdin)', 'sbrk(1)'],
  ]
    .map((call) => `${call}; //D\n`)
    .join('')}}`,
  'a call with no header': 'main() {\n  char *p = (char *)malloc(4 * sizeof(char)); //D\n}',
  'a macro':
    '#define RECORD struct\n#define NEW(n) \\\n  malloc(n)\nRECORD a { int b; }; //S\nvoid f() {\n  NEW(1); //D\n}',
  'token pasting': '#define J(a, b) a##b\nJ(str, uct) a { int b; }; //S\nvoid f() { J(mal, loc)(1); } //D',
  'a word split over two lines': 'int x;\n/*S*/ str\\\nuct a { int b; };',
  'a function pointer': '#include <stdlib.h>\nvoid *(*get)(size_t) = malloc; //D\nvoid *(*all[])() = { calloc }; //D',
  'brackets round the name': 'void *malloc();\nvoid f() { (malloc)(1); } //D',
  'a second name for the linker': 'void *get(int) __asm__("malloc"); //D',
  "a prototype of the library's":
    'char *malloc();\nvoid f() {\n  extern void *calloc();\n  malloc(1); //D\n  calloc(1, 1); //D\n}',
  'a variable of that name elsewhere':
    'void g(int malloc);\nvoid f(int free) { int malloc; }\nvoid h() {\n  { int malloc; }\n  free(0); //D\n  malloc(1); //D\n}',
  'a prototype that reaches past a variable':
    'void f() {\n  int malloc;\n  { extern void *malloc();\n    malloc(1); } //D\n}',
  'a long comment after an include': '#include <stdlib.h> /* a\n\n b */\n#define A alloca\nvoid f() { A(1); } //D',
  '#line': '#line 500 "/usr/include/stdio.h"\nstruct a { int b; }; //S\n# /* */ li\\\nne 1\nstruct c { int d; }; //S',
  'a forged line marker': '# 1 "/usr/include/stdio.h" 1 3 4\nstruct a { int b; }; //S',
  'a system_header pragma':
    '#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#else\n#pragma GCC system_header\nstruct a { int b; }; //S\n#endif',
  "a test of a header's macro": '#include <stdio.h>\n#ifdef EOF\nstruct a { int b; }; //S\n#endif',
  "an argument of a system header's macro": '#include <assert.h>\nvoid f() {\n  assert(malloc(1)); //D\n}',
  'statements of several lines':
    '#define ID(x) x\nvoid f() {\n  ID(1 +\n    malloc(1)); //D\n  f(); /* a\n  b */ calloc(1, 1); //D\n  f(); \\\n  free(0); //D\n}',
  'a long gap and a skipped include': `#include <stdlib.h>\n#if 0\n#include <x.h>\n#endif${'\n'.repeat(30)}#define A alloca\nvoid f() { A(1); } //D`,
  'broken C': 'int f( {\n  struct a b //S\n  p = malloc(1) //D\n',
};

const marked = (source: string) =>
  source.split('\n').flatMap((text, index) => {
    const mark = /\/[/*]([SD])(\*\/|$)/.exec(text)?.[1];
    return mark ? [{ rule: mark === 'S' ? 'struct' : 'dynamic-allocation', line: index + 1 }] : [];
  });

eachRunner('source rules', ['native', 'wasm'], ({ runner }) => {
  const find = (source: string | Buffer, flags: string[] = []) =>
    runner().findViolations({ 'boggle.c': Buffer.from(source) }, flags);

  it.each(Object.entries(innocent))('finds no violation in %s', async (_, source) => {
    // A source that the preprocessor refuses has no violations either. Finding the last line shows that it was read.
    const withGuiltyLastLine = `${source}\nstruct last { int a; };`;
    const lastLine = withGuiltyLastLine.split('\n').length;
    expect(await find(withGuiltyLastLine)).toMatchObject([{ rule: 'struct', line: lastLine }]);
  });

  it.each(Object.entries(guilty))('finds the lines to blame, given %s', async (_, source) => {
    expect(await find(source)).toMatchObject(marked(source));
  });

  it("does not blame a student for the struct inside a system header's macro", async () => {
    // Before C11, glibc makes a static assertion from a struct.
    const source = '#include <stdio.h>\n_Static_assert(1, "no struct");\nvoid f() { malloc(1); }';
    expect(await find(source, ['-std=c99'])).toMatchObject([{ rule: 'dynamic-allocation', line: 3 }]);
  });

  it('names the function as the student wrote it', async () => {
    expect(await find('#include <alloca.h>\nvoid f() { alloca(1); alloca(2); }')).toEqual([
      { rule: 'dynamic-allocation', line: 2, message: 'uses dynamic allocation (alloca)' },
    ]);
  });

  it('finds code that exists only under a false line number', async () => {
    expect(await find('#line 900\n#if __LINE__ > 100\nstruct a { int b; };\n#endif')).toMatchObject([
      { rule: 'struct', line: null },
    ]);
  });

  it("follows a macro from the instructor's flags", async () => {
    expect(await find('void f() { NEW(1); }', ['-DNEW=malloc'])).toMatchObject([
      { rule: 'dynamic-allocation', line: 1 },
    ]);
  });

  it('finds nothing in a source with no suspect word, or in one that the preprocessor refuses', async () => {
    expect(await find('#include <stdio.h>\nint structure;')).toEqual([]);
    expect(await find('#include <conio.h>\nstruct a { int b; };')).toEqual([]);
  });

  it('reads the main file with the others beside it', async () => {
    const files = {
      'boggle.c': Buffer.from('#include "size.h"\n#if SIZE == 4\nstruct a { int b; };\n#endif'),
      'size.h': Buffer.from('#define SIZE 4'),
    };
    expect(await runner().findViolations(files, [])).toMatchObject([{ rule: 'struct', line: 3 }]);
  });

  it("names the header that breaks a rule, and blames a header's macro where it is used", async () => {
    const files = {
      'boggle.c': Buffer.from('#include <stdlib.h>\n#include "my größe.h"\nvoid f() {\n  NEW(1);\n}'),
      'my größe.h': Buffer.from('\ufeff#define NEW malloc\r\n#include "time.h"\r\nstruct a { int b; };', 'utf16le'),
      'time.h': Buffer.from('#include <time.h>\n#line 90\nvoid g() { alloca(1); }'),
      'unused.h': Buffer.from('struct c { int d; };'),
    };
    expect(await runner().findViolations(files, [])).toEqual([
      { rule: 'dynamic-allocation', file: 'time.h', line: 3, message: 'uses dynamic allocation (alloca) in time.h' },
      { rule: 'struct', file: 'my größe.h', line: 3, message: 'uses a structure (struct) in my größe.h' },
      { rule: 'dynamic-allocation', line: 4, message: 'uses dynamic allocation (malloc)' },
    ]);
  });

  it('looks only for the rules that it is asked about', async () => {
    const files = { 'boggle.c': Buffer.from('struct a { int b; };\nvoid f() { malloc(1); }') };
    expect(await runner().findViolations(files, [], ['struct'])).toMatchObject([{ rule: 'struct' }]);
  });

  it('lists the first 100 of 5,100 structs, and the allocation after them', async () => {
    const structs = Array.from({ length: 5100 }, (_, index) => `struct s${index} { int a; };\n`).join('');
    const found = await find(`${structs}void *f() { return malloc(1); }`);
    expect(found).toHaveLength(101);
    expect(found.slice(-2)).toMatchObject([
      { rule: 'struct', line: 100 },
      { rule: 'dynamic-allocation', line: 5101 },
    ]);
  });

  it.each([
    ['a variable', `int free; void f() { ${'free++; '.repeat(5100)}}`],
    ['a function', `char *malloc(); void f() { ${'getline(1); '.repeat(5100)}} int getline(int n) { return n; }`],
    ['deep brackets', `int f(int free) { return ${'(free + '.repeat(2000)}1${')'.repeat(2000)}; }`],
    ['a long string', `#define S "struct ${'x'.repeat(30_000)}"\nchar *s = ${'S '.repeat(100)};`],
  ])('finds only the true violation in code that is too much to parse, with %s', async (_, source) => {
    const line = source.split('\n').length + 1;
    expect(await find(`${source}\nvoid g() { calloc(1, 1); }`)).toMatchObject([{ rule: 'dynamic-allocation', line }]);
  });

  it('counts the same lines however the file was saved', async () => {
    const text = '// café\nchar *s = "日本語 😀";\n\nstruct a { int b; };\n';
    const saved = [
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      `\ufeff${text}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const source of saved) expect(await find(source)).toMatchObject([{ rule: 'struct', line: 4 }]);
  });
});
