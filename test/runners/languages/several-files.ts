import { describe, expect, it } from 'vitest';
import type { Kind } from '../each-runner.ts';
import { canRunLanguage, runnerFor, type Texts } from './each-language.ts';

export const says = (name: string, word: string) => `const char *${name}(void) { return "${word}"; }\n`;
const header = 'const char *word(void);\n';

export function describeSeveralFiles(language: 'c' | 'cpp', kind: Kind) {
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
      [
        'its main in another file',
        { 'game.x': says('word', 'right'), 'game.h': header, 'main.x': `#include "game.h"\n${main}` },
      ],
      [
        'its own copy of a provided header',
        { 'game.x': `#include "given.h"\n#define word() GIVEN\n${main}`, 'given.h': '#define GIVEN "own"' },
      ],
      [
        'a call of a provided function',
        { 'game.x': `#define word given\n${header}${main}`, 'given.x': says('given', 'own') },
      ],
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
      it('holds the files that are built to the source rules, and no others', async () => {
        const texts = {
          'game.c': `#include "given.h"\n${header}${main}`,
          'given.h': 'struct given;',
          'trie.c': `\nstruct node;\n${says('word', 'right')}`,
          'draft.c': 'struct draft;',
        };
        const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
        expect(await (await runner.open()).findViolations(files, [])).toMatchObject([{ file: 'trie.c', line: 2 }]);
      });

      it('lets a file call functions that it never declared', async () => {
        const files = { 'game.c': 'int main() { show(); }', 'show.c': 'void show() { srand(1); printf("right"); }' };
        expect(await runner.prints(files)).toBe('right');
      });
    }
  });
}
