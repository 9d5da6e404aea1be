import { describe, expect, it } from 'vitest';
import { canRunLanguage, programOf, runnerFor, type Texts } from './each-language.ts';
import { describeSeveralFiles, says } from './several-files.ts';

describeSeveralFiles('c', 'native');
describeSeveralFiles('cpp', 'native');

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
        'end.py': 'from .trie import WORD\nfrom .. import trie\nT = WORD[-1]',
      },
    ],
    [
      'Windows-1252 and UTF-16',
      {
        'boggle.py': Buffer.from(
          '# coding: cp1252\nimport trie\nprint("\xe9" == "\\xe9" and trie.WORD, end="")',
          'latin1',
        ),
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
