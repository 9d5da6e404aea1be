import { describe, expect, it } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import { languages } from '../../../assignment/languages.ts';
import { compileErrorHint } from '../../../marking/hints/errors/compile-error.ts';
import { canRunLanguage, runnerFor, type Setting, type Texts } from '../../runners/languages/each-language.ts';

const lines = (...each: string[]) => `${each.join('\n')}\n`;

/** Builds a program that must fail. One text is the program itself. */
function hinterFor(id: LanguageId, setting?: Setting) {
  const runner = runnerFor(id, setting);
  return async (texts: string | Texts) => {
    const named = typeof texts === 'string' ? { [languages[id].mainFile]: texts } : texts;
    const files = Object.fromEntries(Object.entries(named).map(([name, text]) => [name, Buffer.from(text)]));
    const { ok, log } = await runner.compile(named);
    expect(ok).toBe(false);
    return compileErrorHint(log, files, languages[id]);
  };
}

const saying = (text: string) => expect.stringContaining(text);

for (const kind of ['native', 'wasm'] as const) {
  describe.runIf(canRunLanguage('c', kind))(`a compile error in C on the ${kind} runner`, () => {
    const hintFor = hinterFor('c', { kind });
    const noSemicolon = lines('#include <stdio.h>', 'int main(void) {', '  puts("a")', '  puts("b");', '}');

    it('gives the line, with code between backticks', async () => {
      const message = expect.stringMatching(
        /^Line 3 does not compile: expected `;` (before `puts`|after expression)\.$/,
      );
      expect(await hintFor(noSemicolon)).toEqual({ kind: 'warning', line: 3, message });
    });

    it.each([
      ['CRLF', Buffer.from(noSemicolon.replaceAll('\n', '\r\n'))],
      ['lone CR', Buffer.from(noSemicolon.replaceAll('\n', '\r'))],
      ['UTF-16', Buffer.from(`\ufeff${noSemicolon}`, 'utf16le')],
    ])('counts the lines of a file in %s', async (_, source) => {
      expect(await hintFor({ 'boggle.c': source })).toMatchObject({ line: 3 });
    });

    it('names a header of the student', async () => {
      const hint = await hintFor({ 'boggle.c': '#include "grid.h"\nint main(void) {}', 'grid.h': '\nint a = b;\n' });
      expect(hint).toMatchObject({ line: 2, file: 'grid.h', message: saying('Line 2 of `grid.h` does not') });
    });

    it('gives the line that includes a missing header', async () => {
      expect(await hintFor('\n#include <conio.h>\n')).toMatchObject({ line: 2, message: saying('conio.h') });
    });

    it('keeps the end of the input inside the file', async () => {
      expect(await hintFor('int main(void) {\n  return 0;\n')).toMatchObject({ line: 2 });
    });

    it('gives no line after #line', async () => {
      const hint = await hintFor('#line 1\nint main(void) {\n  return x;\n}\n');
      expect(hint).toMatchObject({ line: null, message: saying('The program does not compile') });
    });

    it('finds the use of an undefined function, past comments, strings and its prototype', async () => {
      const source = lines('// score', 'int score(int);', 'char *s = "score";', 'int main() {', 'return score(1); }');
      expect(await hintFor(source)).toMatchObject({ line: 5, message: saying('uses `score`, which is not defined') });
    });

    it('says that there is no main', async () => {
      expect(await hintFor('int mian(void) { return 0; }')).toMatchObject({ line: null, message: saying('`main`') });
    });

    it('gives no line in a file that is not text', async () => {
      const hint = await hintFor({ 'boggle.c': Buffer.from('PK\x03\x04\x14\0\0\0\nword/document.xml\0\0', 'latin1') });
      expect(hint).toMatchObject({ line: null });
    });
  });
}

describe.runIf(canRunLanguage('cpp'))('a compile error in C++', () => {
  const hintFor = hinterFor('cpp');
  const provided = { 'driver.cpp': '#include "boggle.cpp"\nint main() { return score(1); }' };
  const drivenHintFor = hinterFor('cpp', { program: { main: 'driver.cpp' }, provided });

  it("traces an error in a template to the student's line", async () => {
    const source = lines('#include <set>', 'struct Cell {};', 'int main() {', 'std::set<Cell>().insert(Cell());', '}');
    expect(await hintFor(source)).toMatchObject({ line: 4, message: saying('leads to an error in') });
  });

  it("traces an error in the driver to the student's function", async () => {
    expect(await drivenHintFor('\nint score() { return 0; }\n')).toMatchObject({ line: 2 });
  });

  it('finds the call of a template that is only declared', async () => {
    const source = lines('template <class T> void add(T);', 'int main() {', '  add(1);', '}');
    expect(await hintFor(source)).toMatchObject({ line: 3 });
  });

  it('finds the call of a method that is only declared', async () => {
    const source = lines('struct Trie {', '  void add(int);', '};', 'int main() {', '  Trie().add(1);', '}');
    expect(await hintFor(source)).toMatchObject({ line: 5, message: saying('`Trie::add`') });
  });
});

