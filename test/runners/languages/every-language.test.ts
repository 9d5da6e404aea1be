// What holds in every language. C's endings and containment are tested in depth by ../runners.test.ts.
import { describe, expect, it } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import { languages } from '../../../assignment/languages.ts';
import { defaultLimits } from '../../../assignment/limits.ts';
import { canRunLanguage, programOf, runnerFor, type Texts } from './each-language.ts';

interface Samples {
  /** Prints "so far", with no line end. */
  readonly print: string;
  readonly exit: string;
  readonly loop: string;
  readonly flood: string;
  /** Prints whether it can see each of /etc/passwd and /bin/sh. */
  readonly look: string;
  /** Each with the detail of its crash. SECRET stands for a part of a case. */
  readonly crashes: readonly [string, string][];
  readonly driver: Texts;
  /** Has the function that the driver calls, and a main of its own. */
  readonly answer: (word: string) => string;
  readonly broken: Texts;
}

const samples: Partial<Record<LanguageId, Samples>> = {
  cpp: {
    print: 'ios::sync_with_stdio(false); cout << "so far";',
    exit: 'cerr << "oh"; return 1;',
    loop: 'for (;;);',
    flood: 'for (;;) cout << "flood";',
    look: 'cout << (fopen("/etc/passwd", "r") || fopen("/bin/sh", "r") ? "True" : "False");',
    crashes: [
      ['vector<int>().at(7);', 'uncaught std::out_of_range'],
      ['struct SECRET {}; throw SECRET();', 'uncaught exception'],
      ['for (;;) new char[1 << 24];', 'out of memory (std::bad_alloc)'],
      ['struct R { static int f(int n) { return f(n + 1) + 1; } }; R::f(0);', 'segmentation fault'],
    ],
    driver: { 'driver.cpp': '#include <cstdio>\nconst char *word();\nint main() { std::printf("%s", word()); }' },
    answer: (word) => `const char *word() { return "${word}"; }\nint main() { return 3; }`,
    broken: { 'driver.cpp': 'int main() { return 0 }' },
  },
  java: {
    print: 'System.out.print("so far");',
    exit: 'new Error().printStackTrace(); System.exit(1);',
    loop: 'for (;;);',
    flood: 'for (;;) System.out.print("flood");',
    look: 'System.out.print(new File("/etc/passwd").exists() || new File("/bin/sh").exists() ? "True" : "False");',
    crashes: [
      ['System.err.close(); Integer.parseInt("SECRET");', 'uncaught NumberFormatException'],
      ['class SECRET extends Exception {} throw new SECRET();', 'uncaught exception'],
      [
        'class K { Object k = kept; static Object kept; } for (;;) K.kept = new Object[] { new K(), new int[999] };',
        'out of memory (OutOfMemoryError)',
      ],
      ['new Object() { int f() { return f() + 1; } }.f();', 'stack overflow (StackOverflowError)'],
    ],
    driver: {
      'Driver.java': 'class Driver { public static void main(String[] a) { System.out.print(Boggle.word()); } }',
    },
    answer: (word) =>
      `class Boggle { static String word() { return "${word}"; } public static void main(String[] a) {} }`,
    broken: { 'Driver.java': 'class Driver { public static void main(String[] a) { Boggle b; int n = ""; } }' },
  },
  python: {
    print: 'print("so far", end="")\n',
    exit: 'sys.exit("Traceback (most recent call last)")',
    loop: 'while True: pass',
    flood: 'while True: print("flood")',
    look: 'print(os.path.exists("/etc/passwd") or os.path.exists("/bin/sh"), end="")',
    crashes: [
      ['sys.stderr.close()\n{}["SECRET"]', 'uncaught KeyError'],
      ['class SECRET(Exception): pass\nraise SECRET()', 'uncaught exception'],
      ['kept = []\nwhile True: kept.append([0] * 999)', 'out of memory (MemoryError)'],
      ['def f(): f()\nf()', 'stack overflow (RecursionError)'],
    ],
    driver: { 'driver.py': 'import boggle\nprint(boggle.word(), end="")' },
    answer: (word) => `def word(): return "${word}"\nif __name__ == "__main__": print("own main")`,
    broken: { 'driver.py': 'def (' },
  },
};

for (const [language, sample] of Object.entries(samples) as [LanguageId, Samples][]) {
  describe.runIf(canRunLanguage(language))(language, () => {
    const program = programOf[language];
    const plain = runnerFor(language);

    it('takes any exit status for a normal exit', async () => {
      const attempt = await plain.run(program(sample.print + sample.exit));
      expect(attempt).toEqual({ text: 'so far', ending: { kind: 'exited', code: 1 } });
    });

    it.each(sample.crashes)('keeps the output before %j, and names only the kind of crash', async (body, detail) => {
      const attempt = await plain.run(program(sample.print + body), { memoryMiB: 64 });
      expect(attempt).toEqual({ text: 'so far', ending: { kind: 'crash', detail } });
    });

    it('stops an endless loop, and keeps its output', async () => {
      const attempt = await plain.run(program(sample.print + sample.loop), { cpuSeconds: 1 });
      expect(attempt).toEqual({ text: 'so far', ending: { kind: 'timeout' } });
    });

    it('stops a flood', async () => {
      expect((await plain.run(program(sample.flood), { outputKiB: 4 })).ending).toEqual({ kind: 'output-limit' });
    });

    it("hides the machine's files", async () => {
      expect(await plain.prints(program(sample.look))).toBe('False');
    });

    it('gives the line of a mistake', async () => {
      const log = expect.stringMatching(/oggle\.\w+:2:.*error/);
      expect(await plain.compile('\n) (\n')).toMatchObject({ ok: false, log });
    });

    it('blames no student for flags or limits that no program could meet', async () => {
      const runner = await plain.open();
      const limits = { ...defaultLimits, memoryMiB: 1 };
      await expect(runner.prove(['--no-such-flag'], defaultLimits)).rejects.toThrow(/even a correct program/);
      await expect(runner.prove([], limits)).rejects.toThrow(/Check the (flags and )?limits/);
    });

    describe('without the sandbox', () => {
      const unsandboxed = runnerFor(language, { kind: 'unsandboxed' });
      it('runs a program', async () => {
        expect(await unsandboxed.prints(program(sample.print))).toBe('so far');
      });
    });

    describe('with a driver', () => {
      const [main] = Object.keys(sample.driver);
      const { mainFile } = languages[language];
      const provided = { ...sample.driver, [mainFile]: sample.answer('starter') };
      const driven = runnerFor(language, { program: { main }, provided });
      const broken = runnerFor(language, { program: { main }, provided: sample.broken });

      it("starts the provided driver, with the student's program", async () => {
        await driven.checkProvided();
        expect(await driven.prints({ [mainFile]: sample.answer('own'), [main]: program(sample.print) })).toBe('own');
      });

      it('blames the student who lacks what the driver calls', async () => {
        const lacking = sample.answer('own').replace('word', 'other');
        if (language !== 'python') expect(await driven.compile(lacking)).toMatchObject({ ok: false });
        else expect((await driven.run(lacking)).ending).toEqual({ kind: 'crash', detail: 'uncaught AttributeError' });
      });

      it('blames the instructor for a driver that does not compile', async () => {
        await expect(broken.checkProvided()).rejects.toThrow(/provided\/ does not compile.*river\.\w+:1/s);
      });
    });
  });
}
