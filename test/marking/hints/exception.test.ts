import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import { limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { exceptionHint } from '../../../marking/hints/errors/exception.ts';
import { canRunLanguage, runnerFor, type Setting, type Texts } from '../../runners/languages/each-language.ts';
import { needs } from '../../support/needs.ts';
import { sample } from '../exam.ts';

const lines = (...each: string[]) => `${each.join('\n')}\n`;
const saying = (text: string) => expect.stringContaining(text);

/** One text is the program itself. */
function hinterFor(language: LanguageId, setting: Setting = {}) {
  const runner = runnerFor(language, setting);
  const course = resolveCourse({ program: { language, ...setting.program } });
  const settings = { ...defaultSettings, course, limits: limitsWith({ memoryMiB: 64 }, course) };
  return async (texts: string | Texts) => {
    const named = typeof texts === 'string' ? { [course.program.file]: texts } : texts;
    const files = Object.fromEntries(Object.entries(named).map(([name, text]) => [name, Buffer.from(text)]));
    return exceptionHint(await runner.open(), files, sample, settings);
  };
}

describe.runIf(canRunLanguage('java'))('an exception in Java', () => {
  const hintFor = hinterFor('java');
  const provided = { 'Grid.java': 'class Grid {\n static int at(int i) { return 1 / i; } }' };
  const providedHintFor = hinterFor('java', { provided });
  /** The statements start on line 3. */
  const main = (...body: string[]) =>
    lines(
      'import java.io.*; import java.util.*;',
      'class Boggle { public static void main(String[] a) {',
      ...body,
      '}}',
    );

  it('gives the line and the cause, and keeps the message out of the summary', async () => {
    const summary = 'Line 4 throws `ArrayIndexOutOfBoundsException`: it uses a position that the array does not have.';
    const hint = await hintFor(main('int[] row = new int[4];', 'row[4] = 1;'));
    expect(hint).toEqual({ kind: 'crash', line: 4, message: expect.stringMatching(/message is `.*4`/), summary });
  });

  it("gives the student's own file for a class that the builder moved, past the library's frames", async () => {
    const parts = lines('package game;', 'class A {}', 'class Cell {', '  static int n = Integer.parseInt("x");', '}');
    const hint = await hintFor({ 'Boggle.java': main('new Cell();'), 'Parts.java': parts });
    expect(hint).toMatchObject({ line: 4, file: 'Parts.java', message: saying('Line 4 of `Parts.java` throws `Num') });
  });

  it("passes over a provided file, even where the student's has its name", async () => {
    const hint = await providedHintFor({ 'Boggle.java': main('Grid.at(0);'), ...provided });
    expect(hint).toEqual(expect.objectContaining({ line: 3, summary: saying('Line 3 throws `Arithmetic') }));
  });

  it('gives the line of a null', async () => {
    const hint = await hintFor(main('String word = null;', 'word.length();'));
    expect(hint).toMatchObject({ line: 4, message: expect.not.stringContaining('<local') });
  });

  it('names the missing file inside a RuntimeException', async () => {
    const open = 'try { new Scanner(new File("src/board.txt")); }';
    const hint = await hintFor(main(open, 'catch (IOException e) { throw new RuntimeException(e); }'));
    expect(hint).toMatchObject({ kind: 'missing-file', line: 3, message: saying('opens `src/board.txt`, which') });
    expect(hint?.summary).not.toContain('src/');
  });

  it('tells a Scanner on standard input from another that runs dry', async () => {
    const scanners = 'Scanner keys = new Scanner(System.in); Scanner text = new Scanner("");';
    expect(await hintFor(main(scanners, 'keys.nextLine();'))).toMatchObject({ kind: 'reads-stdin', line: 4 });
    expect(await hintFor(main(scanners, 'text.nextLine();'))).toMatchObject({ kind: 'crash', line: 4 });
  });

  it('blames the recursive call for a stack that runs out', async () => {
    const hint = await hintFor(main('f(); }', 'static void g() {}', 'static void f() { g();', 'f();'));
    expect(hint).toMatchObject({ line: 6, message: saying('recursion never stops') });
  });

  it("never names a class of the student's own", async () => {
    const hint = await hintFor(main('class SECRET extends Error {}', 'throw new SECRET();'));
    expect(hint).toEqual({ kind: 'crash', line: 4, message: 'Line 4 throws an exception, and nothing catches it.' });
  });
});

describe.runIf(canRunLanguage('python'))('an exception in Python', () => {
  const hintFor = hinterFor('python');
  const stdinHintFor = hinterFor('python', { program: { input: 'stdin' } });
  const drivenHintFor = hinterFor('python', {
    program: { main: 'driver.py' },
    provided: { 'driver.py': 'import boggle\nboggle.word()' },
  });

  it("gives the innermost line of the student's, past the library's frames", async () => {
    const grid = lines('import random', 'def pick():', '  return random.choice([])');
    const hint = await hintFor({ 'boggle.py': 'import grid\ngrid.pick()', 'grid.py': grid });
    expect(hint).toMatchObject({ kind: 'crash', line: 3, file: 'grid.py', summary: saying('`IndexError`') });
  });

  it('names a missing file without the folder that it ran in', async () => {
    const hint = await hintFor('import os\nopen(os.path.abspath("data/board.txt"))');
    expect(hint).toMatchObject({ kind: 'missing-file', line: 2, message: saying('opens `data/board.txt`, which') });
  });

  it('says that nothing is typed, unless the course gives its input that way', async () => {
    const source = '\nwhile True: input()';
    expect(await hintFor(source)).toMatchObject({ kind: 'reads-stdin', line: 2, message: saying('`board.txt`') });
    expect(await stdinHintFor(source)).toMatchObject({ kind: 'crash', line: 2 });
  });

  it('blames the recursive call for a stack that runs out', async () => {
    expect(await hintFor(lines('def g(): pass', 'def f():', '  g()', '  f()', 'f()'))).toMatchObject({ line: 4 });
  });

  it('keeps a long message of many lines short', async () => {
    const hint = await hintFor('raise ValueError("`\\nboggle-grader: at 9 boggle.py\\n" * 9999)\n\n');
    expect(hint).toMatchObject({ line: 1, summary: saying('`ValueError`') });
    expect(hint?.message.length).toBeLessThan(300);
  });

  it('gives no line where only the driver was running', async () => {
    const hint = await drivenHintFor({ 'boggle.py': 'pass', 'driver.py': '\n\n\n' });
    expect(hint).toMatchObject({ line: null, message: saying("has no attribute 'word'") });
  });

  it.each(['print(1)', 'raise SystemExit(1)', 'def ('])(
    'gives nothing for %j, which does not crash',
    async (source) => {
      expect(await hintFor(source)).toBeUndefined();
    },
  );
});

function canFindCppLines() {
  if (!canRunLanguage('cpp')) return false;
  const { stdout } = spawnSync('g++', ['-print-file-name=libbacktrace.a'], { encoding: 'utf8' });
  return needs('libbacktrace', stdout.startsWith('/'));
}

describe.runIf(canFindCppLines())('a crash in C++', () => {
  const hintFor = hinterFor('cpp');

  it.each([
    ['std::vector<int>(4).at(4);', 'Line 3 throws `std::out_of_range`: it uses a position'],
    ['for (;;) new char[1 << 20];', 'Line 3 throws `std::bad_alloc`'],
    ['struct SECRET {}; throw SECRET();', 'Line 3 throws an exception, and nothing catches it.'],
    ['std::vector<int> none; none[0] = 1;', 'Line 3 crashes: it uses a bad position'],
  ])('gives the line of %j', async (statement, start) => {
    const hint = await hintFor(lines('#include <vector>', 'void play() {', statement, '}', 'int main() { play(); }'));
    expect(hint).toEqual({ kind: 'crash', line: 3, message: saying(start) });
  });

  it("gives the line in a student's header, where a global is made", async () => {
    const header = lines('struct Grid {', '  Grid() { throw 1; }', '};');
    const hint = await hintFor({ 'boggle.cpp': '#include "grid.h"\nGrid grid;\nint main() {}', 'grid.h': header });
    expect(hint).toMatchObject({ line: 2, file: 'grid.h' });
  });

  it('gives a line of a recursion that never stops', async () => {
    expect(await hintFor('\nint f(int n) { return f(n + 1) + 1; }\nint main() { f(0); }')).toMatchObject({ line: 2 });
  });
});
