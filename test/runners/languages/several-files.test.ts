import { describe, expect, it } from 'vitest';
import { canRunLanguage, programOf, runnerFor, type Texts } from './each-language.ts';

const says = (name: string, word: string) => `const char *${name}(void) { return "${word}"; }\n`;
const header = 'const char *word(void);\n';

for (const [language, kind] of [
  ['c', 'native'],
  ['c', 'wasm'],
  ['cpp', 'native'],
] as const) {
  describe.runIf(canRunLanguage(language, kind))(`several files of ${language} on the ${kind} runner`, () => {
    const main = `#include <stdio.h>\nint main(void) { printf("%s", word()); }\n`;
    /** `.x` stands for the language's ending. */
    const named = (files: Record<string, string>): Texts =>
      Object.fromEntries(
        Object.entries(files).map((entry) => entry.map((text) => text.replace(/\.x\b/, `.${language}`))),
      );
    const provided = named({ 'given.h': '#define GIVEN "right"\n', 'given.x': says('given', 'right') });
    const runner = runnerFor(language, { kind, program: { file: `game.${language}` }, provided });

    it.each<[string, Record<string, string>]>([
      [
        'a draft, and a file that does not compile',
        {
          'game.x': `#include "lib/Trie.h"\n${main}`,
          'trie.h': header,
          'trie.x': says('word', 'right'),
          'a-draft.x': says('word', 'draft') + main,
          'broken.x': 'word (',
        },
      ],
      [
        'files that have no headers',
        {
          'game.x': header + main,
          'a-draft.x': says('word', 'draft') + main,
          'a-test.x': `${header}void test(void) { word(); }`,
          'inner.x': says('inner', 'right'),
          'outer.x': 'const char *inner(void);\nconst char *word(void) { return inner(); }',
        },
      ],
      ['a source that it includes', { 'game.x': `#include "trie.x"\n${main}`, 'trie.x': says('word', 'right') }],
      ['its main in another file', { 'game.x': says('word', 'right'), 'game.h': header, 'main.x': `#include "game.h"\n${main}` }],
      ['its own copy of a provided header', { 'game.x': `#include "given.h"\n#define word() GIVEN\n${main}`, 'given.h': '#define GIVEN "own"' }],
      ['a call of a provided function', { 'game.x': `#define word given\n${header}${main}`, 'given.x': says('given', 'own') }],
      ['a provided function pasted in', { 'game.x': says('given', 'own') + says('word', 'right') + main }],
    ])('runs a program with %s', async (_, files) => {
      expect(await runner.prints(named(files))).toBe('right');
    });

    it('shows the mistake in a file that is needed', async () => {
      const compiled = await runner.compile(named({ 'game.x': header + main, 'trie.x': '\nconst char *word(void) {' }));
      expect(compiled).toMatchObject({ ok: false, log: expect.stringMatching(/trie\.c(pp)?:2:\d+: error/) });
    });

    it('never runs a draft in place of a program that has no main', async () => {
      const files = named({ 'game.x': 'int unfinished;', 'draft.x': says('word', 'draft') + main });
      expect(await runner.compile(files)).toMatchObject({ ok: false });
    });

    if (language === 'c') {
      it('lets a file call functions that it never declared', async () => {
        const files = { 'game.c': 'int main() { show(); }', 'show.c': 'void show() { srand(1); printf("right"); }' };
        expect(await runner.prints(files)).toBe('right');
      });
    }
  });
}

describe.runIf(canRunLanguage('c'))("starter code in the exam's provided/", () => {
  const provided = {
    'boggle.c': programOf.c('puts("starter");'),
    'start.c': `${says('word', 'starter')}int main() { /* your code */ }`,
    'fragment.c': 'for (each word) ...',
    'sizes.h': '#define SIDE 4\n',
  };
  const exam = runnerFor('c', { provided });

  it('changes nothing for a program that pasted it, or added to its header', async () => {
    await exam.checkProvided();
    const source = `#include "sizes.h"\n${says('word', 'own')}${programOf.c('printf("%s %d", word(), CELLS);')}`;
    expect(await exam.prints({ 'boggle.c': source, 'sizes.h': '#define CELLS 16\n' })).toBe('own 16');
  });

  it('gives no main to a program that lacks one', async () => {
    expect(await exam.compile('int unfinished;')).toMatchObject({ ok: false });
  });
});

describe.runIf(canRunLanguage('python'))('several files of Python', () => {
  const python = runnerFor('python');
  const trie = 'WORD = "right"\n';

  it.each<[string, Texts]>([
    [
      'drafts, a broken file, and one named as a module of the library',
      {
        'boggle.py': 'import dataclasses, trie\nprint(trie.WORD, end="")',
        'trie.py': trie,
        'old.py': 'def (',
        'copy.py': 'print("copy")',
      },
    ],
    [
      'packages of its own',
      {
        'boggle.py': 'from words import trie\nfrom lib.game.end import T\nprint(trie.WORD[:-1] + T, end="")',
        'trie.py': trie,
        'end.py': 'from .trie import WORD\nT = WORD[-1]',
      },
    ],
    [
      'Windows-1252 and UTF-16',
      {
        'boggle.py': Buffer.from('# coding: cp1252\nimport trie\nprint("\xe9" == "\\xe9" and trie.WORD, end="")', 'latin1'),
        'trie.py': Buffer.from(`\ufeff${trie}`, 'utf16le'),
      },
    ],
    ['deep recursion', { 'boggle.py': 'def f(n): return f(n - 1) if n else "right"\nprint(f(10000), end="")\nexit()' }],
  ])('runs a program with %s', async (_, files) => {
    expect(await python.prints(files)).toBe('right');
  });

  it('shows the mistake in a file that is imported', async () => {
    const compiled = await python.compile({ 'boggle.py': 'import trie', 'trie.py': '\nprint "old"' });
    expect(compiled).toMatchObject({ ok: false, log: expect.stringMatching(/^trie\.py:2: error: SyntaxError/) });
  });
});