describe.runIf(canRunLanguage('java'))('a compile error in Java', () => {
  const hintFor = hinterFor('java');
  const provided = { 'Driver.java': 'class Driver { public static void main(String[] a) { Boggle.word(); } }' };
  const drivenHintFor = hinterFor('java', { program: { main: 'Driver.java' }, provided });
  const main = 'public class Game { public static void main(String[] a) { new Cell(); } }';

  it('gives the line of a class that the builder moved to a file of its own', async () => {
    const hint = await hintFor(lines('package game;', main, 'class Cell {', '  int row = count;', '}'));
    const message = 'Line 4 does not compile: cannot find the variable `count`.';
    expect(hint).toEqual({ kind: 'warning', line: 4, message });
  });

  it('names the file that the student wrote', async () => {
    const hint = await hintFor({ 'Boggle.java': main, 'My parts.java': 'class Cell {\r  int row\r}\r' });
    expect(hint).toMatchObject({ line: 2, file: 'My parts.java', message: saying('`;` expected.') });
  });

  it('says what the driver lacks', async () => {
    const message = 'The program leads to an error in `Driver.java`: cannot find the method `word()`.';
    expect(await drivenHintFor('class Boggle {}')).toEqual({ kind: 'warning', line: null, message });
  });

  it('says that there is no main', async () => {
    expect(await hintFor('class Boggle {}')).toMatchObject({ line: null, message: saying('no method public static') });
  });
});

describe.runIf(canRunLanguage('python'))('a syntax error in Python', () => {
  const hintFor = hinterFor('python');

  it.each(['\n', '\r\n', '\r'])('gives the line where lines end in %j', async (end) => {
    const hint = await hintFor(['# 1 comment', 'a = 1', 'if a', '  pass', ''].join(end));
    expect(hint).toMatchObject({ line: 3, message: expect.stringMatching(/^Line 3 does not compile: (exp|inv)/) });
  });

  it('names an imported file', async () => {
    expect(await hintFor({ 'boggle.py': 'import grid', 'grid.py': '\n a = 1' })).toMatchObject({
      line: 2,
      file: 'grid.py',
    });
  });
});

describe('the words of a log', () => {
  const files = { 'boggle.c': Buffer.from('one\ntwo\n') };
  const messageFor = (log: string) => compileErrorHint(log, files, languages.c)?.message;

  it.each([
    ['expected ‘;’ before ‘}’ token [-Wpedantic]', 'expected `;` before `}` token.'],
    ["'a' isn't known; did you mean 'b'?", "`a` isn't known; did you mean `b`?"],
    ["missing terminating ' character", "missing terminating ' character."],
    ["stray '`' in program", 'stray backtick in program.'],
    ['#error \x1b[2J', '#error \\u001b[2J.'],
    [`'${'a'.repeat(300)}' undeclared`, `\`${'a'.repeat(199)}...\`.`],
  ])('makes %j fit for a hint', (said, shown) => {
    expect(messageFor(`boggle.c:9:1: error: ${said}`)).toBe(`Line 2 does not compile: ${shown}`);
  });

  it('gives nothing for warnings alone', () => {
    expect(messageFor("boggle.c: In function 'main':\nboggle.c:1:1: warning: odd\n")).toBeUndefined();
  });

  it('says why the compiler was stopped', () => {
    expect(messageFor('The compiler was stopped: it took long.\n')).toContain('compile: the compiler was stopped');
  });

  it("takes no property of every object for a student's file", () => {
    expect(messageFor('constructor:1: error: odd')).toBe('The program leads to an error in `constructor`: odd.');
  });

  it.each([' ', ':1', "'", 'undefined reference to `'])('reads a megabyte of %j', (piece) => {
    expect(messageFor(`boggle.c:1:1: error: ${piece.repeat(2 ** 20 / piece.length)}`)?.length).toBeLessThan(300);
  });
});
